#include "tools/commands/common/filter_flags.h"

#include <fmt/format.h>

#include "sgf/collection/stream.h"
#include "sgf/text/strings.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
OptionGroup FilterFlags::options() {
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
               &endings_, choices(kGameEndNames)},
              {"--length", "RANGE", "With this many moves", &length_},
              {"--verdict", "VERDICTS", "What check says: ok, warning, error", &verdicts_,
               choices(kVerdictNames)},
              {"--with", "PROP[=TEXT]", "Has this property, anywhere; with this value, where * is any text",
               Option::Repeated{&with_}},
              {"--without", "PROP[=TEXT]", "Has no such property", Option::Repeated{&without_}},
          }};
}

Filter FilterFlags::parse() const {
  Aliases aliases = aliases_file_.empty() ? Aliases() : read_aliases(read_text_file(aliases_file_));
  if (!as_.empty() && !player_.empty()) throw UsageError("--as names the player; --versus names an opponent");
  std::vector<PropertyTest> properties;
  for (const bool is_wanted : {true, false}) {
    for (const std::string& test : is_wanted ? with_ : without_) {
      const auto [name, pattern] = parse_property(is_wanted ? "--with" : "--without", test);
      properties.push_back({name, pattern, is_wanted});
    }
  }
  return Filter({.player = as_ + player_,
                 .versus = versus_,
                 .players = {black_, white_},
                 .event = event_,
                 .date = parse_range<Date>("--date", date_, "1990..1999-06", Date::parse),
                 .level = parse_range<int>("--rank", text::lower(rank_), "5k..2d", rank_level),
                 .komi = parse_range<go::Amount>("--with-komi", komi_, "5.5..7.5", go::Amount::parse),
                 .handicap = parse_range<int>("--handicap", handicap_, "2..9", text::to_number<int>),
                 .length = parse_range<int>("--length", length_, "100..", text::to_number<int>),
                 .size = size(),
                 .presets = rules_,
                 .winners = chosen<go::Color>(kWinnerNames, winners_),
                 .ends = chosen<GameEnd>(kGameEndNames, endings_),
                 .verdicts = chosen<Severity>(kVerdictNames, verdicts_),
                 .properties = std::move(properties),
                 .takes_side = !as_.empty()},
                std::move(aliases));
}

std::optional<go::Size> FilterFlags::size() const {
  if (size_.empty()) return std::nullopt;
  return parse_size("--size", size_);
}

std::vector<GivenOption> FilterFlags::given() {
  std::vector<GivenOption> all;
  if (!as_.empty()) all.push_back({"--as", as_});
  const OptionGroup group = options();
  for (const Option& option : group.options) {
    if (const auto* repeated = std::get_if<Option::Repeated>(&option.target)) {
      for (const std::string& value : *repeated->values) all.push_back({option.names, value});
      continue;
    }
    const auto* const* list = std::get_if<std::vector<std::string>*>(&option.target);
    const std::string value =
        list != nullptr ? fmt::format("{}", fmt::join(**list, ",")) : *std::get<std::string*>(option.target);
    if (!value.empty()) all.push_back({option.names, value});
  }
  return all;
}

}  // namespace sgfkit::tools
