#include "sgf/render/copies.h"

#include <fmt/format.h>

#include <set>

#include "sgf/render/json.h"
#include "sgf/render/messages.h"
#include "sgf/render/names.h"
#include "sgf/render/text.h"

namespace sgfkit::sgf {
namespace {

std::vector<std::string_view> conflict_names(const CopyGroup& group) {
  std::vector<std::string_view> names;
  for (const std::size_t field : group.conflicts) names.push_back(kComparedFieldNames[field]);
  return names;
}

Row copy_row(const CopyGroup& group, std::size_t number, const Fingerprint& game, Relation relation) {
  return {{{"group"}, number},
          {{"file"}, game.name.file},
          {{"game"}, game.name.number},
          {{"relation"}, name_in(kRelationNames, relation)},
          {{"moves"}, game.moves.size()},
          {{"conflicts"}, fmt::format("{}", fmt::join(conflict_names(group), " "))}};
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
        .close();
    ++index;
  }
  line.close().list("conflicts");
  for (const std::string_view field : conflict_names(group)) line.field("", field);
  line.finish();
}

}  // namespace

std::vector<std::string> describe_conflicts(const CopyGroup& group) {
  std::vector<std::string> lines;
  for (const std::size_t field : group.conflicts) {
    std::set<std::string> values;
    for (const Fingerprint& game : group.games) values.insert(printable(game.fields[field]));
    values.erase("");
    lines.push_back(fmt::format("{}: {}", kComparedFieldNames[field], fmt::join(values, " or ")));
  }
  return lines;
}

std::string copies_header(Format format) {
  return format == Format::Csv ? table_header(copy_row({}, 0, {}, Relation::Keep), format) : "";
}

void append_copies(const CopyGroup& group, std::size_t number, Format format, std::string& out) {
  if (format == Format::Json) return append_copies_json(group, out);
  for (std::size_t index = 0; index < group.games.size(); ++index) {
    const Fingerprint& game = group.games[index];
    if (format == Format::Csv) {
      append_row(copy_row(group, number, game, group.relations[index]), format, out);
    } else {
      out += fmt::format("{:<10} {} ({}{})\n", name_in(kRelationNames, group.relations[index]),
                         label(game.name), counted(game.moves.size(), "move"),
                         group.adds_study[index] ? "; kept too, for its own variations or comments" : "");
    }
  }
  if (format == Format::Csv) return;
  for (const std::string& conflict : describe_conflicts(group)) out += "  differ on " + conflict + '\n';
  out += '\n';
}

std::string describe_copies(const CopyCounts& counts) {
  std::vector<std::string> kinds;
  std::size_t copies = 0;
  for (std::size_t relation = 1; relation < counts.relations.size(); ++relation) {
    copies += counts.relations[relation];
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
