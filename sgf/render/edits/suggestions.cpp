#include "sgf/render/edits/suggestions.h"

#include <fmt/core.h>
#include <algorithm>

#include "sgf/document/coordinates.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kMostTold = 3;

std::string command_for(const Record& record, const Suggestion& suggestion) {
  std::string command;
  for (const auto [kind, number, point] : suggestion.changes)
    command += fmt::format(" --{} {}{}", name_in(kChangeOptions, kind), number,
                           kind == MoveChange::Kind::Remove ? "" : '=' + go::name(point, record.info.size));
  return edit_command(GameName(record), command, record.frame.source->is_plain_file && !record.is_imported);
}

}  // namespace

std::string describe_mistake(const Record& record, const Suggestion& suggestion) {
  const MoveChange& first = suggestion.changes.front();
  const auto name = [&](go::Point point) {
    return record.info.size.contains(point) || point == go::kPass ? go::name(point, record.info.size)
                                                                  : '[' + to_sgf(point) + ']';
  };
  if (suggestion.kind == Suggestion::Kind::Swapped)
    return fmt::format("moves {} and {} have each other's points", first.number,
                       suggestion.changes.back().number);
  if (suggestion.kind == Suggestion::Kind::Twice)
    return suggestion.changes.size() == 1
               ? fmt::format("move {} is the one before, written down again", first.number)
               : fmt::format("moves {} and {} are two earlier ones, written down again", first.number,
                             first.number + 1);
  if (suggestion.kind == Suggestion::Kind::LeftOut) {
    const go::Point known = first.point != go::kPass ? first.point : suggestion.changes.back().point;
    return fmt::format("before move {}, {}", first.number,
                       known == go::kPass ? "a ko threat and its answer are left out"
                                          : "two moves are left out, one of them at " + name(known));
  }
  const std::string_view ground =
      suggestion.kind == Suggestion::Kind::Copy         ? ", as in a legal copy of this game"
      : suggestion.kind == Suggestion::Kind::Transposed ? ": its coordinates are swapped"
                                                        : "";
  if (suggestion.changes.size() > 1 || first.kind != MoveChange::Kind::Replace)
    return fmt::format("{} from move {} on are different{}", counted(suggestion.changes.size(), "move"),
                       first.number, ground);
  return fmt::format("move {} was {}, not {}{}", first.number, name(first.point),
                     name(MainLine(record).moves[static_cast<std::size_t>(first.number) - 1].point), ground);
}

void add_suggestions(const Record& record, std::span<const Suggestion> suggestions, JsonLine& line) {
  line.list("suggestions");
  for (const Suggestion& each : suggestions) {
    line.object()
        .field("move", each.changes.front().number)
        .field("point", to_sgf(each.changes.front().point))
        .field("kind", name_in(kMistakeNames, each.kind))
        .field("probability", {each.probability, 3})
        .list("changes");
    for (const auto [kind, number, point] : each.changes)
      line.object()
          .field("kind", name_in(kChangeOptions, kind))
          .field("move", number)
          .field("point", to_sgf(point))
          .close();
    line.close().field("command", command_for(record, each)).close();
  }
  line.close();
}

std::string_view introduce_suggestions(const Record& record, std::span<const Suggestion> suggestions) {
  if (ends_with_its_fault(record)) return "the game ended with this move, so it was probably really played";
  if (suggestions.empty()) return "no single mistake makes this game legal";
  return suggestions.front().kind == Suggestion::Kind::Copy || record.findings.find(Code::Ko) == nullptr
             ? "if the record has one mistake, it is:"
             : "a ko is sometimes really retaken; if instead the record has one mistake, it is:";
}

std::span<const Suggestion> likeliest_few(std::span<const Suggestion> suggestions) {
  const auto likely =
      std::ranges::count_if(suggestions, [](const Suggestion& each) { return each.probability >= 0.005; });
  return suggestions.first(std::min(static_cast<std::size_t>(likely), kMostTold));
}

std::string describe_suggestions(const Record& record, std::span<const Suggestion> suggestions) {
  std::string text = fmt::format("  {}\n", introduce_suggestions(record, suggestions));
  if (ends_with_its_fault(record)) return text;
  for (const Suggestion& each : likeliest_few(suggestions))
    text += fmt::format("  {:3.0f}%  {}\n        {}\n", std::min(100 * each.probability, 99.0),
                        describe_mistake(record, each), command_for(record, each));
  return text;
}

}  // namespace sgfkit::sgf
