#include "sgf/record/properties.h"

#include <array>
#include <unordered_map>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kTypes = [] {
  using enum ValueType;
  return std::to_array<std::pair<std::string_view, PropertyType>>({
      {"FF GM ST", {PropertyScope::Root, Number}},
      {"CA", {PropertyScope::Root, Text}},
      {"SZ", {PropertyScope::Root, Size}},
      {"AP", {PropertyScope::Root, Application}},
      {"AN BR BT CP EV GN ID ON OT PB PC PW RO RU SO US WR WT", {PropertyScope::GameInfo, Text}},
      {"GC", {PropertyScope::GameInfo, Comment}},
      {"HA BS WS KI", {PropertyScope::GameInfo, Number}},
      {"KM", {PropertyScope::GameInfo, Real}},
      {"TM", {PropertyScope::GameInfo, Seconds}},
      {"DT", {PropertyScope::GameInfo, Date}},
      {"RE", {PropertyScope::GameInfo, Result}},
      {"AB AW AE", {PropertyScope::Setup, Points, ExclusiveGroup::Stones}},
      {"PL", {PropertyScope::Setup, Color}},
      {"B W", {PropertyScope::Move, Move}},
      {"BL WL", {PropertyScope::Move, Seconds}},
      {"MN OB OW", {PropertyScope::Move, Number}},
      {"KO", {PropertyScope::Move, None}},
      {"DO IT", {PropertyScope::Move, None, ExclusiveGroup::MoveValue}},
      {"BM TE", {PropertyScope::Move, Emphasis, ExclusiveGroup::MoveValue}},
      {"DM GB GW UC", {PropertyScope::Anywhere, Emphasis, ExclusiveGroup::Position}},
      {"HO CH SI", {PropertyScope::Anywhere, Emphasis}},
      {"C", {PropertyScope::Anywhere, Comment}},
      {"N", {PropertyScope::Anywhere, Text}},
      {"PM TC OM EL", {PropertyScope::Anywhere, Number}},
      {"V OP OV", {PropertyScope::Anywhere, Real}},
      {"FG", {PropertyScope::Anywhere, Figure}},
      {"CR MA SL SQ TR", {PropertyScope::Anywhere, Points, ExclusiveGroup::Marks}},
      {"TB TW", {PropertyScope::Anywhere, Points, ExclusiveGroup::Territory}},
      {"RG SC SE L M", {PropertyScope::Anywhere, Points}},
      {"DD", {PropertyScope::Anywhere, PointsOrNone, ExclusiveGroup::Dimmed}},
      {"VW", {PropertyScope::Anywhere, PointsOrNone}},
      {"LB", {PropertyScope::Anywhere, Labels, ExclusiveGroup::Labels}},
      {"AR LN", {PropertyScope::Anywhere, Lines}},
  });
}();

}  // namespace

PropertyType property_type(syntax::Key key) {
  static const auto kByKey = [] {
    std::unordered_map<syntax::Key, PropertyType> types;
    for (const auto& [names, type] : kTypes) {
      for (const std::string_view name : text::split(names, ' ')) types[syntax::key(name)] = type;
    }
    return types;
  }();
  const auto found = kByKey.find(key);
  return found == kByKey.end() ? PropertyType() : found->second;
}

bool has_name(const syntax::Tree& tree, const syntax::Value& value, std::string_view name) {
  return value.key == syntax::key(name) &&
         (value.key != syntax::kLongName || syntax::short_name(tree.name_of({&value, 1})) == name);
}

}  // namespace sgfkit::sgf
