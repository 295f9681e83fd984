// Tygem's and eWeiqi's records.
#include <fmt/core.h>

#include <map>

#include "sgf/import/draft.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::foreign {
namespace {

using Fields = std::map<std::string_view, std::string_view>;

// "GRLT:1,ZIPSU:45".
Fields subfields(std::string_view text) {
  Fields fields;
  for (const std::string_view item : text::split(text, ',')) {
    const std::size_t colon = item.find(':');
    if (colon != text::kNowhere) fields.emplace(item.substr(0, colon), item.substr(colon + 1));
  }
  return fields;
}

// "S1,R0,G65,I:bob", by the first letter of each.
Fields tags(std::string_view text) {
  Fields fields;
  for (const std::string_view item : text::split(text, ',')) {
    if (!item.empty())
      fields.emplace(item.substr(0, 1), item.substr(item.substr(1).starts_with(':') ? 2 : 1));
  }
  return fields;
}

std::string_view first_of(std::initializer_list<std::string_view> choices) {
  const auto found =
      std::ranges::find_if(choices, [](std::string_view text) { return !text::trim(text).empty(); });
  return found == choices.end() ? "" : *found;
}

// 0 is 18 kyu, 18 is 1 dan, and 27 a professional 1 dan.
std::string rank_of_level(std::string_view text) {
  const int level = text::to_number(text).value_or(-1);
  if (level < 0 || level > 35) return "";
  return level < 18 ? fmt::format("{}k", 18 - level)
                    : fmt::format("{}{}", (level - 18) % 9 + 1, level < 27 ? 'd' : 'p');
}

/// Tygem and eWeiqi say most things in several places, and each leaves out some.
class Header {
 public:
  explicit Header(Fields lines)
      : lines_(std::move(lines)),
        main_(subfields(lines_["GAMEINFOMAIN"])),
        sub_(subfields(lines_["GAMEINFOSUB"])),
        tags_(tags(lines_["GAMETAG"])) {}

  int size() { return text::to_number(main_["LINE"]).value_or(19); }

  void write(Draft& draft) {
    draft.set("SZ", std::to_string(size()));
    draft.set("SO", kGibSource);
    write_player(draft, "B", "BLACK", tags_["M"], tags_["N"]);
    write_player(draft, "W", "WHITE", tags_["I"], tags_["L"]);
    draft.set("KM", from_tenths(first_of({main_["GONGJE"], lines_["GAMEGONGJE"], tags_["G"]})));
    draft.set("RE", result());
    draft.set("DT", date());
    draft.set("EV", first_of({lines_["GAMENAME"], sub_["GNAME"]}));
    draft.set("PC", first_of({lines_["GAMEPLACE"], sub_["GPLC"]}));
    draft.set("GC", first_of({lines_["GAMECOMMENT"], sub_["GCMT"]}));
    draft.set("TM",
              first_of({text::split(main_["GTIME"], '-').front(), text::split(tags_["T"], '-').back()}));
  }

 private:
  // The usual line holds "name (rank)".
  void write_player(Draft& draft, const std::string& initial, const std::string& color,
                    std::string_view tagged_name, std::string_view tagged_level) {
    const auto find = [](const Fields& fields, const std::string& key) {
      const auto found = fields.find(key);
      return found == fields.end() ? "" : found->second;
    };
    const Fields user = subfields(find(lines_, initial + "USERINFO"));
    const std::string_view both = find(lines_, "GAME" + color + "NAME");
    const std::size_t open = both.ends_with(')') ? both.rfind('(') : text::kNowhere;
    draft.set('P' + initial,
              first_of({both.substr(0, open), find(lines_, "GAME" + color + "NICK"),
                        find(user, initial + "NICK"), find(user, initial + "ID"), tagged_name}));
    const std::string_view level =
        first_of({find(lines_, "GAME" + color + "LEVEL"), find(user, initial + "LV"), tagged_level});
    draft.set(initial + 'R', open != text::kNowhere
                                 ? std::string(both.substr(open + 1, both.size() - open - 2))
                                 : rank_of_level(level));
  }

  std::string result() {
    const std::string margin = from_tenths(first_of({main_["ZIPSU"], tags_["Z"]}));
    switch (text::to_number(first_of({main_["GRLT"], tags_["W"]})).value_or(-1)) {
      case 0: return "B+" + margin;
      case 1: return "W+" + margin;
      case 3: return "B+R";
      case 4: return "W+R";
      case 7: return "B+T";
      case 8: return "W+T";
      default: return std::string(lines_["GAMERESULT"]);
    }
  }

  // "2024:05:06:10:11" or "2024-05-06-10-11-12"; otherwise the words, which are in the user's language.
  std::string date() {
    for (const std::string_view stamp : {tags_["C"], sub_["GDATE"]}) {
      std::string day(stamp.substr(0, 10));
      std::ranges::replace(day, ':', '-');
      if (day.size() == 10 && day[4] == '-' && day[7] == '-' && text::is_ascii(day) &&
          !text::contains(day, " "))
        return day;
    }
    return std::string(first_of({lines_["GAMEDATE"], sub_["GDATE"]}));
  }

  Fields lines_;
  Fields main_;
  Fields sub_;
  Fields tags_;
};

void read_move(Draft& draft, std::size_t line, std::string_view text, const Fields& header) {
  std::vector<std::string_view> words = text::split(text, ' ');
  std::erase(words, "");
  const auto number = [&](std::size_t index) {
    return index < words.size() ? text::to_number(words[index]).value_or(-1) : -1;
  };
  if (words.front() == "INI" && draft.moves() == 0 && number(3) >= 0) {
    draft.imply_handicap(number(3), Header(header).size());
  } else if (words.front() == "SKI") {
    draft.pass(line, draft.next_color());
  } else if (words.front() != "STO") {
    // Two lines of numbers stand before the first command.
    const bool is_opening = draft.moves() == 0 && text.find_first_not_of("0123456789 &") == text::kNowhere;
    if (text::contains_any(text, {"STO", "SKI"}) || words.front().starts_with("INI")) {
      draft.reject(line, text);
    } else if (!is_opening) {
      draft.pass_over(line, text);
    }
  } else if ((number(3) == 1 || number(3) == 2) && number(4) >= 0 && number(5) >= 0) {
    draft.play(line, number(3) == 1 ? 'B' : 'W', number(4), number(5));
  } else {
    draft.reject(line, text);
  }
}

// Every command has its number third.
void follow_numbers(Draft& draft, std::size_t line, std::string_view text, int& last) {
  const std::vector<std::string_view> words = text::split(text, ' ');
  const int number = words.size() > 2 && text::is_upper(text.front())
                         ? text::to_number<std::uint16_t>(words[2]).value_or(0)
                         : 0;
  if (words.front() == "STO" && last > 0 && number > last + 1)
    draft.doubt(fmt::format("moves seem to be missing before line {}, where the numbers jump from {} to {}",
                            line + 1, last, number));
  last = number;
}

}  // namespace

Conversion convert_gib(std::string_view text) {
  // Some downloads have a plus for every space, as in a web address.
  if (text::contains(text, "\nSTO+0+") && !text::contains(text, " ")) {
    std::string spaced(text);
    std::ranges::replace(spaced, '+', ' ');
    return convert_gib(spaced);
  }
  Draft draft;
  Fields header;
  bool in_game = false;
  bool ended = false;
  int number = 0;
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t index = 0; const std::string_view line : lines) {
    if (line.ends_with("\\HS") && (in_game || ended)) {
      draft.keep_next_game(lines, index);
      ended |= line.starts_with("\\GE");
      break;
    }
    const std::size_t equals = line.find('=');
    if (line == "\\GS" || line == "\\GE") {
      in_game = line == "\\GS" && !ended;
      ended |= line == "\\GE";
    } else if (in_game && !line.empty()) {
      read_move(draft, index, line, header);
      follow_numbers(draft, index, line, number);
    } else if (line != "\\HS" && line != "\\HE") {
      if (line.starts_with("STO ")) {
        draft.reject(index, line);
      } else if (ended && !line.empty()) {
        draft.pass_over(index, line);
      } else {
        draft.keep(line);
      }
      if (line.starts_with("\\[") && line.ends_with("\\]") && equals != text::kNowhere) {
        header.emplace(line.substr(2, equals - 2),
                       text::trim(line.substr(equals + 1, line.size() - equals - 3)));
      }
    }
    ++index;
  }
  Header(header).write(draft);
  return draft.finish(!ended);
}

}  // namespace sgfkit::foreign
