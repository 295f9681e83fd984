#include "tools/flags/values.h"

#include "sgf/record/numbers.h"
#include "sgf/record/rule_names.h"
#include "sgf/text/convert.h"
#include "tools/flags/spelling.h"

namespace sgfkit::tools {
namespace {

go::RuleSet parse_rules_option(const std::string& text) {
  const std::optional<NamedRules> rules = recognise_rules(text);
  if (rules) return rules->set;
  const std::vector<std::string> names{"japanese", "korean", "chinese", "aga", "nz", "ing", "tromp-taylor"};
  throw UsageError("--rules: \"" + text +
                   "\" is not japanese, korean, chinese, aga, nz, ing or tromp-taylor, "
                   "with or without changes such as aga,counting=territory" +
                   did_you_mean(text, names));
}

}  // namespace

ReadOptions parse_reading(const std::string& rules, const std::string& komi, const std::string& encoding) {
  ReadOptions options;
  if (!rules.empty()) options.rules = parse_rules_option(rules);
  if (!komi.empty()) {
    options.komi = go::Amount::parse(komi);
    if (!options.komi) throw UsageError("--komi: \"" + komi + "\" is not a number of points, such as 6.5");
    options.komi = given_komi(*options.komi);
  }
  if (!encoding.empty()) {
    options.encoding = text::resolve_encoding(encoding).value_or("");
    if (options.encoding.empty())
      throw UsageError("--encoding: \"" + encoding +
                       "\" is unknown; some names are GBK, Big5, CP932, CP949 and CP1250");
  }
  return options;
}

}  // namespace sgfkit::tools
