#include "sgf/record/steps.h"

#include <fmt/core.h>

#include "sgf/record/phrases/phrases.h"
#include "sgf/record/repair_steps.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/translation.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// Joiners and variation selectors shape the letters around them, and so stay.
std::string without_invisible_marks(std::string_view text) {
  std::string name(text);
  if (text::is_ascii(text)) return name;
  for (const std::string_view mark : {"\u00AD", "\u200B", "\u200E", "\u200F", "\u2060", "\uFEFF"})
    text::replace_all(name, mark, "");
  std::string_view seen = name;
  for (std::size_t before = 0; before != seen.size();) {
    before = seen.size();
    for (const std::string_view blank : {" ", "\u00A0", "\u3000", "\u3164", "\uFFA0"}) {
      if (seen.starts_with(blank)) seen.remove_prefix(blank.size());
      if (seen.ends_with(blank)) seen.remove_suffix(blank.size());
    }
  }
  return std::string(seen.empty() ? text : seen);
}

// The name in "name (1523)", or nothing.
std::string_view before_rating(std::string_view name) {
  const std::size_t open = name.ends_with(')') ? name.rfind('(') : text::kNowhere;
  if (open == text::kNowhere) return "";
  const int rating = text::to_number(name.substr(open + 1, name.size() - open - 2)).value_or(0);
  return rating >= 100 && rating < 4000 ? text::trim(name.substr(0, open)) : "";
}

bool has_one_rating(std::string_view name) {
  return !before_rating(name).empty() && before_rating(before_rating(name)).empty();
}

std::optional<Rank> translate_rank(Field field, Record& record) {
  const std::string_view text = record.header.text(field);
  if (text.empty()) return std::nullopt;
  if (text.size() <= 3 && text::is_letter(text.back())) {
    if (const std::optional<Rank> rank = Rank::parse(text)) return rank;
  }
  Phrase<RankPhrase> phrase = read_rank_phrase(text);
  if (!phrase.value) {
    adopt(field, Translation::unknown(std::move(phrase.left_over)), record);
    return std::nullopt;
  }
  const auto [rank, is_impossible, says_more] = *phrase.value;
  if (is_impossible) {
    record.findings.add(
        Code::Implausible, Severity::Warning, record.header.offset(field),
        fmt::format("{}[{}] is a rank that nobody has", property_name(field), text::excerpt(text)));
  }
  if (rank && !says_more) adopt(field, {rank->to_string()}, record);
  return rank;
}

// Where the record has a rank of its own, the name may only repeat it: accounts are called "清风九段" too.
std::optional<RankedName> find_rank_in_name(std::string_view name, go::Color color, const Record& record) {
  const std::optional<RankedName> ranked = read_ranked_name(name);
  if (!ranked || record.rank_text(color).empty()) return ranked;
  const std::optional<Rank>& own = record.ranks[color];
  const bool repeats = own && own->number == ranked->rank.number &&
                       (own->kind == Rank::Kind::Kyu) == (ranked->rank.kind == Rank::Kind::Kyu);
  return repeats && ranked->is_set_apart && record.server == Server::Other ? ranked : std::nullopt;
}

void translate_name(go::Color color, bool has_rating, Record& record) {
  const Field field = color == go::Color::Black ? Field::Black : Field::White;
  const Field rank_field = color == go::Color::Black ? Field::BlackRank : Field::WhiteRank;
  const std::string_view text = record.header.text(field);
  if (std::ranges::none_of(text, [](char c) { return text::is_digit(c) || text::is_high(c); })) return;
  if (std::string bytes = text::contains(text, text::kReplacement) ? broken_bytes_of(field, record) : "";
      !bytes.empty()) {
    std::erase(bytes, ' ');
    record.name_marks[color] = '#' + bytes;
  }
  Translation name{without_invisible_marks(text), "invisible marks are no part of a name"};
  if (has_rating && has_one_rating(name.text))
    name = {std::string(before_rating(name.text)), "GoQuest adds ratings to names"};
  if (const std::optional<RankedName> ranked = find_rank_in_name(name.text, color, record)) {
    if (record.rank_text(color).empty()) {
      record.ranks[color] = ranked->rank;
      record.findings.repair_all(Code::Dialect, set_field(record, rank_field, ranked->rank.to_string()));
      record.header.rewrite(rank_field, ranked->rank.to_string());
    }
    name = {without_invisible_marks(ranked->name), "the rank is no part of a name"};
  }
  if (name.text != text) adopt(field, std::move(name), record);
}

}  // namespace

void translate_players(Record& record) {
  record.ranks = {translate_rank(Field::BlackRank, record), translate_rank(Field::WhiteRank, record)};
  // One such name could hold a year of birth; GoQuest rates both players.
  const bool has_ratings = std::ranges::all_of(go::kPlayers, [&](go::Color color) {
    return text::contains(record.player(color), ")") &&
           has_one_rating(without_invisible_marks(record.player(color)));
  });
  for (const go::Color color : go::kPlayers) translate_name(color, has_ratings, record);
}

}  // namespace sgfkit::sgf
