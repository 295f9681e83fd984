#include "tools/flags/option.h"

#include <fmt/format.h>

#include "sgf/text/strings.h"
#include "tools/flags/spelling.h"

namespace sgfkit::tools {

void Option::assign(std::string_view value) const {
  const auto checked = [&](std::string_view word) {
    return choices.empty() ? std::string(word) : resolve_choice(name(), word, choices);
  };
  const auto set = [&]<typename Kind>(Kind to) {
    if constexpr (std::is_same_v<Kind, bool*>) {
      *to = text::is_one_of(text::lower(value), {"yes", "true", "1"});
      if (!*to && !text::is_one_of(text::lower(value), {"no", "false", "0"}))
        throw UsageError(fmt::format("{}: \"{}\" is neither yes nor no", name(), value));
    } else if constexpr (std::is_same_v<Kind, std::string*>) {
      *to = checked(value);
    } else if constexpr (std::is_same_v<Kind, Repeated>) {
      to.values->push_back(checked(value));
    } else if constexpr (std::is_same_v<Kind, std::vector<std::string>*>) {
      for (const std::string_view each : text::split(value, ',')) to->push_back(checked(text::trim(each)));
    } else {
      const auto number = text::to_number<std::remove_pointer_t<Kind>>(value);
      if (!number || value.starts_with('-'))
        throw UsageError(fmt::format("{}: \"{}\" is not a whole number", name(), value));
      *to = *number;
    }
  };
  std::visit(set, target);
}

void apply_settings(const Settings& settings, std::span<const Option> options) {
  const auto is_given = []<typename Kind>(Kind target) {
    if constexpr (std::is_same_v<Kind, Option::Repeated>) {
      return !target.values->empty();
    } else {
      return *target != std::remove_pointer_t<Kind>();
    }
  };
  for (const Option& option : options) {
    const auto found = settings.find(std::string(option.names));
    if (found != settings.end() && !text::trim(found->second).empty() && !std::visit(is_given, option.target))
      option.assign(text::trim(found->second));
  }
}

}  // namespace sgfkit::tools
