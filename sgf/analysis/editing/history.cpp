#include "sgf/analysis/editing/history.h"

#include <algorithm>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// The words by which a line of GIB or UGF shows that it is about one of some properties.
struct SourceWords {
  std::string_view properties;
  std::string_view words;
};

constexpr auto kSourceWords = std::to_array<SourceWords>({
    {"PB BR", "GAMEBLACK BUSERINFO GAMETAG PlayerB BMemb"},
    {"PW WR", "GAMEWHITE WUSERINFO GAMETAG PlayerW WMemb"},
    {"DT", "GAMEDATE GAMETAG GAMEINFOSUB Date="},
    {"RE", "GAMERESULT GAMEZIPSU GAMEINFOMAIN GAMETAG Winner="},
    {"KM", "GAMEGONGJE GAMEINFOMAIN GAMETAG Hdcp="},
    {"TM", "GAMETIME GAMEINFOMAIN GAMETAG time= Time="},
});

std::string_view after(std::string_view entry, char separator) {
  return entry.substr(std::min(entry.find(separator), entry.size() - 1) + 1);
}

// As "PB" in "PB:name", "repeated:PB[name]", "bytes:PB:e5b0" and "node:12:PB[name]".
std::string property_of(std::string_view entry) {
  if (entry.starts_with("node:")) entry = after(entry, ':');
  if (!text::is_upper(text::peek(entry, 0))) entry = after(entry, ':');
  return syntax::short_name(entry.substr(0, text::skip(entry, 0, text::is_letter)));
}

bool is_source_about(std::string_view line, const RemovedValues& removed) {
  const auto is_changed = [&](std::string_view name) { return removed.names.contains(std::string(name)); };
  // Lines other than KEY=value hold comments and chat, or NGF's date and result.
  if (!text::contains(line, "=")) return is_changed("C") || is_changed("DT") || is_changed("RE");
  return std::ranges::any_of(kSourceWords, [&](const SourceWords& each) {
    return std::ranges::any_of(text::split(each.properties, ' '), is_changed) &&
           std::ranges::any_of(text::split(each.words, ' '),
                               [&](std::string_view word) { return text::contains(line, word); });
  });
}

bool is_forgotten(std::string_view entry, const RemovedValues& removed) {
  const auto holds_any = [&](const std::vector<std::string>& texts) {
    return std::ranges::any_of(
        texts, [&](const std::string& old) { return text::contains(after(entry, ':'), old); });
  };
  if (removed.all || entry.empty()) return removed.all;
  const std::string_view kind = entry.substr(0, entry.find(':'));
  if (text::is_one_of(kind, {"encoding", "unit", "turned", "move"})) return false;
  if (holds_any(removed.players)) return true;
  if (kind == "source") return holds_any(removed.texts) || is_source_about(entry, removed);
  // Stray text is mostly the rest of a comment that a bracket has cut.
  if (kind == "text") return holds_any(removed.texts) || removed.names.contains("C");
  if (kind == "cut" && holds_any(removed.texts)) return true;
  if (kind == "bytes" && text::is_lower(text::peek(after(entry, ':'), 0))) return !removed.texts.empty();
  const std::string name = property_of(entry);
  // One value may have held a name and a rank, or the main time and the overtime.
  if ((name == "PB" || name == "PW") && removed.names.contains(name == "PB" ? "BR" : "WR") &&
      read_ranked_name(after(entry, ':')))
    return true;
  if (name == "TM" && removed.names.contains("OT")) return true;
  return removed.names.contains(name) || std::ranges::any_of(removed.parts, [&](const auto& part) {
           return part.first == name && text::contains(entry, part.second);
         });
}

}  // namespace

std::vector<Edit> forget(const Record& record, const RemovedValues& removed) {
  const syntax::Tree& tree = record.tree;
  std::vector<Edit> edits;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    if (std::ranges::count(tree.values_of(node), syntax::key("XO"), &syntax::Value::key) == 0) continue;
    for (const std::span<const syntax::Value> property : tree.properties_of(node)) {
      if (property.front().key != syntax::key("XO")) continue;
      std::string kept;
      bool is_changed = false;
      for (const syntax::Value& value : property) {
        const std::string entry = syntax::full_text(tree.raw(value.span));
        const bool goes = entry != "cut:" ? is_forgotten(entry, removed) : removed.all;
        is_changed |= goes;
        if (!goes) kept.append("[").append(tree.raw(value.span)).append("]");
        if (goes && !removed.all && entry.starts_with("cut:")) kept += "[cut:]";  // the game is still cut off
      }
      if (is_changed) edits.push_back({extent(property), kept.empty() ? "" : "XO" + kept});
    }
  }
  return edits;
}

}  // namespace sgfkit::sgf
