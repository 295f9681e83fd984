// Pandanet's records, UGF and UGI.
#include <map>

#include "sgf/import/draft.h"
#include "sgf/text/strings.h"
#include "sgfkit/go/amount.h"

namespace sgfkit::foreign {
namespace {

class Header {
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
  if (winner == "D") return "0";
  if (winner == "N") return "Void";
  if (winner != "B" && winner != "W") return "";
  return std::string(winner) + '+' + (margin == "C" ? "R" : shortest(margin));
}

void set_header(Draft& draft, const Header& header) {
  draft.set("SZ", header.part("size"));
  draft.set("PB", header.part("playerb"));
  draft.set("BR", header.part("playerb", 1));
  draft.set("PW", header.part("playerw"));
  draft.set("WR", header.part("playerw", 1));
  draft.set("HA", header.part("hdcp") == "0" ? "" : header.part("hdcp"));
  draft.set("KM", shortest(header.part("hdcp", 1)));
  draft.set("RU", header.part("rule") == "JPN" ? "Japanese" : header.part("rule"));
  std::string date(header.part("date"));
  std::ranges::replace(date, '/', '-');
  draft.set("DT", date);
  draft.set("RE", result(header.part("winner"), header.part("winner", 1)));
  draft.set("EV", header.whole("title"));
  draft.set("PC", header.whole("place"));
  draft.set("CP", header.whole("copyright"));
}

// "QP,B1,12,30": the point, the colour, the move's number (0 for a handicap stone), and the seconds it took.
void read_move(Draft& draft, std::size_t index, std::string_view line, int size, bool from_bottom) {
  const std::vector<std::string_view> parts = text::split(line, ',');
  const char color = parts.size() >= 3 ? text::peek(parts[1], 0) : '\0';
  if (parts[0].size() != 2 || !std::ranges::all_of(parts[0], text::is_upper) ||
      (color != 'B' && color != 'W')) {
    return draft.reject(index, line);
  }
  if (parts[0] == "YA") return draft.pass(index, color);
  if (parts[0].front() == 'Y' && size < 25) return draft.keep(line);  // an event, such as the resignation
  const int x = parts[0][0] - 'A';
  const int y = from_bottom ? size - 1 - (parts[0][1] - 'A') : parts[0][1] - 'A';
  text::trim(parts[2]) == "0" ? draft.place(index, color, x, y) : draft.play(index, color, x, y);
}

}  // namespace

Conversion convert_ugf(std::string_view text) {
  Draft draft;
  Header header;
  std::string section;
  std::vector<std::size_t> move_lines;
  bool has_data = false;
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    if (line.starts_with('[') && line.ends_with(']')) {
      section = text::lower(line);
      has_data |= section == "[data]";
    } else if (section == "[data]" && !line.empty() && !line.starts_with('#')) {
      move_lines.push_back(index);
    } else {
      if (section == "[header]") header.add(line);
      draft.keep(line);
    }
  }
  set_header(draft, header);
  const int size = text::to_number<std::uint8_t>(header.part("size")).value_or(19);
  const bool from_bottom = header.part("coordinatetype") == "IGS";
  for (const std::size_t index : move_lines) read_move(draft, index, lines[index], size, from_bottom);
  const std::size_t promised = text::to_number<std::size_t>(header.part("moves")).value_or(0);
  return draft.finish(!has_data || move_lines.size() + 1 < promised);
}

}  // namespace sgfkit::foreign
