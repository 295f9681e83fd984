// The game-information properties of a tree, as text.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "sgf/syntax/tree.h"

namespace sgfkit::sgf {

enum class Field : std::uint8_t {
  GameType,
  Format,
  Charset,
  Application,
  Size,
  Komi,
  Handicap,
  Rules,
  Result,
  Date,
  Time,
  Black,
  White,
  BlackRank,
  WhiteRank,
  Event,
  Round,
  Place,

};

inline constexpr std::size_t kFieldCount = static_cast<std::size_t>(Field::Place) + 1;

/// "KM" for Field::Komi.
std::string_view property_name(Field field);

std::optional<Field> find_field(std::string_view property);

class Header {
 public:
  /// Takes each field's first value along the main line that is not blank. Refers to `tree` from then on.
  void collect(const syntax::Tree& tree);

  /// Lets a value of another property stand for a field.
  void assign(Field field, const syntax::Value& value);

  /// Changes what a field is taken to say.
  void rewrite(Field field, std::string text);

  /// The same for a text that outlives the header's use.
  void borrow(Field field, std::string_view text) { slots_[static_cast<std::size_t>(field)].text = text; }

  /// Unescaped and trimmed; empty where the record is silent.
  std::string_view text(Field field) const { return slot(field).text; }

  /// Where the field stands, blank or not; null if nowhere.
  const syntax::Value* value(Field field) const { return slot(field).value; }

  /// Where a message about the field should point.
  syntax::Offset offset(Field field) const;

  /// The first value of any property along the main line, or null.
  const syntax::Value* find(syntax::Key key) const;

 private:
  struct Slot {
    const syntax::Value* value = nullptr;
    std::string_view text;
  };

  const Slot& slot(Field field) const { return slots_[static_cast<std::size_t>(field)]; }

  const syntax::Tree* tree_ = nullptr;
  std::array<Slot, kFieldCount> slots_;
  std::array<std::string, kFieldCount> rewritten_;
};

}  // namespace sgfkit::sgf
