#include "tools/stats/grouping.h"

#include <algorithm>

#include "tools/output/text.h"
#include "tools/search/opening_tree.h"

namespace sgfkit::tools {
namespace {

using go::Color;

/// A game as one of its players sees it; as Black does, for keys without sides.
struct View {
  const sgf::Record& record;
  const Filter& filter;
  Color side;

  std::optional<sgf::Rank> rank(Color color) const { return sgf::Rank::parse(record.rank_text(color)); }
  Datum year(int step) const {
    return record.info.date ? Datum(record.info.date->year / step * step) : Datum();
  }
};

// Amateur and professional ranks are no scale together.
Datum rank_difference(const View& view) {
  const std::optional<sgf::Rank> own = view.rank(view.side);
  const std::optional<sgf::Rank> other = view.rank(opponent(view.side));
  if (!own || !other || (own->kind == sgf::Rank::Kind::Pro) != (other->kind == sgf::Rank::Kind::Pro))
    return {};
  return own->level() - other->level();
}

struct Key {
  std::string_view name;
  Datum (*value)(const View&);
  bool has_sides = false;
};

constexpr auto kKeys = std::to_array<Key>({
    {"year", [](const View& view) { return view.year(1); }},
    {"decade", [](const View& view) { return view.year(10); }},
    {"komi", [](const View& view) { return Datum(view.record.info.komi); }},
    {"handicap", [](const View& view) { return Datum(view.record.info.handicap); }},
    {"rank", [](const View& view) { return Datum(view.rank(view.side)); }},
    {"rank-difference", rank_difference},
    {"rules", [](const View& view) { return Datum(go::to_string(view.record.info.rules)); }},
    {"size", [](const View& view) { return Datum(size_name(view.record.info.size)); }},
    {"event", [](const View& view) { return Datum(view.record.header.text(sgf::Field::Event)); }},
    {"opening", [](const View& view) { return Datum(name_opening(view.record.game)); }},
    {"player", [](const View& view) { return Datum(view.filter.player(view.record, view.side)); }, true},
    {"opponent", [](const View& view) { return Datum(view.filter.player(view.record, opponent(view.side))); },
     true},
    {"color", [](const View& view) { return Datum(view.side == Color::Black ? "black" : "white"); }, true},
});

std::tuple<bool, std::int64_t, std::string_view> order(std::string_view key, const Datum& value) {
  std::int64_t number = 0;
  if (value.kind == Datum::Kind::Literal)
    number = go::Amount::parse(value.text).value_or(go::Amount()).hundredths();
  if (key == "rank") number = sgf::Rank::parse(value.text).value_or(sgf::Rank()).level();
  if (key == "size") number = static_cast<std::int64_t>(value.text.size());
  return {value.kind == Datum::Kind::Null, number, value.text};
}

}  // namespace

std::vector<std::string> key_names() {
  std::vector<std::string> names;
  names.reserve(kKeys.size());
  for (const Key& key : kKeys) names.emplace_back(key.name);
  return names;
}

Grouping::Grouping(std::vector<std::string> keys) : keys_(std::move(keys)) {
  if (keys_.size() > 2 || (keys_.size() == 2 && keys_[0] == keys_[1]))
    throw UsageError("--by takes one key, or two that differ");
  for (const std::string& name : keys_) {
    indices_.push_back(static_cast<std::size_t>(std::ranges::find(kKeys, name, &Key::name) - kKeys.begin()));
    has_sides_ |= kKeys.at(indices_.back()).has_sides;
  }
}

std::vector<Membership> Grouping::groups_of(const sgf::Record& record, const Filter& filter) const {
  std::vector<Membership> groups;
  for (const Color side : std::span(go::kPlayers).first(has_sides_ ? 2 : 1)) {
    Membership& group = groups.emplace_back(Membership{{}, has_sides_ ? side : Color::None});
    for (const std::size_t index : indices_) group.key.push_back(kKeys[index].value({record, filter, side}));
  }
  return groups;
}

bool Grouping::precedes(const GroupKey& one, const GroupKey& other) const {
  for (std::size_t index = 0; index < keys_.size(); ++index) {
    if (one[index] != other[index])
      return order(keys_[index], one[index]) < order(keys_[index], other[index]);
  }
  return false;
}

}  // namespace sgfkit::tools
