#include "sgf/render/people/people.h"

#include <fmt/core.h>

#include "sgf/render/messages.h"
#include "sgf/render/names.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kEvidenceNames = std::to_array<std::string_view>({"aliases", "spelling", "copies"});
constexpr auto kNameDoubtNames =
    std::to_array<std::string_view>({"opponents", "family-names", "other-copies", "few-copies"});
constexpr auto kNameDoubtWords =
    std::to_array<std::string_view>({"they have played each other", "both parts are family names",
                                     "other copies give another name", "too few for their careers"});

std::string evidence_in_words(const NameLink& link) {
  if (link.evidence != NameEvidence::Copies)
    return link.evidence == NameEvidence::Aliases ? "given as an alias" : "the spelling";
  return fmt::format("copies of {}{}{} and {}", counted(link.shared_games, "game"),
                     link.shared_games > 1 ? ", such as " : ": ", label(link.example[0]),
                     label(link.example[1]));
}

Row evidence_cells(const NameLink& link) {
  const auto of_copies = [&](auto value) {
    return link.evidence == NameEvidence::Copies ? std::optional(value) : std::nullopt;
  };
  return {{{"evidence"}, name_in(kEvidenceNames, link.evidence)},
          {{"shared_games"}, of_copies(link.shared_games)},
          {{"file"}, link.example[0].file},
          {{"game"}, of_copies(link.example[0].number)},
          {{"other_file"}, link.example[1].file},
          {{"other_game"}, of_copies(link.example[1].number)}};
}

Row alias_row(const Person::Alias& alias) {
  Row row = evidence_cells(alias.link);
  row.insert(row.begin(),
             {{{"alias"}, alias.link.one}, {{"games"}, alias.games}, {{"same_as"}, alias.link.other}});
  return row;
}

Row named_alias_row(const Person& person, const Person::Alias& alias) {
  Row row = alias_row(alias);
  row.insert(row.begin(), {{"name"}, person.name});
  return row;
}

void append_person_as_text(const Person& person, std::string& out) {
  out += fmt::format("{} ({})\n", printable(person.name), counted(person.games, "game"));
  for (const auto& [games, link] : person.aliases) {
    out += fmt::format("  {} ({}){}: {}\n", printable(link.one), with_commas(games),
                       link.other == person.name ? "" : ", as " + printable(link.other),
                       evidence_in_words(link));
  }
}

void append_person_as_json(const Person& person, std::string& out) {
  JsonLine line(out);
  line.field("name", person.name).field("games", person.games).list("aliases");
  for (const Person::Alias& alias : person.aliases) line.field("", alias.link.one);
  line.close().list("joins");
  for (const Person::Alias& alias : person.aliases) {
    add_fields(alias_row(alias), line.object());
    line.close();
  }
  line.finish();
}

Row doubt_row(const NameLink& link) {
  const NameDoubt doubt = link.doubt.value_or(NameDoubt::Opponents);
  Row row = evidence_cells(link);
  row.insert(row.begin(), {{{"name", "Name"}, link.one},
                           {{"other", "Other name"}, link.other},
                           {{"doubt"}, name_in(kNameDoubtNames, doubt)},
                           {{"", "Against"}, name_in(kNameDoubtWords, doubt)},
                           {{"", "For"}, evidence_in_words(link)}});
  return row;
}

}  // namespace

void append_people(const People& people, Sink& out) {
  if (out.is_typed()) out.add_header(named_alias_row({}, {}));
  for (const Person& person : people.joined) {
    if (out.is_typed()) {
      for (const Person::Alias& alias : person.aliases) out.add_row(named_alias_row(person, alias));
    } else if (out.format() == Format::Csv) {
      Row row{{{"name"}, person.name}};
      for (const Person::Alias& alias : person.aliases) row.push_back({{"alias"}, alias.link.one});
      out.add_row(row);
    } else {
      (out.format() == Format::Json ? append_person_as_json : append_person_as_text)(person, out.text);
    }
  }
}

void append_doubtful_names(const People& people, Sink& out) {
  std::vector<Row> rows(people.doubtful.size());
  std::ranges::transform(people.doubtful, rows.begin(), doubt_row);
  out.add_table(doubt_row({}), std::move(rows));
}

std::string describe(const People& people) {
  std::size_t aliases = 0;
  for (const Person& person : people.joined) aliases += person.aliases.size();
  return fmt::format("{}: {} for {}; {} in doubt", counted(people.names, "name"),
                     counted(aliases, "other name"), counted(people.joined.size(), "player"),
                     counted(people.doubtful.size(), "pair"));
}

}  // namespace sgfkit::sgf
