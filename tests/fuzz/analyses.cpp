#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "libgo/block_search.h"
#include "libgo/pattern.h"
#include "libgo/symmetry.h"
#include "sgf/analysis/audit/annotate.h"
#include "sgf/analysis/audit/audit.h"
#include "sgf/analysis/editing/difference.h"
#include "sgf/analysis/editing/editor.h"
#include "sgf/analysis/editing/suggestions.h"
#include "sgf/record/position.h"
#include "sgf/record/rewrite.h"
#include "sgf/render/audit.h"
#include "sgf/render/openings.h"
#include "sgf/render/verdict.h"
#include "sgf/tournament/files/federations.h"
#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/cross_table.h"
#include "sgf/tournament/reports/rulings.h"
#include "sgf/tournament/reports/tournament_page.h"
#include "sgf/tournament/ruling.h"
#include "sgf/tournament/tournament.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/targets.h"
#include "tests/support/invariants.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

std::string check_ending(const sgf::Record& record, const go::Ending& ending) {
  const go::Board& board = record.game.board();
  if (std::ranges::any_of(ending.dead, [&](go::Point point) { return board.at(point) == go::Color::None; }))
    return "an empty point is dead";
  if (!(ending.confidence >= 0 && ending.confidence <= 1)) return "the confidence is no probability";
  if (!(ending.winner_confidence >= ending.confidence && ending.winner_confidence <= 1))
    return "the winner is less likely than the margin";
  if (ending.sure && (!ending.finished || !board.stones_without_liberty().empty()))
    return "sure of an open game";
  std::set<go::Point> owned;
  for (const go::Color player : go::kPlayers) {
    for (const go::Point point : ending.score.tally[player].territory) {
      if (!board.size().contains(point) || !owned.insert(point).second)
        return "a point counts twice, or is none";
    }
  }
  return "";
}

std::string fuzz_scoring(std::string_view bytes) {
  Choices choices(bytes);
  const std::string result = choices.one_of({"", "RE[B+0.5]", "RE[W+7]", "RE[0]", "RE[B+]"});
  const std::string sgf = "(;" + result + make_game(choices, 255) + ')';
  const Records records(sgf);
  const sgf::ScoreVerdict verdict(records[0], {});
  if (!verdict.scoring.has_count()) return "no count for " + sgf;
  if (const std::string broken = check_ending(records[0], verdict.scoring.ending); !broken.empty())
    return broken + ": " + sgf;
  sgf::Audit audit;
  audit.add(verdict);
  if (describe_audit(audit).empty() || verdict_details(verdict, records[0]).empty())
    return "nothing is said of " + sgf;

  const Records written(sgf::apply_to_file_bytes(
      records[0], annotate(records[0], verdict.scoring, {.replace = true, .unsure = true})));
  const bool is_kept = written->game.board().hash() == records->game.board().hash() &&
                       written->info.result == sgf::Result::parse(verdict.scoring.ending.score.result());
  return is_kept ? check_invariants(sgf) : "writing the count goes wrong in " + sgf;
}

// Any part of any position of a game, turned any way, must be found in that game.
// For the game itself and for its beginning, which may lack the pattern.
bool sieve_agrees(const go::Pattern& pattern, go::Game game, bool swaps) {
  const go::Size size = game.board().size();
  std::vector<std::string> packed_games;
  std::vector<std::optional<go::PatternMatch>> expected;
  go::GamesByPoint games_by_point;
  go::GameSet games;
  for (std::size_t number = 0; number < 2; ++number, game.rewind(game.steps() / 2)) {
    games_by_point.add(number, go::PackedGame(packed_games.emplace_back(go::PackedGame::encode(game))));
    games.insert(number);
    expected.push_back(go::Matcher(pattern, size, swaps).find(game));
    go::Game again(size);
    go::PackedGame(packed_games.back()).replay(game.steps(), again);
    if (again.steps() != game.steps() || again.board().hash() != game.board().hash() ||
        again.captures() != game.captures())
      return false;
  }
  std::vector<std::optional<go::PatternMatch>> found(2);
  go::BlockSearch(pattern, size, swaps)
      .search(
          games_by_point.bytes(), games,
          [&](const go::GameSet& /*wanted*/, std::span<go::PackedGame> loaded) {
            std::ranges::transform(packed_games, loaded.begin(),
                                   [](const std::string& bytes) { return go::PackedGame(bytes); });
          },
          found);
  return found == expected;
}

std::string fuzz_search(std::string_view bytes) {
  Choices choices(bytes);
  const go::Symmetry symmetry = go::kSymmetries[static_cast<std::size_t>(choices.below(8))];
  std::array<int, 6> cuts{};
  for (int& cut : cuts) cut = choices.below(256);
  const std::string sgf = "(;" + make_game(choices, 255) + ')';
  const Records records(sgf);
  go::Game earlier = records->game;
  earlier.rewind(static_cast<std::size_t>(cuts[0]));
  const go::Size size = symmetry.apply(earlier.board().size());
  go::Board turned(size);
  for (int y = 0; y < earlier.board().size().height; ++y) {
    for (int x = 0; x < earlier.board().size().width; ++x)
      turned.edit(std::array{
          go::Placement{symmetry.apply({x, y}, earlier.board().size()), earlier.board().at({x, y})}});
  }

  const go::Point first(cuts[1] % size.width, cuts[2] % size.height);
  go::Pattern pattern{{1 + cuts[3] % (size.width - first.x), 1 + cuts[4] % (size.height - first.y)}, {}};
  if (cuts[5] % 2 == 0) pattern.left = first.x;
  if (cuts[5] % 3 == 0) pattern.bottom = size.height - first.y - pattern.size.height;
  for (int y = 0; y < pattern.size.height; ++y) {
    for (int x = 0; x < pattern.size.width; ++x)
      pattern.cells.push_back(go::Pattern::allow(turned.at({first.x + x, first.y + y})));
  }
  const bool has_stone =
      std::ranges::count(pattern.cells, go::Pattern::allow(go::Color::None)) < pattern.size.area();
  if (has_stone && !go::Matcher(pattern, records->info.size, cuts[5] % 5 == 0).find(records->game))
    return "a game lacks its own position: " + sgf;

  if (has_stone && !sieve_agrees(pattern, records->game, cuts[5] % 5 == 0))
    return "the sieve differs: " + sgf;

  const sgf::OpeningScope scope{records->info.size, 12, cuts[5] % 7 == 0};
  sgf::OpeningTree tree;
  tree.add(records[0], scope);
  const sgf::OpeningNode root = tree.unfold(scope, 1);
  if (root.children.empty() != (tree.sequences() == 0)) return "an opening is not in its tree: " + sgf;
  return check_invariants(sgf::openings_sgf(root, scope.size));
}

// Games that begin alike, each of them twice.
std::string fuzz_duplicates(std::string_view bytes) {
  Choices choices(bytes);
  std::vector<std::size_t> lengths(1 + static_cast<std::size_t>(choices.below(6)));
  for (std::size_t& length : lengths) length = 6 * static_cast<std::size_t>(choices.below(256));
  const std::string game = make_game(choices, 255);
  sgf::CopyFinder finder;
  std::vector<bool> has_moves;
  for (const std::size_t length : lengths) {
    const std::string nodes = game.substr(0, game.find(';', length));
    const Records records("(;PB[a]PW[b]" + nodes + choices.one_of({"", "(;B[aa])(;B[ab]C[x])", ";W[aa]"}) +
                          ')');
    const sgf::Fingerprint fingerprint(records[0], {});
    for (int twice = 0; twice < 2; ++twice) {
      finder.add(sgf::PackedFingerprint(fingerprint));
      has_moves.push_back(!fingerprint.moves.empty());
    }
  }

  std::vector<int> groups(finder.size());
  bool overlaps = false;
  int number = 0;
  finder.for_each_group([&](const sgf::CopyGroup& group) {
    ++number;
    for (const std::size_t member : group.numbers) overlaps |= std::exchange(groups.at(member), number) != 0;
  });
  for (std::size_t first = 0; first < groups.size(); first += 2) {
    if (has_moves[first] && (groups[first] == 0 || groups[first] != groups[first + 1]))
      return "twins are apart: " + game;
  }
  return overlaps ? "a game is in two groups: " + game : "";
}

std::string fuzz_editing(std::string_view bytes) {
  Choices choices(bytes);
  const std::string game = "(;" + make_game(choices, choices.below(30), 9) + ')';
  const Records records(game);
  const sgf::Record& record = records[0];
  const sgf::Edited turned = sgf::edit(record, {.turns = true}, {});
  const Records again(turned.bytes);
  if (!sgf::edit(again[0], {.turns = true}, {}).changes.empty()) return "it turns a second time: " + game;
  const sgf::LineDifference difference{sgf::MainLine(record), sgf::MainLine(again[0])};
  if (!difference.moves.empty() || !difference.setup.empty()) return "a turn changes the moves: " + game;

  for (const sgf::Suggestion& suggestion : sgf::suggest_corrections(record)) {
    sgf::EditOptions options;
    for (const auto [kind, number, point] : suggestion.changes)
      options.moves.push_back({kind, number, go::name(point, record.info.size)});
    const Records corrected(sgf::edit(record, options, {}).bytes);
    if (std::ranges::any_of(corrected->findings.diagnostics(),
                            [&](const sgf::Diagnostic& each) { return is_illegal_move(corrected[0], each); }))
      return "a suggestion leaves an illegal move: " + game;
  }
  return "";
}

std::string check_table(const sgf::Event& event, const sgf::Standings& standings) {
  int balance = 0;
  for (const sgf::EventGame& game : event.games)
    balance -= game.is_decided() && game.is_bye() && game.result->winner != go::Color::None ? 1 : 0;
  int place = 1;
  for (const sgf::Standing* line : standings.lines()) {
    balance += line->wins - line->losses;
    if (std::exchange(place, line->place) > line->place || line->place > line->number)
      return "the places are out of order";
  }
  return balance == 0 ? "" : "wins and losses do not add up";
}

std::string fuzz_standings(std::string_view bytes) {
  Choices choices(bytes);
  sgf::TournamentOptions options;
  options.standings.system = static_cast<sgf::TournamentSystem>(choices.below(5));
  for (int count = choices.below(4); count > 0; --count)
    options.standings.order.push_back({static_cast<sgf::Criterion::Kind>(choices.below(18))});
  options.most_rematches = choices.below(3);
  if (choices.below(2) == 1) options.standings.bar = {sgf::Rank::Kind::Dan, 1};
  options.ruling = {.illegal_loses = choices.below(2) == 0, .keeps_boards = true};
  if (const int source = choices.below(5); source >= 2)
    options.rounds_from = static_cast<sgf::RoundSource>(source - 2);
  std::vector<sgf::TournamentEntry> entries;
  for (int games = choices.below(12); games > 0; --games) {
    std::string sgf = "(;";
    for (const std::string name : {"PB", "PW"})
      sgf += name + '[' + choices.one_of({"a", "b", "c", "d", "Ada Pine", "Pine Ada", ""}) + ']';
    sgf += choices.one_of({"BR[1d]WR[3k]", "BR[9p]WR[30k]", "BR[1d]WR[3k]", ""});
    sgf += choices.one_of({"RE[B+R]", "RE[W+R]", "RE[0]", "RE[Void]", "RE[B+0.5]", "RE[W+F]", ""});
    sgf += choices.one_of(
        {"RO[1]", "RO[2]", "RO[3]", "RO[999]", "DT[2020-01-01]", "DT[2020-01-02,03]", "GM[2]", ""});
    sgf += make_game(choices, 4, 9) + ')';
    const Records records(sgf, {}, choices.one_of({"r1/a.sgf", "r2/a.sgf", "b.sgf"}));
    entries.emplace_back(records[0], options);
  }
  std::string rows = "round,black,white,result,file\n";
  for (int count = choices.below(4); count > 0; --count) {
    rows += choices.one_of({"1,", "2,", "4,", ","});
    for (int side = 0; side < 2; ++side) rows += choices.one_of({"a,", "b,", "c,", ","});
    rows += choices.one_of({"B+R", "white", "draw", "void", "ok", "drop", "bye", "half", "absent"});
    rows += choices.one_of({"\n", "\n", ",b.sgf\n"});
  }
  if (choices.below(4) == 3) rows += choices.rest();

  try {
    Remarks remarks;
    options.decisions = sgf::read_decisions({"rulings.csv", rows}, remarks);
    const sgf::Tournament tournament(std::move(entries), options);
    if (std::string broken = check_table(tournament.event, tournament.standings); !broken.empty())
      return broken;
    sgf::Sink table(sgf::Format::Text);
    append_standings(tournament, table);
    const std::string files = describe_tournament(tournament, {}) + tournament_page(tournament) + table.text +
                              aga_report(tournament, {}).text + egf_table(tournament, {}).text;
    return text::is_utf8(files) ? "" : "a file is not UTF-8";
  } catch (const sgf::TournamentError& error) {
    return describe_error(error).empty() ? "an error has no words" : "";
  } catch (const InputError&) {
    return "";
  } catch (const sgf::FederationError&) {
    return "";
  }
}

constexpr auto kTargets = std::to_array<FuzzTarget>({{"scoring", fuzz_scoring},
                                                     {"search", fuzz_search},
                                                     {"duplicates", fuzz_duplicates},
                                                     {"editing", fuzz_editing},
                                                     {"standings", fuzz_standings}});

}  // namespace

std::span<const FuzzTarget> analysis_targets() { return kTargets; }

}  // namespace sgfkit::testing
