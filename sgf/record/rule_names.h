// From what RU says, or fails to say, to rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sgfkit/go/amount.h"
#include "sgfkit/go/rules.h"

namespace sgfkit::sgf {

struct Record;

struct NamedRules {
  enum class Form : std::uint8_t {
    Synonym,  ///< Only the name of a preset, in some language.
    Exact,    ///< An edition or a list of axes, which no other text could stand for.
    Engine,   ///< The same in the words of KataGo.
  };

  go::RuleSet set;
  Form form = Form::Exact;
};

/// Reads the names of rules in several languages, KataGo's names, strings and JSON, and the forms of
/// go::parse_rules(). Empty unless the whole text is understood.
std::optional<NamedRules> recognise_rules(std::string_view text);

/// The likeliest rules for a record that names none. `counts_stones`: its komi or margin is in stones.
go::RuleSet infer_rules(std::optional<go::Amount> komi, bool counts_stones);

/// Whether a record's rules are inferred, and would be inferred otherwise if KM said this komi in points.
bool must_state_rules(const Record& record, std::optional<go::Amount> komi);

/// The text that RU should hold for a preset: "Japanese", "GOE".
std::string_view standard_name(std::string_view preset);

/// The same for any rules.
std::string rules_value(const go::RuleSet& rules);

/// Reads rules as KataGo writes them, in lower case: a name such as "aga-button", a string such as
/// "kopositionalscoreareataxnonesui1", or the same settings as JSON. Empty unless every part of the text is
/// understood.
std::optional<go::RuleSet> read_engine_rules(std::string_view text);

}  // namespace sgfkit::sgf
