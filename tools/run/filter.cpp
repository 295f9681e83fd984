#include "tools/run/filter.h"

#include <fmt/format.h>

#include "sgf/text/strings.h"
#include "tools/checking/policy.h"

namespace sgfkit::tools {
namespace {

using go::Color;
using sgf::Record;

/// "A", "A..B", "A.." or "..B".
template <typename T>
struct Range {
  std::optional<T> low;
  std::optional<T> high;

  template <typename Parse>
  Range(std::string_view option, std::string_view text, std::string_view example, Parse parse) {
    const std::size_t dots = text.find("..");
    const std::string_view first = text.substr(0, dots);
    const std::string_view last = dots == text::kNowhere ? text : text.substr(dots + 2);
    low = parse(first);
    high = parse(last);
    if ((!low && !first.empty()) || (!high && !last.empty()) || (!low && !high)) {
      throw UsageError(fmt::format("{}: \"{}\" is not a value or a range such as {}", option, text, example));
    }
  }

  bool holds(const std::optional<T>& value) const {
    return value && (!low || *low <= *value) && (!high || *value <= *high);
  }
};

// * stands for any text.
bool matches(std::string_view pattern, std::string_view name) {
  const std::vector<std::string_view> parts = text::split(pattern, '*');
  if (parts.size() == 1) return pattern == name;
  if (!name.starts_with(parts.front())) return false;
  name.remove_prefix(parts.front().size());
  for (const std::string_view part : std::span(parts).subspan(1, parts.size() - 2)) {
    if (!text::contains(name, part)) return false;
    name.remove_prefix(name.find(part) + part.size());
  }
  return name.ends_with(parts.back());
}

std::optional<int> level(std::string_view rank) {
  const std::optional<sgf::Rank> parsed = sgf::Rank::parse(rank);
  return parsed ? std::optional(parsed->level()) : std::nullopt;
}

// The last day that a date such as 2004 or 2004-03 may mean.
sgf::Date latest(sgf::Date date) {
  return {date.year, date.month == 0 ? 12 : date.month, date.day == 0 ? 31 : date.day};
}
sgf::Date earliest(sgf::Date date) { return {date.year, std::max(date.month, 1), std::max(date.day, 1)}; }

std::string_view winner_name(const sgf::Info& info) {
  const Color winner = info.result ? info.result->winner : Color::None;
  return winner == Color::Black ? "black" : winner == Color::White ? "white" : "none";
}

bool is_listed(const std::vector<std::string>& list, std::string_view value) {
  return std::ranges::count(list, value) > 0;
}

}  // namespace

const std::vector<std::string>& ending_names() {
  static const std::vector<std::string> kNames{"points",   "resignation", "time", "forfeit",
                                               "unstated", "draw",        "void", "unknown"};
  return kNames;
}

std::size_t ending_index(const sgf::Info& info) {
  return info.result ? static_cast<std::size_t>(info.result->kind) : ending_names().size() - 1;
}

OptionGroup Filter::options() {
  std::vector<std::string> rules;
  for (const go::RuleSet& preset : go::presets()) rules.emplace_back(preset.name);
  return {"Filters (a RANGE is A, A..B, A.. or ..B)",
          {
              {"--player", "NAME", "Played with either colour; any letter case, * for any text", &player_},
              {"--versus", "NAME", "The opponent of --player", &versus_},
              {"--black", "NAME", "Played Black", &black_},
              {"--white", "NAME", "Played White", &white_},
              {"--aliases", "FILE", "CSV whose rows hold a name, then its other spellings", &aliases_file_},
              {"--event", "TEXT", "The event's name holds this", &event_},
              {"--date", "RANGE", "Began within 1990..1999-06", &date_},
              {"--rank", "RANGE", "Both players are within 5k..2d; professionals rank above 9d", &rank_},
              {"--size", "SIZE", "On a board of 19, or 9x13", &size_},
              {"--with-komi", "RANGE", "With komi within 5.5..7.5", &komi_},
              {"--handicap", "RANGE", "With this many stones; 0 for even games", &handicap_},
              {"--with-rules", "RULES", "Under these rules, stated or inferred", &rules_, rules},
              {"--winner", "WHO", "black, white or none", &winners_, {"black", "white", "none"}},
              {"--ending", "KINDS", "points, resignation, time, forfeit, unstated, draw, void, unknown",
               &endings_, ending_names()},
              {"--length", "RANGE", "With this many moves", &length_},
              {"--verdict",
               "VERDICTS",
               "What check says: ok, warning, error",
               &verdicts_,
               {"ok", "warning", "error"}},
          }};
}

void Filter::prepare() {
  tests_.clear();
  if (!aliases_file_.empty()) aliases_.load(aliases_file_);
  test_players();
  test_ranges();
  test_choices();
}

void Filter::test_players() {
  const auto named = [this](const std::string& name) {
    return [this, pattern = fold(aliases_.resolve(name))](const Record& record, Color color) {
      return pattern.empty() || matches(pattern, fold(player(record, color)));
    };
  };
  if (!player_.empty() || !versus_.empty()) {
    tests_.emplace_back([one = named(player_), other = named(versus_)](const Record& record) {
      return std::ranges::any_of(
          go::kPlayers, [&](Color color) { return one(record, color) && other(record, opponent(color)); });
    });
  }
  if (!black_.empty() || !white_.empty()) {
    tests_.emplace_back([black = named(black_), white = named(white_)](const Record& record) {
      return black(record, Color::Black) && white(record, Color::White);
    });
  }
  if (!event_.empty()) {
    tests_.emplace_back([part = fold(event_)](const Record& record) {
      return text::contains(fold(record.header.text(sgf::Field::Event)), part);
    });
  }
}

void Filter::test_ranges() {
  if (!date_.empty()) {
    Range<sgf::Date> range("--date", date_, "1990..1999-06", sgf::Date::parse);
    if (range.high) range.high = latest(*range.high);
    tests_.emplace_back([range](const Record& record) {
      const std::optional<sgf::Date>& date = record.info.date;
      return date && range.holds(earliest(*date)) && range.holds(latest(*date));
    });
  }
  if (!rank_.empty()) {
    Range<int> range("--rank", text::lower(rank_), "5k..2d", level);
    if (range.low && range.high && range.low > range.high) std::swap(range.low, range.high);
    tests_.emplace_back([range](const Record& record) {
      return range.holds(level(record.rank_text(Color::Black))) &&
             range.holds(level(record.rank_text(Color::White)));
    });
  }
  if (!komi_.empty()) {
    tests_.emplace_back([range = Range<go::Amount>("--with-komi", komi_, "5.5..7.5", go::Amount::parse)](
                            const Record& record) { return range.holds(record.info.komi); });
  }
  if (!handicap_.empty()) {
    tests_.emplace_back([range = Range<int>("--handicap", handicap_, "2..9", text::to_number<int>)](
                            const Record& record) { return range.holds(record.info.handicap); });
  }
  if (!length_.empty()) {
    tests_.emplace_back([range = Range<int>("--length", length_, "100..", text::to_number<int>)](
                            const Record& record) { return range.holds(record.moves); });
  }
}

void Filter::test_choices() {
  if (const std::optional<go::Size> wanted = size()) {
    tests_.emplace_back([wanted](const Record& record) { return record.info.size == wanted; });
  }
  if (!rules_.empty())
    tests_.emplace_back([this](const Record& record) { return is_listed(rules_, record.info.rules.name); });
  if (!winners_.empty())
    tests_.emplace_back(
        [this](const Record& record) { return is_listed(winners_, winner_name(record.info)); });
  if (!endings_.empty()) {
    tests_.emplace_back([this](const Record& record) {
      return is_listed(endings_, ending_names()[ending_index(record.info)]);
    });
  }
}

std::optional<go::Size> Filter::size() const {
  if (size_.empty()) return std::nullopt;
  const std::vector<std::string_view> sides = text::split(size_, text::contains(size_, ":") ? ':' : 'x');
  const go::Size size{text::to_number(sides.front()).value_or(0), text::to_number(sides.back()).value_or(0)};
  if (!size.valid() || sides.size() > 2)
    throw UsageError("--size: \"" + size_ + "\" is not a board such as 19 or 9x13");
  return size;
}

std::string Filter::describe() {
  std::string text;
  const OptionGroup group = options();
  for (const Option& option : group.options) {
    const auto* const* list = std::get_if<std::vector<std::string>*>(&option.target);
    const std::string value =
        list != nullptr ? fmt::format("{}", fmt::join(**list, ",")) : *std::get<std::string*>(option.target);
    if (!value.empty() && option.names != "--aliases") text += fmt::format(" {} {}", option.names, value);
  }
  return text;
}

bool Filter::passes(const Record& record) const {
  if (!verdicts_.empty() && !is_listed(verdicts_, verdict_name(worst(record.findings.diagnostics()))))
    return false;
  return std::ranges::all_of(tests_, [&](const auto& test) { return record.playable && test(record); });
}

}  // namespace sgfkit::tools
