// One game tree, as flat arrays of places in its text. Nothing is copied or decoded.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::syntax {

using Offset = std::uint32_t;

struct Span {
  Offset begin = 0;
  Offset end = 0;
};

/// A property's name as a number. Names of up to four letters have a key of their own.
using Key = std::uint32_t;

inline constexpr Key kLongName = ~Key{0};

constexpr Key key(std::string_view name) {
  Key packed = 0;
  for (const char letter : name) packed = packed << 8U | static_cast<unsigned char>(letter);
  return name.size() <= 4 ? packed : kLongName;
}

/// The name of any key but kLongName.
inline std::string key_name(Key packed) {
  std::string name;
  for (; packed != 0; packed >>= 8U) name.insert(0, 1, static_cast<char>(packed & 0xFFU));
  return name;
}

/// One value of a property. The values of a list are neighbours with the same `name`.
struct Value {
  Key key = 0;
  Offset name = 0;  ///< Where the property begins.
  Span span;        ///< What stands between the brackets.
};

inline constexpr std::uint32_t kNoParent = ~std::uint32_t{0};

struct Node {
  std::uint32_t parent = kNoParent;
  std::uint32_t first_value = 0;
  Offset offset = 0;
};

/// A departure from the grammar. The parser reads on as if it were repaired.
struct Problem {
  enum class Kind : std::uint8_t {
    OutsideText,   ///< Before or after the tree.
    StrayText,     ///< Inside the tree, outside any value.
    LiteralBreak,  ///< The characters \r\n where a line break was meant.
    LongName,      ///< Lower-case letters in a property's name.
    SetupAsMove,   ///< The name of a list of B or W beside the other colour's setup. It has the key of one.
    Diagram,       ///< A line of play in the middle of a sequence, from ( to ). It has no nodes.
    BareBracket,   ///< A ] inside a value.
    MissingSemicolon,  ///< At the start of a sequence.
    MissingFirstOpen,  ///< Before the root.
    MissingOpen,       ///< Nodes that follow a variation and are not one.
    MissingClose,      ///< `count` of them.
    ExtraParenthesis,
    Truncated,  ///< The text ends inside a property.
    TooManyNodes,
    TooDeep,
  };

  Kind kind{};
  Span span;
  std::uint32_t count = 1;
};

/// A list that can be filled in place, which std::vector allows only after clearing the room.
template <typename T>
class List {
 public:
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T* data() const { return room_.data(); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  const T& back() const { return room_[size_ - 1]; }
  const T& operator[](std::size_t index) const { return room_[index]; }
  T& operator[](std::size_t index) { return room_[index]; }

  /// Where up to `count` more can be written, for grow() to take in.
  T* room_for(std::size_t count) {
    if (room_.size() < size_ + count) [[unlikely]]
      room_.resize(size_ + count);
    return room_.data() + size_;
  }
  void grow(std::size_t count) { size_ += count; }
  void push_back(const T& item) {
    *room_for(1) = item;
    ++size_;
  }
  void clear() { size_ = 0; }

 private:
  std::vector<T> room_;
  std::size_t size_ = 0;
};

struct Tree {
  std::string_view text;
  List<Node> nodes;  ///< In the order of the text, so the main line comes first. Empty if no tree.
  List<Value> values;
  std::vector<Problem> problems;
  std::size_t main_line = 0;   ///< Its number of nodes.
  std::size_t plain_tail = 0;  ///< From this value on, there are only B and W.

  std::span<const Value> values_of(std::size_t node) const {
    const std::size_t end = node + 1 < nodes.size() ? nodes[node + 1].first_value : values.size();
    return {values.data() + nodes[node].first_value, values.data() + end};
  }

  /// The values of the first `count` nodes.
  std::span<const Value> values_before(std::size_t count) const {
    return {values.data(), count < nodes.size() ? nodes[count].first_value : values.size()};
  }

  std::string_view raw(Span span) const { return {text.data() + span.begin, span.end - span.begin}; }

  /// The node in which an offset lies, or after which it comes; kNoParent before the root.
  std::uint32_t node_at(std::size_t offset) const;

  bool has(Problem::Kind kind) const { return std::ranges::count(problems, kind, &Problem::kind) > 0; }

  /// The properties of a node, each as the list of its values.
  std::vector<std::span<const Value>> properties_of(std::size_t node) const;

  /// A property's name as it is written.
  std::string_view name_of(std::span<const Value> property) const;

  /// Where a property can be added to a node: after its last value.
  Offset end_of(std::size_t node) const {
    if (!values_of(node).empty()) return values_of(node).back().span.end + 1;
    return nodes[node].offset + (text.substr(nodes[node].offset).starts_with(';') ? 1 : 0);
  }
};

/// From a property's name to its last bracket.
inline Span extent(std::span<const Value> property) {
  return {property.front().name, property.back().span.end + 1};
}

/// A value as SGF's SimpleText: without escapes and soft line breaks, with spaces for all other white space.
std::string simple_text(std::string_view raw);

/// A value as SGF's Text: the same, but with its line breaks.
std::string full_text(std::string_view raw);

/// A text as it must be written between brackets.
std::string escape(std::string_view text);

/// A value as it stands in a record, with a backslash before each ] that lacks one.
std::string escape_bare_brackets(std::string_view raw);

/// A whole property, "PB[name]", or nothing for an empty text.
std::string property(std::string_view name, std::string_view text);

/// A property's name without its lower-case letters, or in capitals if it has no capitals, or more than
/// letters.
std::string short_name(std::string_view name);

}  // namespace sgfkit::syntax
