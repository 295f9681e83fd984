// XO, the private property in which a record keeps what sgfkit has replaced. docs/formats.md lists its
// entries.
#pragma once

#include <functional>
#include <optional>

#include "sgf/syntax/tree.h"

namespace sgfkit::sgf {

/// One entry, such as "RE:Jigo" or "text:Hello".
struct Original {
  enum class Kind : std::uint8_t {
    Text,
    Cut,
    Repeated,
    Invalid,
    Misplaced,
    Bytes,
    Encoding,
    Move,
    Turned,
    Marks,
    Source,
    Unit,
    Node,
    Copy,
    Value
  };

  Kind kind{};
  std::string text{};
  std::string name{};  ///< Of the property, for a Value.

  static Original parse(std::string_view entry);
  std::string to_string() const;

  /// "PB" for "PB:name", "repeated:PB[name]", "bytes:PB:e5b0" and "node:12:PB[name]".
  std::string property() const;
};

/// Replaces a part of a game's text.
struct Edit {
  syntax::Span span;
  std::string replacement;
  std::optional<Original> original{};  ///< What stood there, if the record is to keep it.
};

/// The entries of one tree.
class Originals {
 public:
  static constexpr std::string_view kName = "XO";
  static constexpr syntax::Key kKey = syntax::key(kName);

  explicit Originals(const syntax::Tree& tree) : tree_(tree) {}

  /// The entries among some values of the tree.
  std::vector<Original> among(std::span<const syntax::Value> values) const;

  /// Whether the root has an entry of a kind; for a Value, of that property.
  bool has(Original::Kind kind, std::string_view name = "") const;

  /// The edit that adds entries to those of the root.
  Edit add(std::span<const Original> entries) const;

  /// The edits that put what `change` gives, or nothing, in place of each entry of each node.
  std::vector<Edit> rewrite(const std::function<std::optional<Original>(const Original&)>& change) const;

  /// "XO[RE:Jigo][text:Hello]", for a node that has none yet.
  static std::string to_property(std::span<const Original> entries);

 private:
  const syntax::Tree& tree_;
};

}  // namespace sgfkit::sgf
