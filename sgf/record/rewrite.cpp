#include "sgf/record/rewrite.h"

#include <algorithm>

#include "sgf/record/properties.h"
#include "sgf/syntax/trail_bytes.h"
#include "sgf/text/convert.h"
#include "sgf/text/detect.h"

namespace sgfkit::sgf {
namespace {

/// The edits and the one that keeps their originals, in the order of the text.
std::vector<Edit> complete(const Record& record, std::vector<Edit> edits) {
  std::string originals;
  for (const Edit& edit : edits) {
    if (!edit.original.empty()) originals += '[' + syntax::escape(edit.original) + ']';
  }
  if (!originals.empty()) {
    const syntax::Value* earlier = nullptr;
    for (const syntax::Value& value : record.tree.values_of(0)) {
      if (value.key == syntax::key("XO") && (earlier == nullptr || earlier->name == value.name))
        earlier = &value;
    }
    const syntax::Offset at = earlier != nullptr ? earlier->span.end + 1 : record.tree.end_of(0);
    // First, since whatever else is added at this place may be a new property or the end of the tree.
    edits.insert(edits.begin(), {{at, at}, (earlier != nullptr ? "" : "XO") + originals});
  }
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

bool remembers(const Record& record, std::string_view start) {
  return std::ranges::any_of(record.tree.values_of(0), [&](const syntax::Value& value) {
    return value.key == syntax::key("XO") && record.tree.raw(value.span).starts_with(start);
  });
}

Edit remember(const Record& record, std::string entry) {
  return {{record.tree.end_of(0), record.tree.end_of(0)}, "", std::move(entry)};
}

Edit set_field(const Record& record, Field field, std::string_view text) {
  const std::string_view name = property_name(field);
  const syntax::Value* value = record.header.value(field);
  if (value == nullptr || value->key != syntax::key(name)) {
    const bool is_root = property_type(syntax::key(name)).scope == PropertyScope::Root;
    const syntax::Offset at =
        is_root ? end_of_format(record.tree) : record.tree.end_of(info_node(record.tree));
    return {{at, at}, syntax::property(name, text)};
  }
  const std::string old = syntax::simple_text(record.tree.raw(value->span));
  return {value->span, syntax::escape(text), old.empty() ? "" : std::string(name) + ':' + old};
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

std::vector<Edit> remove_properties(const syntax::Tree& tree, std::size_t node,
                                    bool (*unwanted)(syntax::Key)) {
  std::vector<Edit> edits;
  for (const syntax::Value& value : tree.values_of(node)) {
    if (!unwanted(value.key)) continue;
    if (edits.empty() || edits.back().span.begin != value.name)
      edits.push_back({{value.name, value.name}, ""});
    edits.back().span.end = value.span.end + 1;
  }
  return edits;
}

}  // namespace sgfkit::sgf
