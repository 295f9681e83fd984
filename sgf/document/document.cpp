#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "sgf/document/content.h"
#include "sgf/syntax/parser.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

using syntax::Offset;

/// Turns pieces, in the order of the source, into what has changed between them.
class ChangeList {
 public:
  void keep(syntax::Span span) {
    if (span.begin == span.end) return;
    if (span.begin > done_ || !added_.empty())
      changes_.push_back({done_, span.begin, std::exchange(added_, "")});
    done_ = span.end;
  }

  void add(std::string_view text) { added_ += text; }

  void add(const Piece& piece) {
    keep(piece.kept);
    add(piece.added);
  }

  void add(const StoredProperty& property) {
    keep(property.gap);
    if (property.is_gone()) return;
    property.head.begin == property.head.end ? add(property.name) : keep(property.head);
    keep(property.values);
    for (const std::string& value : property.added) added_.append("[").append(value).append("]");
  }

  std::vector<Document::Change> finish(std::size_t size) {
    if (size > done_ || !added_.empty()) changes_.push_back({done_, size, std::move(added_)});
    return std::move(changes_);
  }

 private:
  std::vector<Document::Change> changes_;
  std::size_t done_ = 0;
  std::string added_;
};

bool breaks_shape(const syntax::Problem& problem) {
  using Kind = syntax::Problem::Kind;
  return problem.kind == Kind::MissingFirstOpen || problem.kind == Kind::MissingOpen ||
         problem.kind == Kind::MissingClose || problem.kind == Kind::ExtraParenthesis ||
         problem.kind == Kind::Truncated || problem.kind == Kind::Diagram;
}

// Returns where the last of them ends.
Offset store_properties(const syntax::Tree& tree, std::size_t node, Offset at,
                        std::vector<StoredProperty>& stored) {
  for (const std::span<const syntax::Value> values : tree.properties_of(node)) {
    const auto [begin, end] = extent(values);
    const Offset bracket = values.front().span.begin - 1;
    stored.push_back({.name = syntax::short_name(tree.name_of(values)),
                      .gap = {at, begin},
                      .head = {begin, bracket},
                      .values = {bracket, end}});
    for (const syntax::Value& value : values) stored.back().kept.push_back(value.span);
    at = end;
  }
  return at;
}

}  // namespace

Document::Document() : store_(std::make_unique<Node::Store>()) {
  Node::Content& root = *store_->make_node(nullptr).content_;
  root.opening.added = "(;";
  root.closing.added = ")\n";
  root.has_parentheses = true;
}

Document::Document(Document&& other) noexcept = default;
Document& Document::operator=(Document&& other) noexcept = default;
Document::~Document() = default;

std::optional<Document> Document::parse(std::string text) {
  if (text.size() >= std::numeric_limits<Offset>::max() || !text::is_utf8(text))
    throw std::invalid_argument("a document is UTF-8, and smaller than 4 GB");
  Document document;
  Node::Store& store = *document.store_;
  store = {.source = std::move(text), .nodes = {}};
  syntax::Tree tree;
  syntax::parse(store.source, {.nodes = store.source.size(), .depth = store.source.size()}, tree);
  if (tree.nodes.empty()) return std::nullopt;
  store.is_ascii = text::is_ascii(store.source);
  store.is_broken = std::ranges::any_of(tree.problems, breaks_shape);

  Offset at = 0;
  Node* last = nullptr;
  // Each variation that ends before `limit` takes the text up to its parenthesis.
  const auto close_up_to = [&](const Node* open, Offset limit) {
    for (; last != open; last = last->parent()) {
      const std::size_t close =
          last->content_->has_parentheses ? tree.text.substr(0, limit).find(')', at) : text::kNowhere;
      if (close != text::kNowhere) last->content_->closing.kept = {at, static_cast<Offset>(close + 1)};
      at = std::max(at, last->content_->closing.kept.end);
    }
  };
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const syntax::Node& read = tree.nodes[index];
    Node* const parent = index == 0 ? nullptr : store.nodes[read.parent].get();
    close_up_to(parent, read.offset);
    last = &store.make_node(parent);
    Node::Content& content = *last->content_;
    content.opening.kept = {at, read.offset + (text::peek(tree.text, read.offset) == ';' ? 1 : 0)};
    content.has_parentheses =
        index == 0 || text::contains(tree.raw(content.opening.kept), "(") || parent->children().size() > 1;
    at = store_properties(tree, index, content.opening.kept.end, content.properties);
  }
  close_up_to(&document.root(), static_cast<Offset>(tree.text.size()));
  document.root().content_->closing.kept = {at, static_cast<Offset>(tree.text.size())};
  return document;
}

Node& Document::root() { return *store_->nodes.front(); }

const Node& Document::root() const { return *store_->nodes.front(); }

std::vector<Node*> Document::main_line() {
  std::vector<Node*> line{&root()};
  while (!line.back()->children().empty()) line.push_back(line.back()->children().front());
  return line;
}

std::string Document::to_string() const {
  std::string text;
  std::size_t done = 0;
  for (const Change& change : changes()) {
    text.append(store_->source, done, change.begin - done).append(change.text);
    done = change.end;
  }
  return text.append(store_->source, done);
}

std::vector<Document::Change> Document::changes() const {
  // Where the source has damage in place of parentheses, it stays; only a new sibling calls for new ones.
  const auto needs_parentheses = [](const Node& node) {
    if (node.content_->has_parentheses || node.parent()->children().size() < 2) return false;
    const Piece& last = node.parent()->children().back()->content_->opening;
    return !last.added.empty();
  };
  ChangeList list;
  std::vector<std::pair<const Node*, bool>> work{{&root(), true}};  // with whether it is still to be opened
  while (!work.empty()) {
    const auto [node, opens] = work.back();
    work.pop_back();
    const Node::Content& content = *node->content_;
    if (!opens) {
      list.add(content.closing);
      if (needs_parentheses(*node)) list.add(")");
      continue;
    }
    if (needs_parentheses(*node)) list.add("(");
    list.add(content.opening);
    for (const StoredProperty& property : content.properties) list.add(property);
    // A node without its semicolon stands only by its properties.
    if (content.opening.added.empty() && !store_->raw(content.opening.kept).ends_with(';') &&
        !content.properties.empty() && std::ranges::all_of(content.properties, &StoredProperty::is_gone))
      list.add(";");
    if (content.ends_line) list.add("\n");
    work.emplace_back(node, false);
    for (std::size_t left = content.children.size(); left > 0; --left)
      work.emplace_back(content.children[left - 1], true);
  }
  return list.finish(store_->source.size());
}

}  // namespace sgfkit::sgf
