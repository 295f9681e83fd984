#include "sgf/record/properties.h"

#include <array>
#include <unordered_map>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kTypes = [] {
  using enum ValueType;
  return std::to_array<std::pair<std::string_view, PropertyType>>({
      {"FF GM ST", {Place::Root, Number}},
      {"CA", {Place::Root, Text}},
      {"SZ", {Place::Root, Size}},
      {"AP", {Place::Root, Application}},
      {"AN BR BT CP EV GN ID ON OT PB PC PW RO RU SO US WR WT", {Place::GameInfo, Text}},
      {"GC", {Place::GameInfo, Comment}},
      {"HA BS WS KI", {Place::GameInfo, Number}},
      {"KM", {Place::GameInfo, Real}},
      {"TM", {Place::GameInfo, Seconds}},
      {"DT", {Place::GameInfo, Date}},
      {"RE", {Place::GameInfo, Result}},
      {"AB AW AE", {Place::Setup, Points, Rivals::Stones}},
      {"PL", {Place::Setup, Color}},
      {"B W", {Place::Move, Move}},
      {"BL WL", {Place::Move, Seconds}},
      {"MN OB OW", {Place::Move, Number}},
      {"KO", {Place::Move, None}},
      {"DO IT", {Place::Move, None, Rivals::MoveValue}},
      {"BM TE", {Place::Move, Emphasis, Rivals::MoveValue}},
      {"DM GB GW UC", {Place::Anywhere, Emphasis, Rivals::Position}},
      {"HO CH SI", {Place::Anywhere, Emphasis}},
      {"C", {Place::Anywhere, Comment}},
      {"N", {Place::Anywhere, Text}},
      {"PM TC OM EL", {Place::Anywhere, Number}},
      {"V OP OV", {Place::Anywhere, Real}},
      {"FG", {Place::Anywhere, Figure}},
      {"CR MA SL SQ TR", {Place::Anywhere, Points, Rivals::Marks}},
      {"TB TW", {Place::Anywhere, Points, Rivals::Territory}},
      {"RG SC SE L M", {Place::Anywhere, Points}},
      {"DD", {Place::Anywhere, PointsOrNone, Rivals::Dimmed}},
      {"VW", {Place::Anywhere, PointsOrNone}},
      {"LB", {Place::Anywhere, Labels, Rivals::Labels}},
      {"AR LN", {Place::Anywhere, Lines}},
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

}  // namespace sgfkit::sgf
