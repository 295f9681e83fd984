#include "sgf/analysis/merging/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "sgf/document/coordinates.h"
#include "sgf/document/originals.h"
#include "sgf/record/properties.h"

namespace sgfkit::sgf {
namespace {

PropertyType type_of(std::string_view name) { return property_type(syntax::key(name)); }

std::vector<std::string> single_points(const std::vector<std::string>& values) {
  std::set<std::string> points;
  for (const std::string& value : values) {
    const std::optional<Rectangle> area = parse_rectangle(value);
    if (!area) points.insert(value);
    for (int index = 0; area && index < area->area(); ++index) {
      const int width = area->last.x - area->first.x + 1;
      points.insert(to_sgf(go::Point(area->first.x + index % width, area->first.y + index / width)));
    }
  }
  return {points.begin(), points.end()};
}

std::vector<std::string> values_of(const Node& node, std::string_view name) {
  std::vector<std::string> values = node.texts(name);
  const ValueType type = type_of(name).value;
  const bool may_be_empty = type == ValueType::Move || type == ValueType::None || type == ValueType::Figure ||
                            type == ValueType::PointsOrNone;
  if (!may_be_empty)
    std::erase_if(values, [](const std::string& value) { return text::trim(value).empty(); });
  return type == ValueType::Points || type == ValueType::PointsOrNone ? single_points(values) : values;
}

void swap_colors(NodeValue& value) {
  constexpr auto kPairs =
      std::to_array<std::string_view>({"B", "W", "AB", "AW", "TB", "TW", "BL", "WL", "OB", "OW", "GB", "GW"});
  value.name = counterpart(kPairs, value.name);
  for (std::string& each : value.values) {
    const bool names_color = value.name == "PL" || (value.name == "XF" && text::peek(each, 1) == ':');
    if (names_color) each.front() = each.front() == 'B' ? 'W' : 'B';
    if (value.name == "V")
      each = each.starts_with('-') ? each.substr(1) : '-' + each.substr(each.starts_with('+') ? 1 : 0);
    if (const std::size_t colon = each.find(':'); value.name == "XP" && colon != text::kNowhere)
      each = each.substr(colon + 1) + ':' + each.substr(0, colon);
  }
}

/// A comment without regard to where a program has broken its lines.
struct Words {
  explicit Words(std::string_view comment) {
    for (const char c : comment) {
      if (!text::is_space(c) || spaced.back() != ' ') spaced += text::is_space(c) ? ' ' : c;
      if (c == '\n') line_ends.insert(spaced.size() - 1);
    }
    if (spaced.back() != ' ') spaced += ' ';
    line_ends.insert(spaced.size() - 1);
  }

  /// As whole lines. A part of a sentence may say the opposite of it.
  bool contains(const Words& other) const {
    return std::ranges::any_of(line_ends, [&](std::size_t start) {
      return line_ends.contains(start + other.spaced.size() - 1) &&
             std::string_view(spaced).substr(start).starts_with(other.spaced);
    });
  }

  std::string spaced = " ";
  std::set<std::size_t> line_ends{0};
};

void merge_comment(const std::string& name, const std::string& comment, std::span<Node* const> nodes,
                   Node& target, Contribution& contribution) {
  const Words words(comment);
  if (std::ranges::any_of(
          nodes, [&](const Node* node) { return Words(node->text(name).value_or("")).contains(words); }))
    return;
  const std::string own = target.text(name).value_or("");
  target.set(name, words.contains(Words(own)) ? comment : own + "\n\n" + comment);
  ++contribution.comments;
}

void add_to_history(const std::vector<std::string>& entries, std::span<Node* const> nodes, Node& target) {
  if (entries.empty()) return;
  std::set<std::string> known;
  for (const Node* node : nodes) {
    const std::vector<std::string> own = node->texts(Originals::kName);
    for (const std::vector<std::string>& some : {own, carried_over(own)})
      known.insert(some.begin(), some.end());
  }
  for (const std::string& entry : entries) {
    if (known.insert(entry).second) target.add(Originals::kName, entry);
  }
}

// A point has at most one mark, and one label.
void merge_marks(const NodeValue& value, std::span<Node* const> nodes, Node& target, int move,
                 Contribution& contribution) {
  const PropertyType type = type_of(value.name);
  const auto place = [&](const std::string& mark) {
    return type.value == ValueType::Labels ? mark.substr(0, 2) : mark;
  };
  std::map<std::string, std::string> taken;  // by its place, each with its property
  std::set<std::string> known;
  for (const Node* node : nodes) {
    for (const std::string& name : node->names()) {
      if (name != value.name && (type.group == ExclusiveGroup::None || type_of(name).group != type.group))
        continue;
      for (const std::string& mark : values_of(*node, name)) {
        known.insert(syntax::property(name, mark));
        if (node == &target) taken[place(mark)] = syntax::property(name, mark);
      }
    }
  }
  std::vector<std::string> history;
  for (const std::string& mark : value.values) {
    const std::string whole = syntax::property(value.name, mark);
    if (known.contains(whole)) continue;
    if (const auto [other, is_free] = taken.try_emplace(place(mark), whole); !is_free) {
      contribution.conflicts.push_back({value.name, move, other->second, whole});
      history.push_back(history_entry({value.name, {mark}}));
      continue;
    }
    target.add(value.name, mark);
    ++contribution.marks;
  }
  add_to_history(history, nodes, target);
}

void merge_whole(const NodeValue& value, std::span<Node* const> nodes, Node& target, int move,
                 Contribution& contribution) {
  if (std::ranges::any_of(nodes,
                          [&](const Node* node) { return values_of(*node, value.name) == value.values; }))
    return;
  const ExclusiveGroup group = type_of(value.name).group;
  const bool excludes = group == ExclusiveGroup::Position || group == ExclusiveGroup::MoveValue;
  for (const std::string& name : target.names()) {
    const std::vector<std::string> own = values_of(target, name);
    if (own.empty() || (name != value.name && !(excludes && type_of(name).group == group))) continue;
    contribution.conflicts.push_back({value.name, move, syntax::property(name, describe_values(own)),
                                      syntax::property(value.name, describe_values(value.values))});
    if (!text::is_one_of(name, {"BL", "WL", "OB", "OW"}))
      add_to_history({history_entry(value)}, nodes, target);
    return;
  }
  target.set_all(value.name, value.values);
  ++(value.name == "N" ? contribution.comments : contribution.marks);
}

}  // namespace

std::vector<NodeValue> read_values(const Node& node, bool swaps_colors) {
  std::vector<NodeValue> all;
  for (const std::string& name : node.names()) {
    NodeValue value{name, values_of(node, name)};
    if (value.values.empty()) continue;
    if (swaps_colors) swap_colors(value);
    all.push_back(std::move(value));
  }
  return all;
}

std::string counterpart(std::span<const std::string_view> pairs, std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(pairs, name) - pairs.begin());
  return std::string(index < pairs.size() ? pairs[index ^ 1U] : name);
}

bool is_header(std::string_view name, bool in_root) {
  const PropertyType type = type_of(name);
  return type.scope == PropertyScope::Root || type.scope == PropertyScope::GameInfo ||
         (in_root && type.value == ValueType::Unknown && !is_of_count(name));
}

bool changes_board(std::string_view name) { return text::is_one_of(name, {"B", "W", "AB", "AW", "AE"}); }

bool is_of_count(std::string_view name) { return text::is_one_of(name, {"TB", "TW", "XF", "XP"}); }

std::string describe_values(const std::vector<std::string>& values) {
  return fmt::format("{}", fmt::join(values, " "));
}

std::string history_entry(const NodeValue& value) {
  std::string property = value.name;
  for (const std::string& each : value.values) property += '[' + syntax::escape(each) + ']';
  return Original{Original::Kind::Copy, property}.to_string();
}

std::vector<std::string> carried_over(const std::vector<std::string>& entries) {
  using enum Original::Kind;
  constexpr std::array kCarried{Text, Invalid, Misplaced, Source, Copy};
  std::vector<std::string> carried;
  for (const std::string& entry : entries) {
    const Original original = Original::parse(entry);
    const ExclusiveGroup group = original.kind == Value ? type_of(original.name).group : ExclusiveGroup::None;
    if (original.kind == Repeated) carried.push_back(Original{Copy, original.text}.to_string());
    if (group == ExclusiveGroup::Marks || group == ExclusiveGroup::Labels)
      carried.push_back(history_entry({original.name, {original.text}}));
    if (std::ranges::count(kCarried, original.kind) > 0) carried.push_back(entry);
  }
  return carried;
}

void merge_value(const NodeValue& value, std::span<Node* const> nodes, Node& target, int move,
                 Contribution& contribution) {
  const PropertyType type = type_of(value.name);
  if (value.name == Originals::kName) {
    add_to_history(carried_over(value.values), nodes, target);
  } else if (type.value == ValueType::Comment) {
    for (const std::string& comment : value.values)
      merge_comment(value.name, comment, nodes, target, contribution);
  } else if (type.group == ExclusiveGroup::Marks || type.value == ValueType::Labels ||
             type.value == ValueType::Lines) {
    merge_marks(value, nodes, target, move, contribution);
  } else {
    merge_whole(value, nodes, target, move, contribution);
  }
}

}  // namespace sgfkit::sgf
