#include "sgf/analysis/filter/aliases.h"

#include <fmt/core.h>

#include "sgf/text/csv.h"
#include "sgf/text/fold.h"

namespace sgfkit::sgf {

bool Aliases::add(std::string_view spelling, const std::string& name) {
  if (names_.emplace(text::fold(spelling), name).first->second != name) return false;
  entries_.emplace_back(spelling, name);
  return true;
}

std::string_view Aliases::resolve(std::string_view spelling) const {
  if (names_.empty()) return spelling;
  const auto found = names_.find(text::fold(spelling));
  return found == names_.end() ? spelling : found->second;
}

std::string Aliases::person(const Record& record, go::Color color) const {
  const std::string_view name = player(record, color);
  if (record.name_marks[color].empty()) return std::string(name);
  const std::string marked = std::string(record.player(color)) + record.name_marks[color];
  return std::string(resolve(marked) != marked || name == record.player(color) ? resolve(marked) : name);
}

Aliases read_aliases(const TextFile& file) {
  Aliases aliases;
  for (CsvRow& row : read_csv(file)) {
    std::erase(row.cells, "");
    for (std::string& cell : row.cells) cell = std::string(unguarded(cell));
    for (const std::string& spelling : row.cells) {
      if (aliases.add(spelling, row.cells.front())) continue;
      throw InputError(fmt::format("{}:{}: \"{}\" already stands for {}", file.name, row.line, spelling,
                                   aliases.resolve(spelling)));
    }
  }
  return aliases;
}

}  // namespace sgfkit::sgf
