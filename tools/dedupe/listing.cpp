#include "tools/dedupe/listing.h"

#include <fmt/format.h>

#include <set>

#include "tools/output/json.h"
#include "tools/output/text.h"

namespace sgfkit::tools {
namespace {

std::vector<std::string_view> conflict_names(const CopyGroup& group) {
  std::vector<std::string_view> names;
  for (const std::size_t field : group.conflicts) names.push_back(kComparedFields[field]);
  return names;
}

std::string to_json(const CopyGroup& group) {
  std::string out;
  JsonLine line(out);
  line.list("games");
  for (std::size_t index = 0; const Dossier& game : group.games) {
    line.object()
        .field("file", game.name.file)
        .field("game", game.name.number)
        .field("relation", name(group.relations[index]))
        .field("adds_study", static_cast<bool>(group.adds_study[index]))
        .close();
    ++index;
  }
  line.close().list("conflicts");
  for (const std::string_view field : conflict_names(group)) line.field("", field);
  line.finish();
  return out;
}

}  // namespace

std::vector<std::string> describe_conflicts(const CopyGroup& group) {
  std::vector<std::string> lines;
  for (const std::size_t field : group.conflicts) {
    std::set<std::string> values;
    for (const Dossier& game : group.games) values.insert(printable(game.fields[field]));
    values.erase("");
    lines.push_back(fmt::format("{}: {}", kComparedFields[field], fmt::join(values, " or ")));
  }
  return lines;
}

CopyListing::CopyListing(Format format)
    : format_(format),
      table_({{"group"}, {"file"}, {"game"}, {"relation"}, {"moves"}, {"conflicts"}}, format) {}

std::string CopyListing::header() const { return format_ == Format::Csv ? table_.header() : ""; }

std::string CopyListing::add(const CopyGroup& group) {
  ++groups_;
  for (const Relation relation : group.relations) ++relations_[static_cast<std::size_t>(relation)];
  for (const std::size_t field : group.conflicts) ++conflicts_[field];
  if (format_ == Format::Json) return to_json(group);

  std::string out;
  for (std::size_t index = 0; const Dossier& game : group.games) {
    const bool adds_study = group.adds_study[index];
    const std::string_view relation = name(group.relations[index++]);
    if (format_ == Format::Csv) {
      table_.append({groups_, game.name.file, game.name.number, relation, game.moves.size(),
                     fmt::format("{}", fmt::join(conflict_names(group), " "))},
                    out);
    } else {
      out += fmt::format("{:<10} {} ({}{})\n", relation, game.name.to_string(),
                         counted(game.moves.size(), "move"),
                         adds_study ? "; kept too, for its own variations or comments" : "");
    }
  }
  if (format_ == Format::Csv) return out;
  for (const std::string& conflict : describe_conflicts(group)) out += "  differ on " + conflict + '\n';
  return out + '\n';
}

std::string CopyListing::summary() const {
  std::vector<std::string> kinds;
  std::size_t copies = 0;
  for (std::size_t relation = 1; relation < relations_.size(); ++relation) {
    copies += relations_[relation];
    if (relations_[relation] > 0)
      kinds.push_back(
          fmt::format("{} {}", with_commas(relations_[relation]), name(static_cast<Relation>(relation))));
  }
  if (copies == 0) return "no copies";
  std::string text = fmt::format("{} more than needed, in {} ({})", counted(copies, "record"),
                                 counted(groups_, "group"), fmt::join(kinds, ", "));
  std::vector<std::string> fields;
  for (std::size_t field = 0; field < conflicts_.size(); ++field) {
    if (conflicts_[field] > 0)
      fields.push_back(fmt::format("{} {}", kComparedFields[field], with_commas(conflicts_[field])));
  }
  return fields.empty() ? text : fmt::format("{}; groups that differ on {}", text, fmt::join(fields, ", "));
}

}  // namespace sgfkit::tools
