// The ways in which servers, archives and people depart from SGF's values.
#include "sgf/record/steps.h"

#include <fmt/core.h>

#include "sgf/record/numbers.h"
#include "sgf/record/phrases/phrases.h"
#include "sgf/record/rule_names.h"
#include "sgf/record/translation.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

MaybeTranslation date_in_words(std::string_view text) {
  if (parse_date_list(text)) return std::nullopt;
  Phrase<DatePhrase> phrase = read_date_phrase(text);
  if (!phrase.value) return Translation::unknown(std::move(phrase.left_over));
  Translation dates;
  for (const Date day : phrase.value->days)
    dates.text.append(dates.text.empty() ? "" : ",").append(day.to_string());
  if (phrase.value->is_vague) dates.kind = Translation::Kind::Partial;
  if (!phrase.value->is_impossible) return dates;
  return Translation{
      dates.text,       "the calendar has no such day", Translation::Kind::Partial, false, Severity::Warning,
      Code::Implausible};
}

MaybeTranslation handicap_in_words(std::string_view text) {
  constexpr int kMostStones = go::kMaxLines * go::kMaxLines;
  const std::optional<int> plain = text::to_number(text);
  if (plain && *plain >= 0 && *plain < kMostStones) return std::nullopt;
  Phrase<int> stones = read_handicap_phrase(text);
  if (!stones.value) return Translation::unknown(std::move(stones.left_over));
  return *stones.value < kMostStones ? Translation{std::to_string(*stones.value)}
                                     : Translation::unknown(std::string(text));
}

MaybeTranslation size_in_words(std::string_view text) {
  if (text.find_first_not_of("0123456789:") == text::kNowhere) return std::nullopt;
  std::string words = plain_words(text);
  for (const std::string_view times : {"x", "*", "×"}) text::replace_all(words, times, ":");
  for (const std::string_view filler : {" ", "路", "줄"}) text::replace_all(words, filler, "");
  const std::vector<std::string_view> sides = text::split(words, ':');
  const auto is_length = [](std::string_view side) { return text::to_number(side).value_or(0) > 0; };
  if (sides.size() > 2 || !std::ranges::all_of(sides, is_length)) return std::nullopt;
  return Translation{sides.front() == sides.back() ? std::string(sides.front()) : words};
}

MaybeTranslation rules_by_another_name(std::string_view text) {
  if (text == "Japanese" || text == "Chinese") return std::nullopt;
  const std::optional<NamedRules> rules = recognise_rules(text);
  if (!rules || rules->form != NamedRules::Form::Synonym) return std::nullopt;
  const std::string_view name = standard_name(rules->set.name);
  return name == text ? std::nullopt : MaybeTranslation(Translation{std::string(name)});
}

struct Dialect {
  Field field;
  MaybeTranslation (*translate)(std::string_view text);
};

constexpr auto kDialects = std::to_array<Dialect>({
    {Field::Size, size_in_words},
    {Field::Rules, rules_by_another_name},
    {Field::Handicap, handicap_in_words},
    {Field::Date, date_in_words},
});

// What it says of the overtime goes into OT, unless that has words of its own.
void translate_time(Record& record) {
  const std::string_view text = record.header.text(Field::Time);
  if (text.empty() || text == "?" || go::Amount::parse(text)) return;
  Phrase<TimePhrase> phrase = read_time_phrase(text);
  if (!phrase.value) return adopt(Field::Time, Translation::unknown(std::move(phrase.left_over)), record);
  if (!phrase.value->seconds) return;
  if (phrase.value->has_overtime && record.header.find(syntax::key("OT")) == nullptr) {
    const syntax::Offset end = record.header.value(Field::Time)->span.end + 1;
    record.findings.repair(Code::Dialect, {{end, end}, syntax::property("OT", text)});
  }
  adopt(Field::Time, {std::to_string(*phrase.value->seconds)}, record);
}

/// A property of the root that Sina, Cyberoro and the Nihon Ki-in use in place of SGF's.
struct Alias {
  std::string_view name;
  Field field;
  syntax::Key key = syntax::key(name);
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
      if (value.key != alias.key || record.header.value(alias.field) != nullptr) continue;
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
    if (value.key == Originals::kKey || text::contains(raw, "\\\\u00")) continue;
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

}  // namespace

bool translate_dialects(const ReadOptions& options, Record& record) {
  adopt_aliases(record);
  if (record.server == Server::Fox) undo_json_escapes(record);
  for (const auto& [field, translate] : kDialects) {
    const std::string_view text = record.header.text(field);
    if (text.empty() || text == "?") continue;
    if (MaybeTranslation translation = translate(text)) adopt(field, std::move(*translation), record);
  }
  translate_time(record);
  translate_players(record);
  return translate_numbers(options, record);
}

}  // namespace sgfkit::sgf
