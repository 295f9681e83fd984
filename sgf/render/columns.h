// A table as typed columns, laid out as Arrow has them.
#pragma once

#include <unordered_map>

#include "sgf/render/table.h"

namespace sgfkit::sgf {

/// One row in Format::Cells.
void append_cells(const Row& row, std::string& out);

struct TypedColumn {
  std::string name;
  Datum::Type type = Datum::Type::Unknown;  ///< It stays so only without any value.
  std::vector<std::uint8_t> is_known{};     ///< For each row.

  /// A byte for each Flag, and eight for each Integer or Real. For Text, four that choose among `texts`.
  std::string values{};
  std::vector<std::string> texts{};  ///< UTF-8, each once.
};

class Columns {
 public:
  /// Takes whole rows. The very first has the names.
  void add(std::string_view cells);

  std::vector<TypedColumn> finish() &&;

 private:
  struct Growing : TypedColumn {
    std::unordered_map<std::string, std::int32_t> ids{};
    Datum::Type announced{};  // by the header, for a column without any value
    std::string last{};
    std::int32_t last_id = -1;

    void add(Datum::Type given, bool is_null, std::string_view text);
    void widen(Datum::Type wider);
  };

  std::vector<Growing> columns_;
};

}  // namespace sgfkit::sgf
