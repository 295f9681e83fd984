// Tygem's records.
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

// "name (rank)".
void set_player(Draft& draft, std::string_view name_property, std::string_view rank_property,
                std::string_view text) {
  const std::size_t open = text.ends_with(')') ? text.rfind('(') : text::kNowhere;
  draft.set(name_property, text.substr(0, open));
  if (open != text::kNowhere) draft.set(rank_property, text.substr(open + 1, text.size() - open - 2));
}

std::string result(Fields& main, std::string_view in_words) {
  switch (text::to_number(main["GRLT"]).value_or(-1)) {
    case 0: return "B+" + from_tenths(main["ZIPSU"]);
    case 1: return "W+" + from_tenths(main["ZIPSU"]);
    case 3: return "B+R";
    case 4: return "W+R";
    case 7: return "B+T";
    case 8: return "W+T";
    default: return std::string(in_words);
  }
}

std::string date(Fields& header) {
  for (const std::string_view item : text::split(header["GAMETAG"], ',')) {
    if (item.size() < 11 || item[0] != 'C' || item[5] != ':' || item[8] != ':') continue;
    return fmt::format("{}-{}-{}", item.substr(1, 4), item.substr(6, 2), item.substr(9, 2));
  }
  return std::string(header["GAMEDATE"]);
}

void set_header(Draft& draft, Fields& header) {
  Fields main = subfields(header["GAMEINFOMAIN"]);
  draft.set("SZ", "19");
  set_player(draft, "PB", "BR", header["GAMEBLACKNAME"]);
  set_player(draft, "PW", "WR", header["GAMEWHITENAME"]);
  draft.set("KM", from_tenths(main.contains("GONGJE") ? main["GONGJE"] : header["GAMEGONGJE"]));
  draft.set("RE", result(main, header["GAMERESULT"]));
  const std::string day = date(header);
  draft.set("DT", text::is_utf8(day) ? day : "");
  draft.set("EV", header["GAMENAME"]);
  draft.set("PC", header["GAMEPLACE"]);
  draft.set("GC", header["GAMECOMMENT"]);
  draft.set("TM", main["GTIME"].substr(0, main["GTIME"].find('-')));
}

void read_move(Draft& draft, std::size_t line, std::string_view text) {
  std::vector<std::string_view> words = text::split(text, ' ');
  std::erase(words, "");
  const auto number = [&](std::size_t index) {
    return index < words.size() ? text::to_number(words[index]).value_or(-1) : -1;
  };
  if (words.front() == "INI" && draft.moves() == 0) {
    draft.imply_handicap(number(3), 19);
  } else if (words.front() == "SKI") {
    draft.pass(line, draft.next_color());
  } else if (words.front() != "STO") {
    if (!text::is_digit(text.front())) draft.keep(text);
  } else if ((number(3) == 1 || number(3) == 2) && number(4) >= 0 && number(5) >= 0) {
    draft.play(line, number(3) == 1 ? 'B' : 'W', number(4), number(5));
  } else {
    draft.reject(line, text);
  }
}

}  // namespace

Conversion convert_gib(std::string_view text) {
  Draft draft;
  Fields header;
  bool in_game = false;
  bool ended = false;
  for (std::size_t index = 0; const std::string_view line : lines_of(text)) {
    const std::size_t equals = line.find('=');
    if (line == "\\GS" || line == "\\GE") {
      in_game = line == "\\GS" && !ended;
      ended |= line == "\\GE";
    } else if (in_game && !line.empty()) {
      read_move(draft, index, line);
    } else if (line != "\\HS" && line != "\\HE") {
      draft.keep(line);
      if (line.starts_with("\\[") && line.ends_with("\\]") && equals != text::kNowhere) {
        header.emplace(line.substr(2, equals - 2),
                       text::trim(line.substr(equals + 1, line.size() - equals - 3)));
      }
    }
    ++index;
  }
  set_header(draft, header);
  return draft.finish(!ended);
}

}  // namespace sgfkit::foreign
