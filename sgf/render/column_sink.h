// A table as typed columns, laid out as Arrow has them.
#pragma once

#include <unordered_map>

#include "sgf/render/sink.h"

namespace sgfkit::sgf {

struct TypedColumn {
  std::string name;
  Datum::Type type = Datum::Type::Unknown;  ///< It stays so only without any value.
  std::vector<std::uint8_t> is_known{};     ///< For each row.

  /// A byte for each Flag, and eight for each Integer or Real. For Text, four that choose among `texts`.
  std::string values{};
  std::vector<std::string> texts{};  ///< UTF-8, each once.
};

/// Takes the rows that CSV would have.
class ColumnSink : public Sink {
 public:
  ColumnSink() : Sink(Format::Csv) {}

  bool is_typed() const override { return true; }
  void add_header(const Row& sample) override;
  void add_row(const Row& row) override;
  std::unique_ptr<Sink> for_batch() const override { return std::make_unique<ColumnSink>(); }
  void add_batch(Sink& batch) override;

  std::vector<TypedColumn> finish();

 private:
  struct Growing : TypedColumn {
    std::unordered_map<std::string, std::int32_t> ids{};
    Datum::Type announced{};  // by the header, for a column without any value
    std::string last{};
    std::int32_t last_id = -1;

    void add(Datum::Type given, bool is_null, std::string_view text);
    void append(Growing& later);
    std::int32_t id_of(std::string_view text);
    void widen(Datum::Type wider);
  };

  std::vector<Growing> columns_;
};

}  // namespace sgfkit::sgf
