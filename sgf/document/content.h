// What a document is made of: pieces of the text that was read, and pieces that edits have added.
#pragma once

#include <string>
#include <vector>

#include "sgf/syntax/tree.h"
#include "sgfkit/sgf/document.h"

namespace sgfkit::sgf {

/// A span of the source, followed by new text.
struct Piece {
  syntax::Span kept{};
  std::string added{};
};

struct StoredProperty {
  std::string name;
  syntax::Span gap{};                ///< What stands before it, which stays if it goes.
  syntax::Span head{};               ///< Its name as written, up to the first bracket; empty if it is new.
  syntax::Span values{};             ///< From the first bracket to the last; empty once they are replaced.
  std::vector<syntax::Span> kept{};  ///< Between those brackets.
  std::vector<std::string> added{};  ///< Escaped.

  bool is_gone() const { return kept.empty() && added.empty(); }
};

struct Node::Store {
  std::string source;
  std::vector<std::unique_ptr<Node>> nodes;  ///< The root first. Flat, so that deep trees need no recursion.

  bool is_broken = false;  ///< The source's parentheses do not match, or it is cut off.

  bool is_ascii = true;  ///< So far, in which case its CA has not mattered.

  /// Before the first text beyond ASCII, since other programs go by CA.
  void declare_utf8();

  /// Throws std::runtime_error if it is broken.
  void require_sound() const;
  Node& make_node(Node* parent);
  std::string_view raw(syntax::Span span) const {
    return std::string_view(source).substr(span.begin, span.end - span.begin);
  }
};

struct Node::Content {
  Store& store;
  Node* parent = nullptr;
  std::vector<Node*> children{};
  Piece opening{};  ///< Up to and with the semicolon.
  std::vector<StoredProperty> properties{};
  Piece closing{};               ///< After all its children.
  bool has_parentheses = false;  ///< In `opening` and `closing`.
  bool ends_line = false;
};

}  // namespace sgfkit::sgf
