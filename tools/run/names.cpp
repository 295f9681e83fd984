#include "tools/run/names.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <memory>

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"
#include "tools/cli/command.h"
#include "tools/files/csv.h"

namespace sgfkit::tools {

std::string fold(std::string_view utf8) {
  if (text::is_ascii(utf8)) return text::lower(utf8);
  utf8proc_uint8_t* folded = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                             std::ssize(utf8), &folded, options);
  const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
  return size < 0 ? std::string(utf8) : std::string(folded, folded + size);
}

void Aliases::load(const std::string& path) {
  for (CsvRow& row : read_csv(path)) {
    std::erase(row.cells, "");
    for (const std::string& spelling : row.cells) {
      if (add(spelling, row.cells.front())) continue;
      throw InputError(
          fmt::format("{}:{}: \"{}\" already stands for {}", path, row.line, spelling, resolve(spelling)));
    }
  }
}

bool Aliases::add(std::string_view spelling, const std::string& name) {
  return names_.emplace(fold(spelling), name).first->second == name;
}

std::string_view Aliases::resolve(std::string_view spelling) const {
  if (names_.empty()) return spelling;
  const auto found = names_.find(fold(spelling));
  return found == names_.end() ? spelling : found->second;
}

}  // namespace sgfkit::tools
