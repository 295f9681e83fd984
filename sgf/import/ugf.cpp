// Pandanet's records, UGF and UGI.
#include <algorithm>
#include <map>

#include "sgf/import/draft.h"
#include "sgf/text/strings.h"
#include "sgfkit/go/amount.h"

namespace sgfkit::foreign {
namespace {

class UgfHeader {
 public:
  void add(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals != text::kNowhere)
      fields_.emplace(text::lower(text::trim(line.substr(0, equals))), line.substr(equals + 1));
  }

  std::string_view whole(const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? "" : text::trim(found->second);
  }

  /// One of a field's parts between commas.
  std::string_view part(const std::string& name, std::size_t index = 0) const {
    const std::vector<std::string_view> parts = text::split(whole(name), ',');
    return index < parts.size() ? text::trim(parts[index]) : "";
  }

 private:
  std::map<std::string, std::string_view> fields_;
};

std::string shortest(std::string_view number) {
  const std::optional<go::Amount> amount = go::Amount::parse(number);
  return amount ? amount->to_string() : std::string(number);
}

std::string result(std::string_view winner, std::string_view margin) {
  const char ending = text::to_upper(text::peek(margin, 0));
  switch (text::peek(winner, 0)) {
    case 'B':
    case 'W':
      return std::string{winner.front(), '+'} + (ending == 'C'                    ? "R"
                                                 : ending == 'F' || ending == 'T' ? std::string(1, ending)
                                                                                  : shortest(margin));
    case 'D': return "0";
    case 'N':                 // no result
    case 'O':                 // both lost
    case 'A': return "Void";  // left unfinished
    default: return "";
  }
}

// Pair go has a second player on each side.
void set_player(Draft& draft, const UgfHeader& header, const std::string& color) {
  const std::string side = text::lower(color);
  std::string names;
  std::string ranks;
  for (const std::string& field : {"player" + side, side + "memb1", "player" + side + '2', side + "memb2"}) {
    if (header.part(field).empty() || names == header.part(field)) continue;
    ranks.append(ranks.empty() || header.part(field, 1).empty() ? "" : " & ").append(header.part(field, 1));
    names.append(names.empty() ? "" : " & ").append(header.part(field));
  }
  draft.set('P' + color, names);
  draft.set(color + 'R', ranks);
}

// The first day, a time, the last day, a time.
std::string dates(const UgfHeader& header) {
  std::string days;
  for (const std::string_view day : {header.part("date"), header.part("date", 2)}) {
    if (text::is_digit(text::peek(day, 0)) && day != days) days.append(days.empty() ? "" : ",").append(day);
  }
  std::ranges::replace(days, '/', '-');
  return days;
}

void set_header(Draft& draft, const UgfHeader& header) {
  draft.set("SZ", header.part("size"));
  set_player(draft, header, "B");
  set_player(draft, header, "W");
  draft.set("HA", header.part("hdcp") == "0" ? "" : header.part("hdcp"));
  const std::string_view decimals = header.part("hdcp", 2);  // after a decimal comma
  draft.set("KM", shortest(std::string(header.part("hdcp", 1)) +
                           (decimals.empty() ? "" : '.' + std::string(decimals))));
  const std::string_view rules = header.part("rule");
  draft.set("RU", rules == "JPN" ? "Japanese" : rules == "CH" || rules == "CHN" ? "Chinese" : rules);
  draft.set("DT", dates(header));
  draft.set("RE", result(header.part("winner"), header.part("winner", 1)));
  const std::vector<std::string_view> clock = text::split(header.part("ptime"), ';');
  if (const int minutes = clock.size() > 1 ? text::to_number<std::uint16_t>(clock[1]).value_or(0) : 0;
      minutes > 0)
    draft.set("TM", std::to_string(60 * minutes));
  const std::string_view title = header.whole("title");
  const std::size_t first = std::min(title.find_first_not_of(", "), title.size());
  draft.set("EV", title.substr(first, title.find_last_not_of(", ") + 1 - first));
  draft.set("PC", header.whole("place"));
  draft.set("CP", header.whole("copyright"));
  draft.set("GC", header.whole("comment"));
  draft.set("AN", header.whole("commentator"));
  draft.set("US", header.whole("writer"));
}

class Reader {
 public:
  explicit Reader(std::string_view text) : lines_(lines_of(text)) {}

  Conversion run() {
    std::string section;
    std::vector<std::size_t> move_lines;
    bool has_data = false;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const std::string_view line = lines_[index];
      if (has_data && text::lower(line) == "[header]") {
        draft_.keep_next_game(lines_, index);
        break;
      }
      if (is_section(line)) {
        section = text::lower(line);
        has_data |= section == "[data]";
      } else if (line.starts_with(".Text") || line.starts_with(".Fig")) {
        index = read_block(index);
      } else if (section == "[data]" && !line.empty() && !line.starts_with('#') && !line.starts_with('.')) {
        move_lines.push_back(index);
      } else {
        if (section == "[header]") header_.add(line);
        draft_.keep(line);
      }
    }

    set_header(draft_, header_);
    size_ = text::to_number<std::uint8_t>(header_.part("size")).value_or(19);
    for (const std::size_t index : move_lines) read_move(index);
    for (const auto& [number, block] : comments_) add_comment(number, block);
    const std::size_t promised = text::to_number<std::size_t>(header_.part("moves")).value_or(0);
    return draft_.finish(!has_data || std::max(draft_.moves(), nodes_.rbegin()->first) + 1 < promised);
  }

 private:
  using Lines = std::vector<std::string_view>;

  static bool is_section(std::string_view line) {
    return line.size() > 2 && line.starts_with('[') && line.ends_with(']') &&
           std::ranges::all_of(line.substr(1, line.size() - 2), text::is_letter);
  }

  // ".Text,12" to ".EndText" comments on a move; ".Fig" to ".EndFig" is a diagram. Returns the block's last
  // line. Without its end, a block is that one line.
  std::size_t read_block(std::size_t first) {
    const bool is_text = lines_[first].starts_with(".Text");
    const auto ends = [&](std::string_view line) {
      return line.starts_with(is_text ? ".EndText" : ".EndFig") ||
             line.starts_with(is_text ? ".Text" : ".Fig") ||
             text::is_one_of(line, {"[Data]", "[Figure]", "[Comment]", "[End]"});
    };
    const auto begin = lines_.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = std::find_if(begin + 1, lines_.end(), ends);
    const bool is_closed = end != lines_.end() && end->starts_with(".End");
    const std::vector<std::string_view> words = text::split(*begin, ',');
    const int move = words.size() > 1 ? text::to_number(words[1]).value_or(-1) : -1;
    if (is_closed && is_text && move >= 0) {
      Lines& comment = comments_[static_cast<std::size_t>(move)];
      comment.insert(comment.end(), begin + 1, end);
    } else {
      std::for_each(begin, (is_closed ? end : begin) + 1, [&](std::string_view line) { draft_.keep(line); });
    }
    return is_closed ? static_cast<std::size_t>(end - lines_.begin()) : first;
  }

  int row(int written) const {
    return header_.part("coordinatetype") == "IGS" ? size_ - 1 - written : written;
  }

  // "QP,B1,12,30": the point, the player, the move's number (0 for a handicap stone), and the seconds it
  // took.
  void read_move(std::size_t index) {
    const std::string_view line = lines_[index];
    const std::vector<std::string_view> parts = text::split(line, ',');
    if (parts.size() >= 3 && parts[1] == "MK") return draft_.keep(line);  // a mark, not a player
    const char color = parts.size() >= 3 ? text::peek(parts[1], 0) : '\0';
    if (parts[0].size() != 2 || !std::ranges::all_of(parts[0], text::is_upper) ||
        (color != 'B' && color != 'W'))
      return draft_.reject(index, line);

    const int x = parts[0][0] - 'A';
    const int y = row(parts[0][1] - 'A');
    if (parts[0][0] >= 'Y' && x >= size_) {
      draft_.pass(index, color);
    } else if (text::trim(parts[2]) == "0") {
      return draft_.place(index, color, x, y);
    } else {
      draft_.play(index, color, x, y);
    }
    nodes_.emplace(text::to_number<std::size_t>(text::trim(parts[2])).value_or(0), draft_.moves());
  }

  // A line such as ".#,6,16,A" puts a letter on the board.
  void add_comment(std::size_t number, const Lines& block) {
    std::string words;
    std::vector<std::string> labels;
    for (const std::string_view line : block) {
      const std::vector<std::string_view> parts = text::split(line, ',');
      const auto place = [&](std::size_t part) {
        return text::to_number<std::uint8_t>(parts[part]).value_or(0) - 1;
      };
      const std::string point = parts.size() == 4 && parts[0] == ".#" ? letters(place(1), row(place(2))) : "";
      if (point.empty()) {
        words.append(words.empty() ? "" : "\n").append(line);
      } else {
        labels.push_back(point + ':' + std::string(parts[3]));
      }
    }
    if (const auto node = nodes_.find(number); node != nodes_.end()) {
      if (!text::trim(words).empty()) draft_.node(node->second).set("C", text::trim(words));
      draft_.node(node->second).set_all("LB", labels);
    } else {
      for (const std::string_view line : block) draft_.keep(line);
    }
  }

  Lines lines_;
  Draft draft_;
  UgfHeader header_;
  int size_ = 19;
  std::map<std::size_t, Lines> comments_;             // by the number of a move
  std::map<std::size_t, std::size_t> nodes_{{0, 0}};  // by the same, which marks take part in
};

}  // namespace

Conversion convert_ugf(std::string_view text) { return Reader(text).run(); }

}  // namespace sgfkit::foreign
