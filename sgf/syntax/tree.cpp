#include "sgf/syntax/tree.h"

#include "sgf/text/strings.h"

namespace sgfkit::syntax {

std::vector<std::span<const Value>> Tree::properties_of(std::size_t node) const {
  std::vector<std::span<const Value>> properties;
  for (std::span<const Value> rest = values_of(node); !rest.empty();
       rest = rest.subspan(properties.back().size())) {
    properties.emplace_back(rest.begin(), std::ranges::find_if(rest, [&](const Value& value) {
                              return value.name != rest.front().name;
                            }));
  }
  return properties;
}

std::uint32_t Tree::node_at(std::size_t offset) const {
  return static_cast<std::uint32_t>(std::ranges::upper_bound(nodes, offset, {}, &Node::offset) -
                                    nodes.begin() - 1);
}

std::string_view Tree::name_of(std::span<const Value> property) const {
  return text::trim(raw({property.front().name, property.front().span.begin - 1}));
}

std::string simple_text(std::string_view raw) {
  std::string plain;
  for (std::size_t at = 0; at < raw.size(); ++at) {
    const bool escaped = raw[at] == '\\' && at + 1 < raw.size();
    if (escaped) ++at;
    const char c = raw[at];
    const bool breaks = c == '\n' || c == '\r';
    if (breaks && text::peek(raw, at + 1) == (c == '\n' ? '\r' : '\n')) ++at;
    if (!escaped || !breaks) plain += text::is_space(c) ? ' ' : c;
  }
  return plain;
}

std::string full_text(std::string_view raw) {
  std::string plain;
  for (std::size_t at = 0; at < raw.size(); ++at) {
    if (raw[at] != '\\' || at + 1 == raw.size()) {
      plain += raw[at];
    } else if (const char next = raw[++at]; next != '\n' && next != '\r') {
      plain += next;
    } else if (text::peek(raw, at + 1) == (next == '\n' ? '\r' : '\n')) {
      ++at;
    }
  }
  return plain;
}

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == ']' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::string escape_bare_brackets(std::string_view raw) {
  std::string escaped;
  bool after_backslash = false;
  for (const char c : raw) {
    if (c == ']' && !after_backslash) escaped += '\\';
    escaped += c;
    after_backslash = c == '\\' && !after_backslash;
  }
  return escaped;
}

std::string property(std::string_view name, std::string_view text) {
  return text.empty() ? "" : std::string(name) + '[' + escape(text) + ']';
}

std::string short_name(std::string_view name) {
  std::string letters(name);
  if (std::ranges::any_of(name, text::is_upper) && std::ranges::all_of(name, text::is_letter))
    std::erase_if(letters, text::is_lower);
  std::ranges::transform(letters, letters.begin(), text::to_upper);
  return letters;
}

}  // namespace sgfkit::syntax
