#include <algorithm>
#include <array>
#include <bitset>

#include "sgf/record/nodes.h"
#include "sgf/record/phrases/phrases.h"
#include "sgf/record/properties.h"
#include "sgf/record/repair_steps.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Property = std::span<const syntax::Value>;
using MaybeText = std::optional<std::string>;

bool is_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && std::ranges::all_of(text, text::is_digit);
}

MaybeText as_real(std::string_view text) {
  const std::size_t point = text.find('.');
  const std::string_view decimals = point == text::kNowhere ? "0" : text.substr(point + 1);
  if (is_number(text.substr(0, point)) && is_number(decimals) && text::is_digit(decimals.front()))
    return std::string(text);
  const std::optional<go::Amount> amount = go::Amount::parse(text);
  return amount ? MaybeText(amount->to_string()) : std::nullopt;
}

MaybeText as_seconds(std::string_view text) {
  if (MaybeText real = as_real(text)) return real;
  const std::optional<std::int64_t> seconds = read_duration(text);
  return seconds ? MaybeText(std::to_string(*seconds)) : std::nullopt;
}

MaybeText as_color(std::string_view text) {
  const char initial = text::to_upper(text::peek(text, 0));
  if (initial == 'B' || initial == '1') return "B";
  return initial == 'W' || initial == '2' ? MaybeText("W") : std::nullopt;
}

MaybeText as_dates(std::string_view text) {
  std::string list(text);
  std::erase_if(list, text::is_space);
  return parse_date_list(text) && parse_date_list(list) ? MaybeText(list) : std::nullopt;
}

MaybeText as_result(std::string_view text) {
  const std::optional<Result> result = Result::parse(text);
  if (!result) return text == "?" ? MaybeText(text) : std::nullopt;
  return result->kind == Result::Kind::Points && as_real(text.substr(2)) != text.substr(2)
             ? result->to_string()
             : std::string(text);
}

MaybeText as_size(std::string_view text) {
  const std::size_t colon = text.find(':');
  return std::string(text.substr(0, colon) == text.substr(colon + 1) ? text.substr(0, colon) : text);
}

std::size_t find_colon(std::string_view raw) {
  for (std::size_t at = 0; at < raw.size(); at += raw[at] == '\\' ? 2U : 1U) {
    if (raw[at] == ':') return at;
  }
  return text::kNowhere;
}

/// A single value in the form that its type asks for; empty if it has none.
MaybeText conform(ValueType type, std::string_view raw) {
  const std::string plain = syntax::simple_text(raw);
  const std::string_view text = text::trim(plain);
  switch (type) {
    case ValueType::None: return text.empty() ? MaybeText("") : std::nullopt;
    case ValueType::Number: return is_number(text) ? MaybeText(text) : std::nullopt;
    case ValueType::Real: return as_real(text);
    case ValueType::Seconds: return as_seconds(text);
    case ValueType::Emphasis:
      return text.empty() ? MaybeText("1") : text == "1" || text == "2" ? MaybeText(text) : std::nullopt;
    case ValueType::Color: return as_color(text);
    case ValueType::Date: return as_dates(text);
    case ValueType::Result: return as_result(text);
    case ValueType::Size: return as_size(text);
    case ValueType::Application:
      if (text.empty() || text == ":") return std::nullopt;
      return std::string(raw) + (find_colon(raw) == text::kNowhere ? ":" : "");
    case ValueType::Figure:
      if (text.empty()) return "";
      return (text::contains(raw, ":") && is_number(raw.substr(0, raw.find(':'))) ? "" : "0:") +
             std::string(raw);
    default: return std::string(raw);
  }
}

/// Goes through the properties of one node.
class Conformer {
 public:
  Conformer(const Record& record, std::vector<Edit>& edits)
      : tree_(record.tree), size_(record.info.size), edits_(edits) {}

  void run(std::size_t node) {
    const std::span<const syntax::Value> values = tree_.values_of(node);
    has_move_ = std::ranges::any_of(
        values, [](const syntax::Value& value) { return mover(value.key) != go::Color::None; });
    for (Points& points : taken_) points.reset();
    std::vector<Property> properties = tree_.properties_of(node);
    // Of two setups on one point the later counts.
    const auto sets_up = [](Property property) { return is_setup(property.front().key); };
    std::reverse(properties.begin(), std::stable_partition(properties.begin(), properties.end(), sets_up));
    for (const Property property : properties) conform_property(property);
  }

 private:
  using Points = std::bitset<std::size_t{go::kMaxLines} * go::kMaxLines>;

  void conform_property(Property property) {
    const std::string_view name = tree_.name_of(property);
    const PropertyType type = property_type(property.front().key);
    if (!std::ranges::all_of(name, text::is_upper)) return replace(property, "", true);
    if (type.value == ValueType::Unknown || type.value == ValueType::Move) return;

    loses_something_ = false;
    const std::string values =
        type.value >= ValueType::Points ? conform_list(property, type) : conform_single(property, type);
    std::string before;
    for (const syntax::Value& value : property) before += bracketed(tree_.raw(value.span));
    if (values != before)
      replace(property, values.empty() ? "" : std::string(name) + values, loses_something_);
  }

  static std::string bracketed(std::string_view raw) { return '[' + std::string(raw) + ']'; }

  void replace(Property property, std::string replacement, bool keeps_original) {
    const std::string name(tree_.name_of(property));
    // As "KM:much", where that says it all.
    const Original original =
        property.size() == 1 && std::ranges::all_of(name, text::is_upper)
            ? Original{Original::Kind::Value, syntax::simple_text(tree_.raw(property.front().span)), name}
            : Original{Original::Kind::Invalid, std::string(tree_.raw(extent(property)))};
    edits_.push_back(
        {extent(property), std::move(replacement), keeps_original ? std::optional(original) : std::nullopt});
  }

  std::string conform_single(Property property, PropertyType type) {
    std::string raw;
    for (const syntax::Value& value : property) {
      const std::string_view next = tree_.raw(value.span);
      if (text::trim(raw).empty()) {
        raw = next;
      } else if (type.value == ValueType::Comment) {
        raw.append("\n").append(next);
      } else {
        loses_something_ |= !next.empty();
      }
    }
    const bool judges_a_move =
        type.group == ExclusiveGroup::MoveValue || property.front().key == syntax::key("KO");
    const MaybeText conformed = judges_a_move && !has_move_ ? std::nullopt : conform(type.value, raw);
    // What a header says in words that were not understood is still all that is known of it.
    if (!conformed && type.scope == PropertyScope::GameInfo && find_field(tree_.name_of(property)) &&
        !text::trim(raw).empty())
      return bracketed(raw);
    if (!conformed || !claim(type.group, {})) {
      loses_something_ |= !text::trim(raw).empty() || type.value == ValueType::None || conformed;
      return "";
    }
    loses_something_ |= !text::contains(*conformed, text::trim(raw));
    return bracketed(*conformed);
  }

  std::string conform_list(Property property, PropertyType type) {
    std::string values;
    for (const syntax::Value& value : property) {
      const std::string_view raw = tree_.raw(value.span);
      if (text::trim(raw).empty()) continue;
      const std::string kept = type.value == ValueType::Labels  ? conform_label(raw)
                               : type.value == ValueType::Lines ? conform_line(raw)
                                                                : conform_points(text::trim(raw), type.group);
      loses_something_ |= kept != bracketed(text::trim(raw)) && kept != bracketed(raw);
      values += kept;
    }
    return values.empty() && type.value == ValueType::PointsOrNone && !loses_something_ ? "[]" : values;
  }

  bool is_on_board(std::string_view text) const {
    return size_.contains(parse_point(text).value_or(go::kPass));
  }

  std::string conform_label(std::string_view raw) {
    const bool is_label =
        is_on_board(raw.substr(0, 2)) && text::peek(raw, 2) == ':' && !text::trim(raw.substr(3)).empty();
    return is_label && claim(ExclusiveGroup::Labels, {line_of(raw[0]), line_of(raw[1])}) ? bracketed(raw)
                                                                                         : "";
  }

  std::string conform_line(std::string_view raw) const {
    const bool is_line =
        raw.size() == 5 && raw[2] == ':' && is_on_board(raw.substr(0, 2)) && is_on_board(raw.substr(3));
    return is_line && raw.substr(0, 2) != raw.substr(3) ? bracketed(raw) : "";
  }

  std::string conform_points(std::string_view raw, ExclusiveGroup group) {
    const std::optional<Rectangle> area = parse_rectangle(raw);
    // A stone off the board is a fault that `check` must go on naming.
    if (!area || !size_.contains(area->last)) return group == ExclusiveGroup::Stones ? bracketed(raw) : "";
    std::vector<go::Point> free;
    for (int y = area->first.y; y <= area->last.y; ++y) {
      for (int x = area->first.x; x <= area->last.x; ++x) {
        if (claim(group, {x, y})) free.emplace_back(x, y);
      }
    }
    if (std::ssize(free) < area->area() || free.size() == 1) return point_list("", free);
    return bracketed(to_sgf(area->first) + ':' + to_sgf(area->last));
  }

  // Whether no rival has come before.
  bool claim(ExclusiveGroup group, go::Point point) {
    auto taken = taken_[static_cast<std::size_t>(group)][point.y * std::size_t{go::kMaxLines} + point.x];
    const bool is_free = group == ExclusiveGroup::None || !taken;
    taken = true;
    return is_free;
  }

  const syntax::Tree& tree_;
  go::Size size_;
  std::vector<Edit>& edits_;
  bool has_move_ = false;
  bool loses_something_ = false;
  std::array<Points, static_cast<std::size_t>(ExclusiveGroup::MoveValue) + 1> taken_;
};

}  // namespace

std::vector<Edit> convert_old_properties(const Record& record) {
  const syntax::Tree& tree = record.tree;
  const bool is_old = text::to_number(record.header.text(Field::Format)).value_or(1) < 4;
  std::vector<Edit> edits;
  for (std::size_t node = 0; node < tree.nodes.size() && tree.nodes[node].first_value < tree.plain_tail;
       ++node) {
    for (const Property property : tree.properties_of(node)) {
      const auto is_point = [&](const syntax::Value& value) {
        return parse_point(tree.raw(value.span)).has_value();
      };
      if (!std::ranges::all_of(property, is_point)) continue;
      const std::string_view name = tree.name_of(property);
      const auto point = [&](std::size_t index) { return std::string(tree.raw(property[index].span)); };
      if (name == "VW" && is_old && property.size() == 2) {  // two corners
        edits.push_back({extent(property), "VW[" + point(0) + ':' + point(1) + ']'});
      } else if (name == "M") {
        edits.push_back({{property.front().name, property.front().name + 1}, "MA"});
      } else if (name == "L") {  // the points are lettered in their order
        std::string labels = "LB";
        for (std::size_t index = 0; index < property.size(); ++index)
          labels += '[' + point(index) + ':' +
                    std::string(1 + index / 26, static_cast<char>('a' + index % 26)) + ']';
        edits.push_back({extent(property), labels});
      }
    }
  }
  return edits;
}

std::vector<Edit> conform_values(const Record& record) {
  const syntax::Tree& tree = record.tree;
  std::vector<Edit> edits;
  Conformer conformer(record, edits);
  for (std::size_t node = 0; node < tree.nodes.size() && tree.nodes[node].first_value < tree.plain_tail;
       ++node) {
    const std::span<const syntax::Value> values = tree.values_of(node);
    if (values.size() != 1 || mover(values.front().key) == go::Color::None) conformer.run(node);
  }
  return edits;
}

}  // namespace sgfkit::sgf
