#include "sgf/render/copies.h"

#include <fmt/format.h>
#include <map>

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

// Why the first is kept, and what another knows that the first does not.
std::string describe_worth(const CopyGroup& group, std::size_t index) {
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"the master's", "not cut short", "without errors", "its text is not garbled", "it names the event",
       "it has the most headers", "it has the most moves", "it has the longest text",
       "as good as any, and the first"});
  if (index == 0) return std::string(name_in(kReasons, group.keep_reason));
  if (index < group.masters) return "also the master's";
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

void append_copies_json(const CopyGroup& group, std::string& out) {
  JsonLine line(out);
  line.list("games");
  for (std::size_t index = 0; const Fingerprint& game : group.games) {
    line.object()
        .field("file", game.name.file)
        .field("game", game.name.number)
        .field("relation", name_in(kRelationNames, group.relations[index]))
        .field("adds_study", static_cast<bool>(group.adds_study[index]))
        .field("may_be_other", static_cast<bool>(group.may_be_other[index]))
        .field("master", index < group.masters)
        .field("moves", game.moves.size())
        .list("adds");
    for (const std::string_view name : group.extra_headers(index)) line.field("", name);
    line.close().object("values");
    for (const std::size_t field : group.conflicts)
      line.field(kComparedFieldNames[field], game.fields[field]);
    line.close().close();
    ++index;
  }
  line.close().list("conflicts");
  for (const std::string_view field : conflict_names(group)) line.field("", field);
  line.close().field("kept_for", name_in(kKeepReasonNames, group.keep_reason)).finish();
}

// That about the winner comes first, and within each the value that is kept.
std::vector<std::string> describe_conflicts(const CopyGroup& group) {
  std::vector<std::string> lines;
  for (const std::size_t field : group.conflicts) {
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
    lines.insert(field == kWinner ? lines.begin() : lines.end(),
                 fmt::format("{}: {}", kComparedFieldNames[field], fmt::join(values, "; ")));
  }
  return lines;
}

}  // namespace

void append_copies_header(Sink& out) {
  if (out.format() == Format::Csv) out.add_header(copy_row({}, 0, {}, Relation::Keep));
}

void append_copies(const CopyGroup& group, std::size_t number, Sink& out) {
  if (out.format() == Format::Json) return append_copies_json(group, out.text);
  for (std::size_t index = 0; index < group.games.size(); ++index) {
    const Fingerprint& game = group.games[index];
    const std::string worth = describe_worth(group, index);
    if (out.format() == Format::Csv) {
      out.add_row(copy_row(group, number, game, group.relations[index], worth));
    } else {
      out.text +=
          fmt::format("{:<10} {} ({}{})\n", name_in(kRelationNames, group.relations[index]), label(game.name),
                      counted(game.moves.size(), "move"), worth.empty() ? "" : "; " + worth);
    }
  }
  if (out.format() == Format::Csv) return;
  for (const std::string& conflict : describe_conflicts(group)) out.text += "  differ on " + conflict + '\n';
  out.text += '\n';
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
  for (std::size_t field = 0; field < counts.conflicts.size(); ++field) {
    if (counts.conflicts[field] > 0)
      fields.push_back(
          fmt::format("{} {}", kComparedFieldNames[field], with_commas(counts.conflicts[field])));
  }
  return fields.empty() ? text : fmt::format("{}; groups that differ on {}", text, fmt::join(fields, ", "));
}

}  // namespace sgfkit::sgf
