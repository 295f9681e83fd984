#include "sgf/document/originals.h"

#include <array>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kLabels =
    std::to_array<std::string_view>({"text", "cut", "repeated", "invalid", "misplaced", "bytes", "encoding",
                                     "move", "turned", "marks", "source", "unit", "node", "copy"});

std::string bracketed(const Original& entry) { return '[' + syntax::escape(entry.to_string()) + ']'; }

}  // namespace

Original Original::parse(std::string_view entry) {
  const std::string_view label = entry.substr(0, entry.find(':'));
  const auto kind = static_cast<Kind>(std::ranges::find(kLabels, label) - kLabels.begin());
  return {kind, std::string(entry.substr(std::min(label.size() + 1, entry.size()))),
          std::string(kind == Kind::Value ? label : "")};
}

std::string Original::to_string() const {
  return (kind == Kind::Value ? name : std::string(kLabels[static_cast<std::size_t>(kind)])) + ':' + text;
}

std::string Original::property() const {
  const std::string rest = kind == Kind::Value ? name : kind == Kind::Node ? parse(text).text : text;
  return syntax::short_name(std::string_view(rest).substr(0, text::skip(rest, 0, text::is_letter)));
}

std::vector<Original> Originals::among(std::span<const syntax::Value> values) const {
  std::vector<Original> entries;
  for (const syntax::Value& value : values) {
    if (value.key == kKey) entries.push_back(Original::parse(syntax::full_text(tree_.raw(value.span))));
  }
  return entries;
}

bool Originals::has(Original::Kind kind, std::string_view name) const {
  return std::ranges::any_of(among(tree_.values_of(0)),
                             [&](const Original& each) { return each.kind == kind && each.name == name; });
}

Edit Originals::add(std::span<const Original> entries) const {
  const syntax::Value* last = nullptr;
  for (const syntax::Value& value : tree_.values_of(0)) {
    if (value.key == kKey && (last == nullptr || last->name == value.name)) last = &value;
  }
  const syntax::Offset at = last != nullptr ? last->span.end + 1 : tree_.end_of(0);
  return {{at, at}, to_property(entries).substr(last != nullptr ? kName.size() : 0)};
}

std::vector<Edit> Originals::rewrite(
    const std::function<std::optional<Original>(const Original&)>& change) const {
  std::vector<Edit> edits;
  for (std::size_t node = 0; node < tree_.nodes.size(); ++node) {
    if (std::ranges::count(tree_.values_of(node), kKey, &syntax::Value::key) == 0) continue;
    for (const std::span<const syntax::Value> property : tree_.properties_of(node)) {
      std::string kept;
      bool is_changed = false;
      for (std::size_t index = 0; const Original& old : among(property)) {
        const std::optional<Original> now = change(old);
        const bool stays = now && now->to_string() == old.to_string();
        const std::string_view raw = tree_.raw(property[index++].span);
        is_changed |= !stays;
        kept += stays ? '[' + std::string(raw) + ']' : now ? bracketed(*now) : "";
      }
      if (is_changed) edits.push_back({extent(property), kept.empty() ? "" : std::string(kName) + kept});
    }
  }
  return edits;
}

std::string Originals::to_property(std::span<const Original> entries) {
  std::string property(kName);
  for (const Original& entry : entries) property += bracketed(entry);
  return property;
}

}  // namespace sgfkit::sgf
