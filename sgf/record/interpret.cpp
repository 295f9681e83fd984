#include "sgf/record/interpret.h"

#include <fmt/core.h>

#include "sgf/record/dates.h"
#include "sgf/record/dialects.h"
#include "sgf/record/rule_names.h"
#include "sgf/record/servers.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

void complain(Record& record, Field field, Code code, Severity severity, std::string_view complaint) {
  record.findings.add(
      code, severity, record.header.offset(field),
      fmt::format("{}[{}] {}", property_name(field), text::excerpt(record.header.text(field)), complaint));
}

/// A field's value, or nothing, with a complaint unless the field is blank or says that it is unknown.
template <typename Parse>
auto read_field(Record& record, Field field, Severity severity, std::string_view complaint, Parse parse) {
  const std::string_view text = record.header.text(field);
  auto value = parse(text);
  if (!value && !text.empty() && text != "?") complain(record, field, Code::BadValue, severity, complaint);
  return value;
}

std::optional<go::Size> parse_size(std::string_view text) {
  if (text.empty()) return go::Size{};
  const std::size_t colon = text.find(':');
  const int width = text::to_number(text.substr(0, colon)).value_or(0);
  const go::Size size{width,
                      colon == text::kNowhere ? width : text::to_number(text.substr(colon + 1)).value_or(0)};
  return size.valid() ? std::optional(size) : std::nullopt;
}

std::optional<int> parse_handicap(std::string_view text) {
  const int stones = text::to_number(text).value_or(-1);
  return stones >= 0 && stones < go::kMaxLines * go::kMaxLines ? std::optional(stones) : std::nullopt;
}

void read_rules(const ReadOptions& options, bool counts_stones, Record& record) {
  Info& info = record.info;
  const std::string_view text = record.header.text(Field::Rules);
  if (options.rules) {
    info.rules = *options.rules;
    info.rules_source = RulesSource::Option;
    const std::optional<NamedRules> stated = recognise_rules(text);
    record.rules_are_replaced = !stated || go::to_string(stated->set) != go::to_string(info.rules);
  } else if (const std::optional<NamedRules> named = recognise_rules(text)) {
    info.rules = named->set;
    info.rules_source = RulesSource::Record;
    adapt_rules_to_server(record);
    record.rules_in_doubt = named->form == NamedRules::Form::Partial;
    if (record.rules_in_doubt) {
      complain(record, Field::Rules, Code::UnknownRules, Severity::Note,
               fmt::format("is read as {} rules, but says more", info.rules.name));
    }
  } else {
    info.rules = infer_rules(info.komi, counts_stones);
    record.rules_in_doubt = !text.empty() && text != "?";
    if (!record.rules_in_doubt) return;
    complain(record, Field::Rules, Code::UnknownRules, Severity::Note,
             fmt::format("names no known rules; {} rules are inferred", info.rules.name));
  }
}

}  // namespace

bool interpret(const ReadOptions& options, Record& record) {
  const std::string_view game_type = record.header.text(Field::GameType);
  if (!game_type.empty() && game_type != "1" &&
      !text::is_one_of(text::lower(game_type), {"go", "weiqi", "baduk"})) {
    complain(record, Field::GameType, Code::NotGo, Severity::Error, "is another game than Go; not replayed");
    return false;
  }
  record.server = identify_server(record);
  const bool counts_stones = translate_dialects(record);
  const std::optional<go::Size> size = parse_size(record.header.text(Field::Size));
  if (!size) {
    complain(record, Field::Size, Code::BadSize, Severity::Error,
             "is no board from 1x1 to 52x52; not replayed");
    return false;
  }

  Info& info = record.info;
  info.size = *size;
  info.komi =
      read_field(record, Field::Komi, Severity::Warning, "is no komi; taken as unknown", go::Amount::parse);
  record.komi_is_replaced = options.komi && options.komi != info.komi;
  if (options.komi) info.komi = options.komi;
  info.handicap =
      read_field(record, Field::Handicap, Severity::Warning, "is no handicap", parse_handicap).value_or(0);
  if (info.handicap == 1) info.handicap = 0;  // an even game without komi
  info.result =
      read_field(record, Field::Result, Severity::Warning, "is no result; taken as unknown", Result::parse);
  if (const auto days =
          read_field(record, Field::Date, Severity::Note, "is no date; taken as unknown", parse_date_list)) {
    info.date = days->first;
    info.last_date = days->last;
  }
  if (const std::optional<go::Amount> time = go::Amount::parse(record.header.text(Field::Time))) {
    info.seconds = time->hundredths() / 100;
  }
  read_rules(options, counts_stones, record);
  return true;
}

}  // namespace sgfkit::sgf
