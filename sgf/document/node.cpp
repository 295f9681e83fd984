#include <algorithm>
#include <stdexcept>
#include <utility>

#include "sgf/document/content.h"
#include "sgf/document/coordinates.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

go::Size board_of(const Node& root) {
  const std::string lines = root.text("SZ").value_or("");
  const std::vector<std::string_view> sides = text::split(text::trim(lines), ':');
  return {text::to_number(sides.front()).value_or(19), text::to_number(sides.back()).value_or(19)};
}

void require_writable(std::string_view name, const std::vector<std::string>& texts) {
  if (name.empty() || !std::ranges::all_of(name, text::is_upper))
    throw std::invalid_argument("a property's name is capital letters");
  if (!std::ranges::all_of(texts, text::is_utf8)) throw std::invalid_argument("a property's text is UTF-8");
}

}  // namespace

void Node::Store::declare_utf8() {
  if (!std::exchange(is_ascii, false)) return;
  Node& root = *nodes.front();
  if (text::lower(root.text("CA").value_or("")) != "utf-8") root.set("CA", "UTF-8");
}

Node& Node::Store::make_node(Node* parent) {
  nodes.push_back(std::unique_ptr<Node>(new Node(*this)));
  Node& node = *nodes.back();
  node.content_->parent = parent;
  if (parent != nullptr) parent->content_->children.push_back(&node);
  return node;
}

void Node::Store::require_sound() const {
  if (is_broken)
    throw std::runtime_error("the tree is cut off, or its parentheses do not match; repair it first");
}

Node::Node(Store& store) : content_(std::make_unique<Content>(Content{store})) {}

Node::~Node() = default;

Node* Node::parent() const { return content_->parent; }

const std::vector<Node*>& Node::children() const { return content_->children; }

std::vector<std::string> Node::names() const {
  std::vector<std::string> all;
  for (const StoredProperty& property : content_->properties) {
    if (!property.is_gone() && std::ranges::find(all, property.name) == all.end())
      all.push_back(property.name);
  }
  return all;
}

std::optional<std::string> Node::text(std::string_view name) const {
  const std::vector<std::string> values = raw_values(name);
  return values.empty() ? std::nullopt : std::optional(syntax::full_text(values.front()));
}

std::vector<std::string> Node::texts(std::string_view name) const {
  std::vector<std::string> values = raw_values(name);
  for (std::string& value : values) value = syntax::full_text(value);
  return values;
}

std::vector<std::string> Node::raw_values(std::string_view name) const {
  std::vector<std::string> values;
  for (const StoredProperty& property : content_->properties) {
    if (property.name != name) continue;
    for (const syntax::Span span : property.kept) values.emplace_back(content_->store.raw(span));
    values.insert(values.end(), property.added.begin(), property.added.end());
  }
  return values;
}

std::optional<go::Move> Node::move() const {
  for (const go::Color color : go::kPlayers) {
    const std::optional<std::string> value = text(to_sgf(color));
    if (!value) continue;
    // "tt" is a pass, unless the board has such a point.
    const go::Size size = text::trim(*value) == "tt" ? board_of(*content_->store.nodes.front()) : go::Size();
    const std::optional<go::Point> point = read_move(*value, size);
    return point ? std::optional(go::Move{color, *point}) : std::nullopt;
  }
  return std::nullopt;
}

void Node::set(std::string_view name, std::string_view text) { set_all(name, {std::string(text)}); }

void Node::set_all(std::string_view name, const std::vector<std::string>& texts) {
  require_writable(name, texts);
  if (name != "CA" && !std::ranges::all_of(texts, text::is_ascii)) content_->store.declare_utf8();

  StoredProperty* first = nullptr;
  for (StoredProperty& property : content_->properties) {
    if (property.name != name || property.is_gone()) continue;
    property.values = {};
    property.kept.clear();
    property.added.clear();
    if (first == nullptr) first = &property;
  }
  if (texts.empty()) return;
  if (first == nullptr) first = &content_->properties.emplace_back(StoredProperty{std::string(name)});
  for (const std::string& each : texts) first->added.push_back(syntax::escape(each));
}

void Node::add(std::string_view name, std::string_view text) {
  require_writable(name, {std::string(text)});
  if (name != "CA" && !text::is_ascii(text)) content_->store.declare_utf8();

  std::vector<StoredProperty>& properties = content_->properties;
  const auto found = std::find_if(properties.rbegin(), properties.rend(), [&](const StoredProperty& each) {
    return each.name == name && !each.is_gone();
  });
  (found != properties.rend() ? *found : properties.emplace_back(StoredProperty{std::string(name)}))
      .added.push_back(syntax::escape(text));
}

void Node::set_move(go::Move move) {
  const go::Size size = board_of(*content_->store.nodes.front());
  if (!is_player(move.color) || !(move.is_pass() || (size.valid() && size.contains(move.point))))
    throw std::invalid_argument("a move is Black's or White's, and passes or lies on the board");
  unset(to_sgf(opponent(move.color)));
  set(to_sgf(move.color), to_sgf(move.point));
}

Node& Node::add_child() {
  content_->store.require_sound();
  Node& child = content_->store.make_node(this);
  child.content_->opening.added = ";";

  return child;
}

void Node::remove_child(Node& child) {
  content_->store.require_sound();
  if (std::erase(content_->children, &child) == 0)
    throw std::invalid_argument("that node is no child of this one");
  child.content_->parent = nullptr;
}

void Node::end_line() { content_->ends_line = true; }

}  // namespace sgfkit::sgf
