// One game tree that can be walked, edited and written, with its variations and every property.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sgfkit/go/types.h"

namespace sgfkit::sgf {

class Document;

/// A node lives as long as its document, and stays where it is when the document is moved. All text is UTF-8.
/// A function that writes a property throws std::invalid_argument unless its name is capital letters and its
/// text is UTF-8. The first text beyond ASCII also sets CA to UTF-8.
class Node {
 public:
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node();

  /// Null for the root.
  Node* parent() const;

  /// The first continues the main line. Copy the list to add or remove children while going through it.
  const std::vector<Node*>& children() const;

  /// The names of the properties, in their order. FF[1]'s "CoPyright" is "CP".
  std::vector<std::string> names() const;

  /// A property's first value, without its escapes. Empty if the node lacks it.
  std::optional<std::string> text(std::string_view name) const;

  /// All its values without their escapes, as set_all() takes them.
  std::vector<std::string> texts(std::string_view name) const;

  /// All its values as they stand between the brackets.
  std::vector<std::string> raw_values(std::string_view name) const;

  /// The move of B or W. Empty if there is none, or it names no point.
  std::optional<go::Move> move() const;

  /// Gives a property one value, escaped as needed. It keeps its place, or comes last if it is new.
  void set(std::string_view name, std::string_view text);

  /// The same with any number of values. With none, the property goes.
  void set_all(std::string_view name, const std::vector<std::string>& texts);

  /// Gives a property one more value.
  void add(std::string_view name, std::string_view text);

  void unset(std::string_view name) { set_all(name, {}); }

  /// Replaces any move. Throws std::invalid_argument for one that is nobody's, or off the board of the root's
  /// SZ.
  void set_move(go::Move move);

  /// Adds an empty node after the other children. This and the next throw std::runtime_error in a tree that
  /// is cut off or whose parentheses do not match, since it might read back as another tree.
  Node& add_child();

  /// Takes a child and all below it out of the tree. Throws std::invalid_argument if it is no child of this
  /// node.
  void remove_child(Node& child);

  /// Writes a line break after this node's properties.
  void end_line();

 private:
  friend class Document;
  struct Content;
  struct Store;

  explicit Node(Store& store);

  std::unique_ptr<Content> content_;
};

/// Whatever is not edited is written as it was read: spacing, order, escapes, and damage too.
class Document {
 public:
  /// Bytes `begin` to `end` of the text that was parsed are now `text`.
  struct Change {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
  };

  /// A tree of one empty node.
  Document();

  /// What was moved from may only be assigned to or destroyed.
  Document(Document&& other) noexcept;
  Document& operator=(Document&& other) noexcept;
  ~Document();

  /// Takes the first game tree of a UTF-8 text, and keeps what stands around it. Empty if there is none.
  /// Throws std::invalid_argument for a text that is not UTF-8, or of 4 GB or more.
  static std::optional<Document> parse(std::string text);

  Node& root();
  const Node& root() const;

  /// From the root along the first children.
  std::vector<Node*> main_line();

  std::string to_string() const;

  /// What the edits come to, in the order of the text.
  std::vector<Change> changes() const;

 private:
  std::unique_ptr<Node::Store> store_;
};

}  // namespace sgfkit::sgf
