// WBaduk's records.
#include "sgf/import/draft.h"
#include "sgf/text/strings.h"

namespace sgfkit::foreign {
namespace {

enum Line : std::uint8_t {
  kTitle,
  kSize,
  kWhite,
  kBlack,
  kSite,
  kHandicap,
  kKomi = 7,
  kDate,
  kResult = 10,
  kMoves,
  kHeaderLines
};

// Puts the older layout's eleven lines in the order of the newer one's twelve. Its two lines that no source
// explains are taken for the result only if they read like one.
std::vector<std::string_view> reorder(const std::vector<std::string_view>& old, Draft& draft) {
  std::string_view result;
  for (const std::string_view line : {old[3], old[4]}) {
    draft.keep(line);
    if (text::contains_any(text::lower(line), {"win", "胜", "勝", "승"})) result = line;
  }
  return {old[0], old[6], old[1], old[2], "", old[7], old[8], old[9], old[5], "", result, old[10]};
}

// "白棋12子 >> 白方(94):黑方(82)". WBaduk counts by territory, so its 子 is a point, and it may leave out the
// verb.
std::string result_words(std::string_view line) {
  const bool has_totals = text::contains(line, ">>");
  std::string words(text::trim(line.substr(0, line.find(">>"))));
  if (!text::contains_any(words, {"/", "分之", ".25", ".75"})) text::replace_all(words, "子", "目");
  return has_totals && !text::contains_any(text::lower(words), {"win", "胜", "勝", "승"}) ? words + " win"
                                                                                          : words;
}

// "name    3D*".
void set_player(Draft& draft, std::string_view name_property, std::string_view rank_property,
                std::string_view line) {
  const std::size_t space = line.find_last_of(" \t");
  const bool ranked = space != text::kNowhere && text::is_digit(line[space + 1]);
  draft.set(name_property, ranked ? line.substr(0, space) : line);
  std::string rank = text::lower(ranked ? line.substr(space + 1) : "");
  text::replace_all(rank, "dp", "p");
  draft.set(rank_property, rank);
}

void set_header(Draft& draft, const std::vector<std::string_view>& lines, int size) {
  const int handicap = text::to_number(lines[kHandicap]).value_or(0);
  draft.set("SZ", lines[kSize]);
  draft.set("EV", lines[kTitle]);
  draft.set("PC", lines[kSite]);
  set_player(draft, "PB", "BR", lines[kBlack]);
  set_player(draft, "PW", "WR", lines[kWhite]);
  draft.imply_handicap(handicap, size);
  const std::optional<int> whole_komi = text::to_number(lines[kKomi]);
  draft.set("KM",
            whole_komi && handicap == 0 ? std::to_string(*whole_komi) + ".5" : std::string(lines[kKomi]));
  const std::string day(lines[kDate].substr(0, text::skip(lines[kDate], 0, text::is_digit)));
  draft.set("DT", day.size() == 8 ? day.substr(0, 4) + '-' + day.substr(4, 2) + '-' + day.substr(6)
                                  : std::string(lines[kDate]));
  const std::string result = result_words(lines[kResult]);
  draft.set("RE", result);
  if (result != lines[kResult]) draft.keep(lines[kResult]);
  draft.keep(lines[kDate]);
}

// "PMABBSTTS": a counter, the colour, then column and row. Line A, before the first, means a pass.
void read_move(Draft& draft, std::size_t index, std::string_view line, int size) {
  if (line.size() < 7 || (line[4] != 'B' && line[4] != 'W') || !text::is_upper(line[5]) ||
      !text::is_upper(line[6])) {
    return draft.reject(index, line);
  }
  const int x = line[5] - 'B';
  const int y = line[6] - 'B';
  const bool passes = (x < 0 && y < 0) || (x >= size && y >= size);
  passes ? draft.pass(index, line[4]) : draft.play(index, line[4], x, y);
}

}  // namespace

Conversion convert_ngf(std::string_view text) {
  Draft draft;
  const std::vector<std::string_view> lines = ngf_lines(text);
  const bool is_older = has_older_ngf_layout(text);
  const std::size_t header_size = kHeaderLines - (is_older ? 1 : 0);
  if (lines.size() < header_size) return draft.finish(true);

  const std::vector<std::string_view> header = is_older ? reorder(lines, draft) : lines;
  const std::size_t skipped = lines_of(text).size() - lines.size();
  const int size = text::to_number(header[kSize]).value_or(0);
  set_header(draft, header, size);
  for (std::size_t index = header_size - 1; index < lines.size(); ++index) {
    if (lines[index].starts_with("PMAB") && draft.moves() > 0 &&
        !lines[index - 1].starts_with("PM")) {  // move 1
      draft.keep_next_game(lines, index, skipped);
      break;
    }
    if (lines[index].starts_with("PM")) {
      read_move(draft, index + skipped, lines[index], size);
    } else if (index >= header_size && !lines[index].empty()) {
      draft.pass_over(index + skipped, lines[index]);
    }
  }

  // The count includes the resignation in some files.
  const std::size_t promised = text::to_number<std::size_t>(header[kMoves]).value_or(0);
  if (is_older) draft.doubt("this older NGF layout is taken to name White first, and komi on line 10");
  return draft.finish(draft.moves() + 1 < promised);
}

}  // namespace sgfkit::foreign
