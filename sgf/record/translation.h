// What a header value means, where that is not what SGF's own form would say.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct Translation {
  enum class Kind : std::uint8_t {
    Exact,    ///< `text` says the same in standard form, and a repair writes it.
    Partial,  ///< `text` is what can be said in standard form, and the record keeps its own words.
    Unknown,  ///< `text` is what was left over.
  };

  std::string text;
  std::string_view reason{};
  Kind kind = Kind::Exact;
  bool in_stones = false;
  Severity severity = Severity::Note;
  Code code = Code::Dialect;

  static Translation unknown(std::string left_over) { return {std::move(left_over), "", Kind::Unknown}; }
};

using MaybeTranslation = std::optional<Translation>;

/// Reports a translation of a field that has a value, adds its repair, and lets the header say so.
void adopt(Field field, Translation translation, Record& record);

}  // namespace sgfkit::sgf
