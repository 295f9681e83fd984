#include "sgf/analysis/filter/aliases.h"

#include "sgf/text/fold.h"

namespace sgfkit::sgf {

bool Aliases::add(std::string_view spelling, const std::string& name) {
  return names_.emplace(text::fold(spelling), name).first->second == name;
}

std::string_view Aliases::resolve(std::string_view spelling) const {
  if (names_.empty()) return spelling;
  const auto found = names_.find(text::fold(spelling));
  return found == names_.end() ? spelling : found->second;
}

}  // namespace sgfkit::sgf
