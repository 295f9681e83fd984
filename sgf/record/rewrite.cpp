#include "sgf/record/rewrite.h"

#include <algorithm>

namespace sgfkit::sgf {

Edit set_field(const Record& record, Field field, std::string_view text) {
  const std::string_view name = property_name(field);
  const syntax::Value* value = record.header.value(field);
  if (value == nullptr || value->key != syntax::key(name)) {
    const syntax::Offset end = record.tree.end_of(0);
    return {{end, end}, syntax::property(name, text)};
  }
  const std::string old = syntax::simple_text(record.tree.raw(value->span));
  return {value->span, syntax::escape(text), old.empty() ? "" : std::string(name) + ':' + old};
}

std::string apply(const Record& record, std::vector<Edit> edits) {
  std::string originals;
  for (const Edit& edit : edits) {
    if (!edit.original.empty()) originals += '[' + syntax::escape(edit.original) + ']';
  }
  if (!originals.empty()) {
    const syntax::Value* earlier = record.header.value(Field::Originals);
    const syntax::Offset at = earlier != nullptr ? earlier->span.end + 1 : record.tree.end_of(0);
    // First, since whatever else is added at this place may be a new property or the end of the tree.
    edits.insert(edits.begin(), {{at, at}, (earlier != nullptr ? "" : "XO") + originals});
  }
  std::ranges::stable_sort(edits, {},
                           [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });

  const std::string_view text = record.tree.text;
  std::string result;
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    if (edit.span.begin < done) continue;
    result.append(text.substr(done, edit.span.begin - done)).append(edit.replacement);
    done = edit.span.end;
  }
  return result.append(text.substr(done));
}

}  // namespace sgfkit::sgf
