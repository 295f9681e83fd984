// What SGF says about each property: where it may stand, and what its values look like.
#pragma once

#include <cstdint>

#include "sgf/syntax/tree.h"

namespace sgfkit::sgf {

enum class PropertyScope : std::uint8_t { Anywhere, Root, GameInfo, Setup, Move };

enum class ValueType : std::uint8_t {
  Unknown,  ///< A private property: any number of values, of any form.
  None,
  Number,
  Real,
  Seconds,   ///< A Real that people also write as "2h4m".
  Emphasis,  ///< 1 or 2.
  Color,
  Text,
  Comment,  ///< A Text of which several can be joined.
  Date,
  Result,
  Size,
  Application,  ///< "name:version"
  Figure,
  Move,
  Points,
  PointsOrNone,
  Labels,
  Lines,
};

/// Properties of one group exclude each other: within a node or, if they have points, on a point.
enum class ExclusiveGroup : std::uint8_t {
  None,
  Stones,
  Marks,
  Territory,
  Labels,
  Dimmed,
  Position,
  MoveValue
};

struct PropertyType {
  PropertyScope scope = PropertyScope::Anywhere;
  ValueType value = ValueType::Unknown;
  ExclusiveGroup group = ExclusiveGroup::None;
};

/// Of FF[4] for Go, and of the older properties that readers still know.
PropertyType property_type(syntax::Key key);

/// Also in an old file's long form, as "PlayerBlack" for "PB".
bool has_name(const syntax::Tree& tree, const syntax::Value& value, std::string_view name);

}  // namespace sgfkit::sgf
