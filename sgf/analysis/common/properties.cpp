#include "sgf/analysis/common/properties.h"

#include <algorithm>

#include "sgf/record/properties.h"
#include "sgf/record/rewrite.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

bool is_property_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, text::is_upper);
}

std::string plain_value(const syntax::Tree& tree, const syntax::Value& value) {
  return std::string(text::trim(syntax::simple_text(tree.raw(value.span))));
}

std::string property_text(const Record& record, std::string_view name) {
  const syntax::Tree& tree = record.tree;
  for (const syntax::Value& value : tree.values_before(tree.main_line)) {
    if (has_name(tree, value, name) && !text::trim(tree.raw(value.span)).empty())
      return plain_value(tree, value);
  }
  return "";
}

std::string property_text(const syntax::Tree& tree, std::size_t node, std::string_view name) {
  for (const syntax::Value& value : tree.values_of(node)) {
    if (has_name(tree, value, name)) return plain_value(tree, value);
  }
  return "";
}

std::vector<std::pair<std::string, std::string>> list_headers(const Record& record) {
  const syntax::Tree& tree = record.tree;
  std::vector<std::pair<std::string, std::string>> headers;
  if (tree.nodes.empty()) return headers;
  const std::size_t last = info_node(tree);
  for (const std::size_t node : {std::size_t{0}, last}) {
    for (const std::span<const syntax::Value> property : tree.properties_of(node)) {
      const syntax::Value& value = property.front();
      const PropertyType type = property_type(value.key);
      const bool is_header = node == 0 ? type.value < ValueType::Move && type.scope != PropertyScope::Move &&
                                             value.key != Originals::kKey
                                       : type.scope == PropertyScope::GameInfo;
      if (is_header && !text::trim(tree.raw(value.span)).empty())
        headers.emplace_back(syntax::short_name(tree.name_of(property)), plain_value(tree, value));
    }
    if (last == 0) break;
  }
  return headers;
}

}  // namespace sgfkit::sgf
