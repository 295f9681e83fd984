#include "sgf/record/repair_steps.h"

#include <fmt/format.h>

#include "sgf/record/rewrite.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Broken = std::span<const text::BrokenCharacter>;

std::string hex(std::string_view bytes) {
  std::string digits;
  for (const char byte : bytes) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return digits;
}

// Takes the broken characters that lie before `end`.
Broken take_before(std::size_t end, Broken& broken) {
  const Broken taken(broken.begin(), std::ranges::lower_bound(broken, end, {}, &text::BrokenCharacter::at));
  broken = broken.subspan(taken.size());
  return taken;
}

// The bytes of every U+FFFD in a part of the text, those that were written as such included.
std::string list_bytes(std::string_view text, syntax::Span part, Broken broken) {
  std::vector<std::string> all;
  text = text.substr(0, part.end);
  for (std::size_t at = text.find(text::kReplacement, part.begin); at != text::kNowhere;
       at = text.find(text::kReplacement, at + 1)) {
    const Broken here = take_before(at + 1, broken);
    all.push_back(hex(here.empty() ? text::kReplacement : here.front().bytes));
  }
  return fmt::format("{}", fmt::join(all, " "));
}

}  // namespace

std::string broken_bytes_of(Field field, const Record& record) {
  const syntax::Tree& tree = record.tree;
  const syntax::Value* const value = record.header.value(field);
  if (value == nullptr || record.is_imported) return "";
  Broken rest = record.broken_characters;
  take_before(value->span.begin, rest);
  if (const Broken inside = take_before(value->span.end, rest); !inside.empty())
    return list_bytes(tree.text, value->span, inside);
  for (const Original& each : Originals(tree).among(tree.values_of(tree.node_at(value->name)))) {
    if (each.kind == Original::Kind::Bytes && each.property() == property_name(field))
      return Original::parse(each.text).text;
  }
  return "";
}

std::vector<Edit> keep_broken_bytes(const Record& record) {
  const syntax::Tree& tree = record.tree;
  Broken rest = record.broken_characters;
  std::vector<Edit> edits;
  std::vector<std::string> elsewhere;
  const auto keep_elsewhere = [&](Broken broken) {
    for (const text::BrokenCharacter& each : broken) elsewhere.push_back(hex(each.bytes));
  };

  for (std::size_t node = 0; node < tree.nodes.size() && !rest.empty() && !record.is_imported; ++node) {
    std::vector<Original> entries;
    for (const std::span<const syntax::Value> property : tree.properties_of(node)) {
      keep_elsewhere(take_before(extent(property).begin, rest));
      const Broken inside = take_before(extent(property).end, rest);
      if (inside.empty()) continue;
      entries.push_back({Original::Kind::Bytes, syntax::short_name(tree.name_of(property)) + ':' +
                                                    list_bytes(tree.text, extent(property), inside)});
    }
    if (!entries.empty())
      edits.push_back({{tree.end_of(node), tree.end_of(node)}, Originals::to_property(entries)});
  }
  keep_elsewhere(rest);
  if (!elsewhere.empty()) {
    edits.push_back(keep_original(
        record, {Original::Kind::Bytes,
                 fmt::format("{}:{}", record.is_imported ? "source" : "text", fmt::join(elsewhere, " "))}));
  }
  return edits;
}

}  // namespace sgfkit::sgf
