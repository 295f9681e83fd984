#include "sgf/record/dialects.h"

#include <fmt/core.h>

#include "sgf/record/dates.h"
#include "sgf/record/phrases.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/record/words.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// What a field's text means, in standard form.
struct Reading {
  std::string text;
  std::string_view reason{};
  bool in_stones = false;
  Severity severity = Severity::Note;
};
using MaybeReading = std::optional<Reading>;

// Whether we wrote a field's present text, which then needs no translation, however it looks.
bool is_rewritten(const Record& record, Field field) {
  return std::ranges::any_of(record.tree.values_of(0), [&](const syntax::Value& value) {
    return value.key == syntax::key("XO") &&
           record.tree.raw(value.span).starts_with(std::string(property_name(field)) + ':');
  });
}

// Fox's AP is often lost on saving again, but its clock properties stay.
bool is_from_fox(const Record& record) {
  int marks = 0;
  for (const syntax::Value& value : record.tree.values_of(0)) {
    if (value.key == syntax::key("AP") && text::contains(record.tree.raw(value.span), "foxwq")) return true;
    marks +=
        value.key == syntax::key("TC") || value.key == syntax::key("TT") || value.key == syntax::key("RL")
            ? 1
            : 0;
  }
  return marks >= 3;
}

Reading in_points(go::Amount amount, std::string_view reason) {
  if (amount.abs().hundredths() % 50 != 25) return {amount.to_string(), reason};
  return {(amount * 2).to_string(), "a stone is two points", true};
}

MaybeReading komi_without_its_point(std::string_view text, const Record& record) {
  const int number = text::to_number(text).value_or(0);
  if (number != 0 && number % 25 == 0 && (number > 200 || number < -200 || is_from_fox(record))) {
    return in_points(go::Amount::from_hundredths(number), "Fox writes hundredths");
  }
  if (number != 55 && number != 65 && number != 75) return std::nullopt;
  return Reading{go::Amount::from_hundredths(std::int64_t{number} * 10).to_string(), "the point is missing",
                 false, Severity::Warning};
}

MaybeReading komi_in_words(std::string_view text, const Record& /*record*/) {
  if (const std::optional<go::Amount> komi = go::Amount::parse(text)) {
    return komi->abs().hundredths() % 50 == 25 ? MaybeReading(in_points(*komi, "")) : std::nullopt;
  }
  const std::string words = plain_words(text);
  if (text::is_one_of(words, {"none", "no", "no komi", "なし", "无", "無", "없음"})) return Reading{"0"};
  const std::optional<Quantity> komi = find_quantity(words);
  if (!komi) return std::nullopt;
  const bool reverse = words.starts_with('-') || text::contains_any(words, {"reverse", "逆", "倒贴", "역덤"});
  return Reading{(reverse ? -komi->points : komi->points).to_string(), "", komi->in_stones};
}

MaybeReading result_in_stones(std::string_view text, const Record& record) {
  std::optional<Result> result = Result::parse(text);
  if (!result || result->kind != Result::Kind::Points || result->points == go::Amount()) return std::nullopt;
  const bool quarters = result->points.hundredths() % 50 == 25;
  if (!quarters && (text::lower(record.header.text(Field::Rules)) != "chinese" || !is_from_fox(record)))
    return std::nullopt;
  result->points = result->points * 2;
  return Reading{result->to_string(), "a stone is two points", true};
}

MaybeReading result_in_words(std::string_view text, const Record& /*record*/) {
  if (text == "?" || Result::parse(text)) return std::nullopt;
  const std::optional<ResultPhrase> phrase = read_result_phrase(text);
  if (!phrase) return std::nullopt;
  return Reading{phrase->result ? phrase->result->to_string() : "?", "", phrase->in_stones};
}

MaybeReading date_in_words(std::string_view text, const Record& /*record*/) {
  if (parse_date_list(text)) return std::nullopt;
  const std::optional<Days> days = read_date_phrase(text);
  if (!days) return std::nullopt;
  return Reading{days->first.to_string() + (days->last == days->first ? "" : ',' + days->last.to_string())};
}

MaybeReading time_in_words(std::string_view text, const Record& /*record*/) {
  if (go::Amount::parse(text)) return std::nullopt;
  const std::optional<std::int64_t> seconds = read_time_phrase(text);
  return seconds ? MaybeReading(Reading{std::to_string(*seconds)}) : std::nullopt;
}

MaybeReading rank_in_words(std::string_view text, const Record& /*record*/) {
  if (Rank::parse(text)) return std::nullopt;
  const std::optional<Rank> rank = read_rank_phrase(text);
  return rank ? MaybeReading(Reading{rank->to_string()}) : std::nullopt;
}

MaybeReading handicap_in_words(std::string_view text, const Record& /*record*/) {
  if (text::to_number(text)) return std::nullopt;
  const std::string words = plain_words(text);
  if (text::is_one_of(words, {"even", "none", "互先", "分先", "让先", "讓先", "定先", "先", "호선", "정선"}))
    return Reading{"0"};
  const std::size_t first = std::min(words.find_first_of("0123456789"), words.size());
  std::string_view rest = std::string_view(words).substr(first);
  const std::optional<go::Amount> stones = take_number(rest);
  if (!stones || stones->hundredths() % 100 != 0 || words.starts_with('-')) return std::nullopt;
  return Reading{stones->to_string()};
}

MaybeReading size_in_words(std::string_view text, const Record& /*record*/) {
  if (text.find_first_not_of("0123456789:") == text::kNowhere) return std::nullopt;
  std::string words = plain_words(text);
  for (const std::string_view times : {"x", "*", "×"}) text::replace_all(words, times, ":");
  for (const std::string_view filler : {" ", "路", "줄"}) text::replace_all(words, filler, "");
  const std::vector<std::string_view> sides = text::split(words, ':');
  const auto is_length = [](std::string_view side) { return text::to_number(side).value_or(0) > 0; };
  if (sides.size() > 2 || !std::ranges::all_of(sides, is_length)) return std::nullopt;
  return Reading{sides.front() == sides.back() ? std::string(sides.front()) : words};
}

MaybeReading rules_by_another_name(std::string_view text, const Record& /*record*/) {
  if (text == "Japanese" || text == "Chinese" || go::parse_rules(text::lower(text))) return std::nullopt;
  const std::optional<go::RuleSet> rules = recognise_rules(text);
  if (!rules || text.starts_with("ko") || go::to_string(*rules) != rules->name) return std::nullopt;
  const std::string_view name = standard_name(rules->name);
  return name == text ? std::nullopt : MaybeReading(Reading{std::string(name)});
}

// The name in "name (1523)", or nothing.
std::string_view before_rating(std::string_view name) {
  const std::size_t open = name.ends_with(')') ? name.rfind('(') : text::kNowhere;
  if (open == text::kNowhere) return "";
  const int rating = text::to_number(name.substr(open + 1, name.size() - open - 2)).value_or(0);
  return rating >= 100 && rating < 4000 ? text::trim(name.substr(0, open)) : "";
}

// One such name could hold a year of birth; GoQuest rates both players.
MaybeReading name_with_rating(std::string_view text, const Record& record) {
  const auto rated = [&](Field field) {
    const syntax::Value* value = record.header.value(field);
    return value != nullptr && !before_rating(text::trim(record.tree.raw(value->span))).empty();
  };
  if (before_rating(text).empty() || !rated(Field::Black) || !rated(Field::White)) return std::nullopt;

  return Reading{std::string(before_rating(text)), "GoQuest adds ratings to names"};
}

struct Rule {
  Field field;
  MaybeReading (*read)(std::string_view text, const Record& record);
  bool guesses = false;  ///< It also applies to standard forms, and so could apply to its own output.
};

// For each field, the first rule with a reading wins.
constexpr auto kRules = std::to_array<Rule>({
    {Field::Size, size_in_words},
    {Field::Rules, rules_by_another_name},
    {Field::Komi, komi_without_its_point, true},
    {Field::Komi, komi_in_words},
    {Field::Handicap, handicap_in_words},
    {Field::Result, result_in_stones, true},
    {Field::Result, result_in_words},
    {Field::Date, date_in_words},
    {Field::Time, time_in_words},
    {Field::BlackRank, rank_in_words},
    {Field::WhiteRank, rank_in_words},
    {Field::Black, name_with_rating, true},
    {Field::White, name_with_rating, true},
});

/// A property of the root that Sina, Cyberoro and the Nihon Ki-in use in place of SGF's.
struct Alias {
  std::string_view name;
  Field field;
};

constexpr auto kAliases = std::to_array<Alias>({
    {"TE", Field::Event},
    {"RD", Field::Date},
    {"KO", Field::Komi},
    {"HD", Field::Handicap},
});

void adopt_aliases(Record& record) {
  for (const syntax::Value& value : record.tree.values_of(0)) {
    for (const Alias& alias : kAliases) {
      if (value.key != syntax::key(alias.name) || record.header.value(alias.field) != nullptr) continue;
      const std::string_view raw = text::trim(record.tree.raw(value.span));
      const bool marks_tesuji = alias.field == Field::Event && raw.size() == 1;
      if (raw.empty() || marks_tesuji) continue;
      record.header.assign(alias.field, value);
      record.findings.add(Code::Dialect, Severity::Note, value.name,
                          fmt::format("{} is read as {}", alias.name, property_name(alias.field)));
      const syntax::Span name{value.name, value.span.begin - 1};
      record.findings.repair(Code::Dialect, {name, std::string(property_name(alias.field))});
    }
  }
}

void adopt(Field field, Reading reading, Record& record) {
  const syntax::Value& value = *record.header.value(field);
  const std::string_view old = record.header.text(field);
  record.findings.add(Code::Dialect, reading.severity, value.name,
                      fmt::format("{}[{}] is read as {}{}{}", property_name(field), text::excerpt(old),
                                  reading.text, reading.reason.empty() ? "" : ": ", reading.reason));
  if (record.findings.keeps_repairs()) {
    record.findings.repair(Code::Dialect, {value.span, syntax::escape(reading.text),
                                           fmt::format("{}:{}", property_name(field), old)});
  }
  record.header.rewrite(field, std::move(reading.text));
}

}  // namespace

bool translate_dialects(Record& record) {
  adopt_aliases(record);
  bool counts_stones = false;
  std::optional<Field> settled;
  for (const Rule& rule : kRules) {
    const std::string_view text = record.header.text(rule.field);
    if (text.empty() || rule.field == settled) continue;
    if (MaybeReading reading = rule.read(text, record);
        reading && !(rule.guesses && is_rewritten(record, rule.field))) {
      counts_stones |= reading->in_stones;
      settled = rule.field;
      adopt(rule.field, std::move(*reading), record);
    }
  }
  // Once the numbers are in points, nothing else would tell the rules.
  if (counts_stones && !recognise_rules(record.header.text(Field::Rules))) {
    record.findings.repair(Code::Dialect, set_field(record, Field::Rules, "Chinese"));
  }
  return counts_stones;
}

void adapt_rules_to_server(Record& record) {
  go::RuleSet& set = record.info.rules;
  const std::string_view place = record.header.text(Field::Place);
  std::string_view change;
  if (place.starts_with("OGS") && set.name == "ing") {
    set.rules.compensation = go::Compensation::N;
    if (record.info.handicap > 0) change = "OGS gives White a point for each handicap stone under Ing rules";
  } else if (text::contains(place, "CGOS") && set.name == "tromp-taylor") {
    set.rules.suicide = false;
    change = "CGOS forbids suicide";
  } else if (text::contains(place, "CGOS") && set.name == "chinese") {
    set.rules.all_alive = true;
    change = "CGOS counts every stone as alive";
  }
  if (!change.empty())
    record.findings.add(Code::Dialect, Severity::Note, record.header.offset(Field::Rules),
                        std::string(change));
}

}  // namespace sgfkit::sgf
