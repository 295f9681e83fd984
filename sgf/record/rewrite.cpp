#include "sgf/record/rewrite.h"

#include <algorithm>

#include "sgf/record/properties.h"
#include "sgf/syntax/trail_bytes.h"
#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// The edits and the one that keeps their originals, in the order of the text.
std::vector<Edit> complete(const Record& record, std::vector<Edit> edits) {
  std::vector<Original> originals;
  for (const Edit& edit : edits) {
    if (edit.original) originals.push_back(*edit.original);
  }
  // First, since whatever else is added at that place may be a new property or the end of the tree.
  if (!originals.empty()) edits.insert(edits.begin(), Originals(record.tree).add(originals));
  std::ranges::stable_sort(edits, {},
                           [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
  return edits;
}

std::string splice(std::string_view text, const std::vector<Edit>& edits) {
  std::string result;
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    if (edit.span.begin < done || edit.span.end > text.size()) continue;
    result.append(text.substr(done, edit.span.begin - done)).append(edit.replacement);
    done = edit.span.end;
  }
  return result.append(text.substr(done));
}

// Readers look for the format and the encoding at the very start, so those go after any that stand there.
syntax::Offset end_of_format(const syntax::Tree& tree) {
  const std::span<const syntax::Value> root = tree.values_of(0);
  const auto other = std::ranges::find_if(
      root, [](const syntax::Value& value) { return property_type(value.key).scope != PropertyScope::Root; });
  return other == root.end() ? tree.end_of(0) : other == root.begin() ? other->name : other[-1].span.end + 1;
}

}  // namespace

std::size_t info_node(const syntax::Tree& tree) {
  for (std::size_t node = 0; node < tree.main_line; ++node) {
    const auto is_info = [](const syntax::Value& value) {
      return property_type(value.key).scope == PropertyScope::GameInfo;
    };
    if (std::ranges::any_of(tree.values_of(node), is_info)) return node;
  }
  return 0;
}

Edit keep_original(const Record& record, Original entry) {
  return {{record.tree.end_of(0), record.tree.end_of(0)}, "", std::move(entry)};
}

std::vector<std::span<const syntax::Value>> find_property(const Record& record, std::string_view name,
                                                          bool everywhere) {
  const syntax::Tree& tree = record.tree;
  const PropertyScope scope = property_type(syntax::key(name)).scope;
  const bool is_header = scope == PropertyScope::Root || scope == PropertyScope::GameInfo;
  const std::optional<Field> field = find_field(name);
  const syntax::Value* const counts = field ? record.header.value(*field) : nullptr;
  const auto is_meant = [&](const syntax::Value& value) {
    return &value == counts || has_name(tree, value, name);
  };
  std::vector<std::span<const syntax::Value>> found;
  for (std::size_t node = 0; node < (everywhere  ? tree.nodes.size()
                                     : is_header ? tree.main_line
                                                 : 1);
       ++node) {
    if (std::ranges::none_of(tree.values_of(node), is_meant)) continue;
    for (const std::span<const syntax::Value> property : tree.properties_of(node)) {
      if (is_meant(property.front()))
        found.insert(&property.front() == counts ? found.begin() : found.end(), property);
    }
  }
  return found;
}

std::vector<Edit> set_property(const Record& record, std::string_view name, std::string_view text) {
  const syntax::Tree& tree = record.tree;
  const auto all = find_property(record, name, text.empty());
  std::vector<Edit> edits;
  if (all.empty() && !text.empty()) {
    const PropertyScope scope = property_type(syntax::key(name)).scope;
    const syntax::Offset at = scope == PropertyScope::Root
                                  ? end_of_format(tree)
                                  : tree.end_of(scope == PropertyScope::GameInfo ? info_node(tree) : 0);
    edits.push_back({{at, at}, syntax::property(name, text)});
  }
  for (const std::span<const syntax::Value>& property : all) {
    if (text.empty() || &property != all.data()) {
      edits.push_back({extent(property), "",
                       Original{Original::Kind::Repeated, std::string(tree.raw(extent(property)))}});
      continue;
    }
    const syntax::Value& first = property.front();
    if (!has_name(tree, first, name))
      edits.push_back({{first.name, first.span.begin - 1}, std::string(name)});
    const std::string old = syntax::simple_text(tree.raw(first.span));
    if (property.size() == 1 && text::trim(old) == text) continue;
    edits.push_back({{first.span.begin, property.back().span.end}, syntax::escape(text)});
    if (!old.empty()) edits.back().original = {Original::Kind::Value, old, std::string(name)};
  }
  return edits;
}

std::string apply(const Record& record, std::vector<Edit> edits) {
  return splice(record.tree.text, complete(record, std::move(edits)));
}

std::string apply_to_file_bytes(const Record& record, std::vector<Edit> edits) {
  if (record.is_imported || record.encoding.empty()) {
    const std::string text = apply(record, std::move(edits));
    const bool is_wide = !record.is_imported && !record.frame.wide_encoding.empty();
    return is_wide ? text::encode(text, std::string(record.frame.wide_encoding)) : text;
  }
  if (edits.empty()) return std::string(record.frame.bytes);
  if (record.encoding == text::kIso2022Jp)
    return text::encode(apply(record, std::move(edits)), record.encoding);

  // Some characters have two codes, so the text is not encoded again; only the places are carried over.
  std::string_view rest = record.unescaped.empty() ? record.frame.bytes : record.unescaped;
  std::size_t done = 0;
  const auto take_up_to = [&](std::size_t offset) {
    const std::string_view taken = rest.substr(0, text::source_size(rest, record.encoding, offset - done));
    rest.remove_prefix(taken.size());
    done = offset;
    return taken;
  };
  std::string bytes;
  for (const Edit& edit : complete(record, std::move(edits))) {
    if (edit.span.begin < done || edit.span.end > record.tree.text.size()) continue;
    bytes.append(take_up_to(edit.span.begin)).append(text::encode(edit.replacement, record.encoding));
    take_up_to(edit.span.end);
  }
  bytes += rest;
  return record.unescaped.empty() ? bytes : syntax::escape_trail_bytes(bytes, record.encoding);
}

}  // namespace sgfkit::sgf
