#include "sgf/render/edits/differences.h"

#include <fmt/core.h>

#include "sgf/analysis/common/properties.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {

void append_edit(const Record& record, const Edited& edited, Sink& out) {
  constexpr std::size_t kWidth = 60;
  if (edited.changes.empty() && edited.name.empty()) return;
  if (out.format() == Format::Json) {
    JsonLine line(out.text);
    line.field("file", record.file())
        .field("game", record.frame.number)
        .field("name", edited.name.empty() ? "" : edited.name + ".sgf")
        .list("changes");
    for (const auto& [what, before, after] : edited.changes)
      line.object()
          .field("what", what.empty() ? "turn" : what)
          .field("before", before)
          .field("after", after)
          .close();
    return line.finish();
  }
  const std::string game = label(GameName(record));
  const auto shown = [](const std::string& text) {
    return text.empty() ? "(none)" : shorten(printable(text), kWidth);
  };
  for (const auto& [what, before, after] : edited.changes)
    out.text += what.empty() ? game + ": turned\n"
                : what == Originals::kName && before.empty() && after.empty()
                    ? game + ": XO: old values dropped\n"
                    : fmt::format("{}: {}{}: {} -> {}\n", game, is_property_name(what) ? "" : "move ", what,
                                  before.empty() && after.empty() ? "(empty)" : shown(before), shown(after));
  if (!edited.name.empty()) out.text += fmt::format("{}: name: {}.sgf\n", game, printable(edited.name));
}

std::string describe_refusal(const Record& record, const Edited& edited) {
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"", "it is damaged, or its encoding is in doubt; see sgfkit check, and repair it with sgfkit fix",
       "it has no move {}", "\"{}\" is no point of its board",
       "it cannot be turned, since a move is off the board",
       "its encoding cannot hold \"{}\"; sgfkit fix converts it to UTF-8", "{}",
       "that would give a new error: {}",
       "that would change what {} is taken to mean; sgfkit fix settles that first",
       "its diagrams would stay as they are; sgfkit fix makes them variations"});
  return fmt::format("{}: not changed: {}\n", label(GameName(record)),
                     fmt::format(fmt::runtime(kReasons[static_cast<std::size_t>(edited.refusal)]),
                                 printable(edited.subject)));
}

}  // namespace sgfkit::sgf
