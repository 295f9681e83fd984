#include "sgf/render/copies.h"

#include <fmt/format.h>
#include <cmath>
#include <map>

#include "sgf/document/coordinates.h"
#include "sgf/render/contributions.h"
#include "sgf/render/json.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

std::vector<std::string_view> conflict_names(const CopyGroup& group) {
  std::vector<std::string_view> names;
  for (const std::size_t field : group.conflicts) names.push_back(kComparedFieldNames[field]);
  return names;
}

const Contribution* find_contribution(const Contributions& contributions, std::size_t index) {
  if (index >= contributions.size()) return nullptr;
  const std::optional<Contribution>& contribution = contributions[index];
  return contribution ? &*contribution : nullptr;
}

std::pair<std::string, std::string> describe_first_difference(const MoveDifference& first, go::Size size) {
  if (first.color == go::Color::None) return {"too many moves to compare", "other moves"};
  const auto stone = [&](const std::optional<go::Point>& point, int number) {
    const std::string when = number > 0 ? fmt::format("as move {}", number) : "set up";
    return point ? fmt::format("{} {} {}", go::name(first.color), go::name(*point, size), when)
                 : "no such stone";
  };
  return {stone(first.a, first.number),
          stone(first.b, first.number_in_b > 0 ? first.number_in_b : first.number)};
}

std::string describe_likelier(const MoveConflict& conflict, std::string_view kept, std::string_view copy) {
  if (!conflict.can_tell()) return "there is no telling which is right";
  const std::string_view likelier = conflict.probability > 0.5 ? kept : copy;
  if (conflict.ground == MoveConflict::Ground::Legal)
    return fmt::format("only {} is without errors", likelier);
  const double percent = std::floor(100 * std::max(conflict.probability, 1 - conflict.probability));
  return fmt::format("{} is likelier ({:.0f}%), by {}", likelier, std::min(percent, 99.0),
                     conflict.ground == MoveConflict::Ground::Count ? "its count" : "its shapes");
}

void describe_move_conflicts(const CopyGroup& group, std::vector<std::string>& lines) {
  for (std::size_t index = 0; index < group.games.size(); ++index) {
    const MoveConflict& conflict = group.move_conflicts[index];
    if (conflict.differences == 0) continue;
    const auto [kept, other] = describe_first_difference(conflict.first, group.games.front().size);
    lines.push_back(fmt::format(
        "moves: {} in {}; {} in {}{}; {}", kept, label(group.games.front().name), other,
        label(group.games[index].name),
        conflict.differences > 1 ? "; " + counted(conflict.differences - 1, "more difference") : "",
        describe_likelier(conflict, "the first", "the second")));
  }
}

void add_move_conflict(const MoveConflict& conflict, JsonLine& line) {
  const auto point = [](const std::optional<go::Point>& each) { return each ? to_sgf(*each) : ""; };
  const Datum probability(conflict.probability, 3);
  line.object("other_moves").field("differences", conflict.differences).field("move", conflict.first.number);
  line.field("kept", point(conflict.first.a)).field("other", point(conflict.first.b));
  line.field("kept_is_right", conflict.ground == MoveConflict::Ground::None ? Datum() : probability);
  line.field("can_tell", conflict.can_tell()).field("ground", name_in(kGroundNames, conflict.ground)).close();
}

// Why the first is kept, and what another knows that the first does not.
std::string describe_worth(const CopyGroup& group, const Contributions& contributions, std::size_t index) {
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"the master's", "not cut short", "without errors", "its colours are the usual way round",
       "its moves are the likelier", "its text is not garbled", "it names the event",
       "it has the most headers", "it has the most moves", "it has the longest text",
       "as good as any, and the first"});
  if (index == 0) return std::string(name_in(kReasons, group.keep_reason));
  if (index < group.masters) return "also the master's";
  if (const Contribution* merged = find_contribution(contributions, index))
    return describe_contribution(*merged);
  std::vector<std::string> extras;
  const std::size_t moves = group.games[index].moves.size();
  if (moves > group.games.front().moves.size())
    extras.push_back(counted(moves - group.games.front().moves.size(), "more move"));
  if (const std::vector<std::string_view> names = group.extra_headers(index); !names.empty())
    extras.push_back(fmt::format("{}", fmt::join(names, " ")));
  if (group.games.front().has_errors && !group.games[index].has_errors) extras.emplace_back("no errors");
  if (group.may_be_other[index]) extras.insert(extras.begin(), "headers that make it another game");
  if (group.adds_study[index]) extras.emplace_back("its own variations, comments or marks");
  return extras.empty() ? ""
                        : fmt::format("{} {}", group.is_surplus(index) ? "has" : "kept too, for",
                                      fmt::join(extras, ", "));
}

Row copy_row(const CopyGroup& group, std::size_t number, const Fingerprint& game, Relation relation,
             std::string_view worth = "") {
  return {{{"group"}, number},
          {{"file"}, game.name.file},
          {{"game"}, game.name.number},
          {{"relation"}, name_in(kRelationNames, relation)},
          {{"moves"}, game.moves.size()},
          {{"conflicts"}, fmt::format("{}", fmt::join(conflict_names(group), " "))},
          {{"note"}, worth}};
}

void append_copies_json(const CopyGroup& group, const Contributions& contributions, std::string& out) {
  JsonLine line(out);
  line.list("games");
  for (std::size_t index = 0; const Fingerprint& game : group.games) {
    line.object()
        .field("file", game.name.file)
        .field("game", game.name.number)
        .field("relation", name_in(kRelationNames, group.relations[index]))
        .field("adds_study", static_cast<bool>(group.adds_study[index]))
        .field("may_be_other", static_cast<bool>(group.may_be_other[index]))
        .field("swaps_colors", static_cast<bool>(group.swaps_colors[index]))
        .field("master", index < group.masters)
        .field("moves", game.moves.size())
        .list("adds");
    for (const std::string_view name : group.extra_headers(index)) line.field("", name);
    line.close().object("values");
    for (const std::size_t field : group.conflicts) {
      if (field != kMainLine) line.field(kComparedFieldNames[field], game.fields[field]);
    }
    line.close();
    if (group.move_conflicts[index].differences > 0) add_move_conflict(group.move_conflicts[index], line);
    if (const Contribution* merged = find_contribution(contributions, index)) add_contribution(*merged, line);
    line.close();
    ++index;
  }
  line.close().list("conflicts");
  for (const std::string_view field : conflict_names(group)) line.field("", field);
  line.close().field("kept_for", name_in(kKeepReasonNames, group.keep_reason)).finish();
}

// Within each, the value that is kept comes first.
std::vector<std::string> describe_conflicts(const CopyGroup& group) {
  std::vector<std::string> lines;
  for (const std::size_t field : group.conflicts) {
    if (field == kMainLine) {
      describe_move_conflicts(group, lines);
      continue;
    }
    std::map<std::string_view, std::size_t> holders;
    for (const Fingerprint& game : group.games) ++holders[game.fields[field]];
    holders.erase("");
    std::vector<std::string> values;
    for (const Fingerprint& game : group.games) {
      const auto holder = holders.extract(game.fields[field]);
      if (!holder.empty())
        values.push_back(
            fmt::format("{} in {}{}", printable(holder.key()), label(game.name),
                        holder.mapped() > 1 ? fmt::format(" and {} more", holder.mapped() - 1) : ""));
    }
    lines.push_back(fmt::format("{}: {}", kComparedFieldNames[field], fmt::join(values, "; ")));
  }
  return lines;
}

}  // namespace

void append_copies_header(Sink& out) {
  if (out.format() == Format::Csv) out.add_header(copy_row({}, 0, {}, Relation::Keep));
}

void append_copies(const CopyGroup& group, const Contributions& contributions, std::size_t number,
                   Sink& out) {
  if (out.format() == Format::Json) return append_copies_json(group, contributions, out.text);
  const std::vector<std::string> gave_way = describe_merge_conflicts(group, contributions);
  for (std::size_t index = 0; index < group.games.size(); ++index) {
    const Fingerprint& game = group.games[index];
    std::vector<std::string> notes{describe_worth(group, contributions, index)};
    if (group.swaps_colors[index] && group.relations[index] != Relation::Swapped)
      notes.insert(notes.begin(), "in the other colours");
    if (out.format() == Format::Csv && group.move_conflicts[index].differences > 0)
      notes.push_back(describe_likelier(group.move_conflicts[index], "the kept record", "this record"));
    for (const std::string& line :
         out.format() == Format::Csv && index == 0 ? std::span(gave_way) : std::span<const std::string>())
      notes.push_back("differ on " + line);
    std::erase(notes, "");
    const std::string note = fmt::format("{}", fmt::join(notes, "; "));
    if (out.format() == Format::Csv) {
      out.add_row(copy_row(group, number, game, group.relations[index], note));
    } else {
      out.text +=
          fmt::format("{:<10} {} ({}{})\n", name_in(kRelationNames, group.relations[index]), label(game.name),
                      counted(game.moves.size(), "move"), note.empty() ? "" : "; " + note);
    }
  }
  if (out.format() == Format::Csv) return;
  for (const std::vector<std::string>& lines : {describe_conflicts(group), gave_way}) {
    for (const std::string& conflict : lines) out.text += "  differ on " + conflict + '\n';
  }
  out.text += '\n';
}

std::pair<std::string, std::string> describe_moves(const MoveConflict& conflict, go::Size size) {
  auto [kept, other] = describe_first_difference(conflict.first, size);
  return {kept, other + "; " + describe_likelier(conflict, "the better record", "the copy")};
}

std::string describe_copies(const CopyCounts& counts) {
  std::vector<std::string> kinds;
  const std::size_t copies = counts.copies();
  for (std::size_t relation = 1; relation < counts.relations.size(); ++relation) {
    if (counts.relations[relation] > 0)
      kinds.push_back(
          fmt::format("{} {}", with_commas(counts.relations[relation]), kRelationNames[relation]));
  }
  if (copies == 0) return "no copies";
  std::string text = fmt::format("{} more than needed, in {} ({})", counted(copies, "record"),
                                 counted(counts.groups, "group"), fmt::join(kinds, ", "));
  std::vector<std::string> fields;
  for (const ComparedField field : kGravestFirst) {
    if (counts.conflicts[field] > 0)
      fields.push_back(
          fmt::format("{} {}", kComparedFieldNames[field], with_commas(counts.conflicts[field])));
  }
  return fields.empty() ? text : fmt::format("{}; groups that differ on {}", text, fmt::join(fields, ", "));
}

}  // namespace sgfkit::sgf
