#include "sgf/record/steps.h"

#include <fmt/core.h>

#include "sgf/record/numbers.h"
#include "sgf/record/phrases/phrases.h"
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
  } else {
    info.rules = infer_rules(go::Amount::parse(record.header.text(Field::Komi)), counts_stones);
    record.rules_in_doubt = !text.empty() && text != "?";
    if (!record.rules_in_doubt) return;
    const std::string left_over = read_rules_phrase(text).left_over;
    complain(record, Field::Rules, Code::UnknownRules, Severity::Note,
             fmt::format("is taken as unknown: \"{}\" is not understood; {} rules are inferred",
                         text::excerpt(left_over.empty() ? text : left_over), info.rules.name));
  }
}

// Little Golem writes no GM for any of its games, and begins EV with the game's name: "go19.ch.3",
// "hex.ch.12".
bool is_other_game_of_little_golem(const Record& record) {
  const std::string_view event = record.header.text(Field::Event);
  const std::string_view game = event.substr(0, text::skip(event, 0, text::is_lower));
  const std::size_t end = text::skip(event, game.size(), text::is_digit);
  if (game.empty() || game == "go" || text::peek(event, end) != '.') return false;
  const syntax::Value* const source = record.header.find(syntax::key("SO"));
  return text::contains(
      text::lower(source != nullptr ? record.tree.raw(source->span) : record.header.text(Field::Place)),
      "littlegolem");
}

bool is_go(Record& record) {
  const std::string_view type = record.header.text(Field::GameType);
  if (type == "1") return true;
  if (type.empty()
          ? is_other_game_of_little_golem(record)
          : text::to_number(type) > 1 || (text::is_letter(type.front()) &&
                                          !text::is_one_of(text::lower(type), {"go", "weiqi", "baduk"}))) {
    complain(record, type.empty() ? Field::Event : Field::GameType, Code::NotGo, Severity::Error,
             "is another game than Go; not replayed");
    return false;
  }
  if (!type.empty() && !text::is_letter(type.front()) && text::to_number(type) != 1)
    complain(record, Field::GameType, Code::BadValue, Severity::Warning,
             "is the number of no game; taken as Go");
  return true;
}

}  // namespace

bool interpret(const ReadOptions& options, Record& record) {
  if (!is_go(record)) return false;
  record.server = identify_server(record);
  const bool counts_stones = translate_dialects(options, record);
  const std::optional<go::Size> size = parse_size(record.header.text(Field::Size));
  if (!size) {
    complain(record, Field::Size, Code::BadSize, Severity::Error,
             "is no board from 1x1 to 52x52; not replayed");
    return false;
  }

  Info& info = record.info;
  info.size = *size;
  info.komi = go::Amount::parse(record.header.text(Field::Komi));
  record.komi_is_replaced = options.komi && options.komi != info.komi;
  if (options.komi) info.komi = options.komi;
  const std::optional<int> handicap = parse_handicap(record.header.text(Field::Handicap));
  record.handicap_is_unknown = !handicap && !record.header.text(Field::Handicap).empty();
  info.handicap = handicap.value_or(0);
  if (info.handicap == 1) info.handicap = 0;  // an even game without komi
  info.result = Result::parse(record.header.text(Field::Result));
  if (const std::optional<Days> days = parse_date_list(record.header.text(Field::Date))) {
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
