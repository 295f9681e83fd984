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
  Code code = Code::Dialect;
};
using MaybeReading = std::optional<Reading>;

constexpr std::string_view kCountedInStones = "unit:stones";

// Whether we wrote a field's present text, which then needs no translation, however it looks.
bool is_rewritten(const Record& record, Field field) {
  return remembers(record, std::string(property_name(field)) + ':');
}

bool is_from_fox(const Record& record) { return record.server == Server::Fox; }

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

MaybeReading komi_that_fox_leaves_out(std::string_view text, const Record& record) {
  if (!is_from_fox(record) || go::Amount::parse(text) != go::Amount()) return std::nullopt;
  const bool is_even = text::is_one_of(record.header.text(Field::Handicap), {"", "0"}) &&
                       !is_rewritten(record, Field::Handicap);
  if (!is_even || text::lower(record.header.text(Field::Rules)) != "japanese") return std::nullopt;
  return Reading{"6.5", "Fox writes 0 for the usual komi of an even game"};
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

MaybeReading result_as_fox_code(std::string_view text, const Record& record) {
  if (!is_from_fox(record) || !text.substr(1).starts_with("+0.0") || !Result::parse(text))
    return std::nullopt;
  return Reading{std::string(text.substr(0, 2)),
                 "this is Fox's code for a game that ended early, and no margin"};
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
  if (days->is_cut_short)
    return Reading{days->first.to_string(), "the calendar has no such day", false, Severity::Warning,
                   Code::Implausible};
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
  if (text == "Japanese" || text == "Chinese") return std::nullopt;
  const std::optional<NamedRules> rules = recognise_rules(text);
  if (!rules || rules->form != NamedRules::Form::Synonym) return std::nullopt;
  const std::string_view name = standard_name(rules->set.name);
  return name == text ? std::nullopt : MaybeReading(Reading{std::string(name)});
}

// Joiners and variation selectors shape the letters around them, and so stay.
MaybeReading name_with_invisible_marks(std::string_view text, const Record& /*record*/) {
  if (text::is_ascii(text)) return std::nullopt;
  std::string name(text);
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
  if (seen.empty() || seen == text) return std::nullopt;
  return Reading{std::string(seen), "invisible marks are no part of a name"};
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
    {Field::Komi, komi_that_fox_leaves_out, true},
    {Field::Komi, komi_in_words},
    {Field::Handicap, handicap_in_words},
    {Field::Result, result_as_fox_code, true},
    {Field::Result, result_in_stones, true},
    {Field::Result, result_in_words},
    {Field::Date, date_in_words},
    {Field::Time, time_in_words},
    {Field::BlackRank, rank_in_words},
    {Field::WhiteRank, rank_in_words},
    {Field::Black, name_with_invisible_marks},
    {Field::Black, name_with_rating, true},
    {Field::White, name_with_invisible_marks},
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

// Fox hands out its records inside JSON, and some were saved as they came.
void undo_json_escapes(Record& record) {
  const syntax::Tree& tree = record.tree;
  const std::size_t first = tree.text.find("\\u00");
  if (first == text::kNowhere) return;
  bool found = false;
  for (const syntax::Value& value : tree.values) {
    if (!text::contains(tree.raw(value.span), "\\u00")) continue;
    std::string raw(tree.raw(value.span));
    if (value.key == syntax::key("XO") || text::contains(raw, "\\\\u00")) continue;
    for (const char sign : {'"', '&', '\'', '<', '=', '>'})
      text::replace_all(raw, fmt::format("\\u{:04x}", int{sign}), std::string(1, sign));
    if (raw == tree.raw(value.span)) continue;
    found = true;
    for (const Field field : {Field::Black, Field::White, Field::Event, Field::Round, Field::Place}) {
      if (record.header.value(field) == &value)
        record.header.rewrite(field, syntax::simple_text(text::trim(raw)));
    }
    record.findings.repair(Code::Dialect, {value.span, std::move(raw)});
  }
  if (found)
    record.findings.add(Code::Dialect, Severity::Note, first, "escapes such as \\u003c are read as in JSON");
}

void adopt(Field field, Reading reading, Record& record) {
  const syntax::Value& value = *record.header.value(field);
  const std::string_view old = record.header.text(field);
  record.findings.add(reading.code, reading.severity, value.name,
                      fmt::format("{}[{}] is read as {}{}{}", property_name(field), text::excerpt(old),
                                  reading.text, reading.reason.empty() ? "" : ": ", reading.reason));
  if (record.findings.keeps_repairs()) {
    record.findings.repair(reading.code, {value.span, syntax::escape(reading.text),
                                          fmt::format("{}:{}", property_name(field), old)});
    // Without a main time, the text is all about the overtime.
    if (field == Field::Time && reading.text == "0" && text::contains(old, "/") &&
        record.header.find(syntax::key("OT")) == nullptr)
      record.findings.repair(reading.code,
                             {{value.span.end + 1, value.span.end + 1}, syntax::property("OT", old)});
  }
  record.header.rewrite(field, std::move(reading.text));
}

}  // namespace

bool translate_dialects(Record& record) {
  adopt_aliases(record);
  if (is_from_fox(record)) undo_json_escapes(record);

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
  const std::string_view rules = record.header.text(Field::Rules);
  if (!counts_stones) return !rules.empty() && remembers(record, kCountedInStones);
  if (!recognise_rules(rules)) {
    record.findings.repair(Code::Dialect, rules.empty() ? set_field(record, Field::Rules, "Chinese")
                                                        : remember(record, std::string(kCountedInStones)));
  }
  return true;
}

}  // namespace sgfkit::sgf
