#include "sgf/analysis/editing/editor_steps.h"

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

bool is_forgotten(const Original& entry, const RemovedValues& removed) {
  using enum Original::Kind;
  const auto holds_any = [&](const std::vector<std::string>& texts) {
    return std::ranges::any_of(texts,
                               [&](const std::string& old) { return text::contains(entry.text, old); });
  };
  if (entry.kind == Encoding || entry.kind == Unit || entry.kind == Turned || entry.kind == Move)
    return false;
  if (holds_any(removed.players)) return true;
  if (entry.kind == Source) return holds_any(removed.texts) || is_source_about(entry.text, removed);
  // Stray text is mostly the rest of a comment that a bracket has cut.
  if (entry.kind == Text) return holds_any(removed.texts) || removed.names.contains("C");
  if (entry.kind == Cut && holds_any(removed.texts)) return true;
  if (entry.kind == Bytes && text::is_lower(text::peek(entry.text, 0))) return !removed.texts.empty();
  const std::string name = entry.property();
  // One value may have held a name and a rank, or the main time and the overtime.
  if ((name == "PB" || name == "PW") && removed.names.contains(name == "PB" ? "BR" : "WR") &&
      read_ranked_name(entry.text))
    return true;
  if (name == "TM" && removed.names.contains("OT")) return true;
  return removed.names.contains(name) || std::ranges::any_of(removed.parts, [&](const auto& part) {
           return part.first == name && text::contains(entry.to_string(), part.second);
         });
}

}  // namespace

std::vector<Edit> forget(const Record& record, const RemovedValues& removed) {
  return Originals(record.tree).rewrite([&](const Original& entry) -> std::optional<Original> {
    if (removed.all) return std::nullopt;
    if (!is_forgotten(entry, removed)) return entry;
    if (entry.kind == Original::Kind::Cut) return Original{Original::Kind::Cut};  // the game is still cut off
    return std::nullopt;
  });
}

}  // namespace sgfkit::sgf
