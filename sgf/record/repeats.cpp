#include "sgf/record/steps.h"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "sgf/record/nodes.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Property = std::span<const syntax::Value>;

// A sieve that most nodes pass without any memory being allocated.
bool may_repeat(std::span<const syntax::Value> values) {
  constexpr std::size_t kFew = 32;
  if (values.size() > kFew) return true;
  std::uint64_t seen = 0;  // a bit for each hash of a name
  for (std::size_t later = 0; later < values.size(); ++later) {
    const syntax::Value& value = values[later];
    const std::uint64_t bit = std::uint64_t{1} << (value.key * 0x9E3779B1U >> 26U);
    const auto repeats = [&](const syntax::Value& earlier) {
      return earlier.key == value.key && earlier.name != value.name;
    };
    if ((seen & bit) != 0 && std::ranges::any_of(values.first(later), repeats)) return true;
    seen |= bit;
  }
  return false;
}

void report(Property& kept, Property repeat, Record& record) {
  const syntax::Tree& tree = record.tree;
  const std::string name = syntax::short_name(tree.name_of(repeat));
  const bool is_list = text::is_one_of(
      name, {"AB", "AW", "AE", "TB", "TW", "LB", "TR", "SQ", "CR", "MA", "SL", "AR", "LN", Originals::kName});
  const bool joins = is_list || name == "C" || name == "GC";
  const auto text_of = [&](Property property) { return text::trim(tree.raw(property.front().span)); };
  // Fox names itself after another program.
  const bool later_counts =
      !joins && (text_of(kept).empty() || (name == "AP" && text::contains(text_of(repeat), "foxwq")));
  if (later_counts) std::swap(kept, repeat);
  const bool conflicts = text::is_one_of(name, {"SZ", "KM", "HA", "RU", "RE", "DT", "PB", "PW"}) &&
                         !text_of(repeat).empty() && text_of(repeat) != text_of(kept);
  record.findings.add(Code::Repeated, conflicts ? Severity::Warning : Severity::Note, repeat.front().name,
                      fmt::format("{} stands twice in a node; {}", name,
                                  joins          ? "both count"
                                  : later_counts ? "the later value counts"
                                                 : "the first value counts"));
  if (!record.findings.keeps_repairs()) return;

  const syntax::Span whole = extent(repeat);
  std::string moved;
  for (const syntax::Value& value : repeat) {
    const std::string raw = syntax::escape_bare_brackets(tree.raw(value.span));
    moved += is_list ? '[' + raw + ']' : '\n' + raw;
  }
  const syntax::Offset end = kept.back().span.end + (is_list ? 1 : 0);
  if (joins) record.findings.repair(Code::Repeated, {{end, end}, moved});
  const Original original{Original::Kind::Repeated, std::string(tree.raw(whole))};
  record.findings.repair(Code::Repeated, {whole, "", joins ? std::nullopt : std::optional(original)});
}

}  // namespace

void report_repeats(std::size_t node, Record& record) {
  const std::span<const syntax::Value> values = record.tree.values_of(node);
  if (!may_repeat(values)) return;
  std::map<std::string, Property> seen;
  bool has_move = false;
  for (const Property property : record.tree.properties_of(node)) {
    // A second move begins a node whose semicolon is missing.
    if (mover(property.front().key) != go::Color::None && std::exchange(has_move, true)) return;
    const auto [earlier, is_new] =
        seen.try_emplace(syntax::short_name(record.tree.name_of(property)), property);
    if (!is_new) report(earlier->second, property, record);
  }
}

}  // namespace sgfkit::sgf
