#include <algorithm>
#include <array>

#include "sgf/analysis/search/query.h"
#include "sgf/import/import.h"
#include "sgf/syntax/parser.h"
#include "sgf/text/convert.h"
#include "sgf/text/csv.h"
#include "sgf/text/detect.h"
#include "sgf/text/utf8.h"
#include "sgf/tournament/files/pairing_file.h"
#include "sgf/tournament/files/tables.h"
#include "sgf/tournament/reports/tournament_page.h"
#include "tests/fuzz/games.h"
#include "tests/fuzz/indexes.h"
#include "tests/fuzz/targets.h"
#include "tests/support/invariants.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

std::string fuzz_decoders(std::string_view bytes) {
  std::vector<std::string> encodings{text::detect_encoding(bytes, bytes.substr(0, bytes.find(' '))).encoding,
                                     "UTF-8", "UTF-16LE", "UTF-32BE"};
  encodings.insert(encodings.end(), text::guessable_encodings().begin(), text::guessable_encodings().end());
  for (const std::string& encoding : encodings) {
    std::string decoded;
    const std::vector<text::BrokenCharacter> broken = text::decode(bytes, encoding, decoded);
    if (!text::is_utf8(decoded)) return encoding + " gives no UTF-8";
    for (const text::BrokenCharacter& each : broken) {
      if (!decoded.substr(each.at).starts_with(text::kReplacement))
        return encoding + " misplaces a broken character";
    }
    if (text::source_size(bytes, encoding, decoded.size()) != bytes.size())
      return encoding + " leaves bytes over";
  }
  return "";
}

template <foreign::Format Format>
std::string fuzz_importer(std::string_view bytes) {
  std::string decoded;
  text::decode(bytes, "UTF-8", decoded);
  const std::string sgf = foreign::convert(Format, decoded).sgf;
  syntax::Tree tree;
  syntax::parse(sgf, {}, tree);
  if (tree.nodes.empty() || !tree.problems.empty() || !text::is_utf8(sgf))
    return "the importer wrote bad SGF: " + sgf;
  return check_invariants(sgf);
}

// An uploaded game passes as it is, so the SGF need not be valid.
std::string fuzz_ogs(std::string_view bytes) {
  std::string joined;
  const sgf::Source source{"games.json"};
  std::string broken;
  sgf::for_each_frame(source, bytes, [&](const sgf::Frame& frame) {
    joined += frame.bytes;
    std::string decoded;
    text::decode(frame.bytes, "UTF-8", decoded);
    const foreign::Conversion made = foreign::convert_ogs(decoded);
    if (made.sgf.empty() && made.fault.empty()) broken = "a game is dropped in silence";
    if (broken.empty() && !made.sgf.empty()) broken = check_invariants(made.sgf);
  });
  return joined != bytes && text::detect_wide_encoding(bytes).empty() ? "the frames do not tile the file"
                                                                      : broken;
}

std::string fuzz_csv(std::string_view bytes) {
  try {
    const TextFile file("a.csv", bytes);
    for (const CsvRow& row : read_csv(file)) {
      if (row.cells.empty() || !std::ranges::all_of(row.cells, text::is_utf8))
        return "a row is empty, or no UTF-8";
    }
    sgf::Aliases aliases;
    Remarks remarks;
    for (const auto& [name, player] : sgf::read_roster(file, aliases, remarks)) {
      if (aliases.resolve(name) != name) return name + " stands for someone else";
    }
    sgf::read_aliases(file);
  } catch (const InputError& error) {
    if (!std::string_view(error.what()).starts_with("a.csv")) return "an error does not name the file";
  }
  return "";
}

// With every result changed, the copy must be read as having those results.
std::string fuzz_pairings(std::string_view bytes) {
  try {
    Remarks remarks;
    const sgf::PairingFile file("a", bytes, remarks);
    sgf::Tournament tournament({}, {.standings = file.pairings().standings, .pairings = file.pairings()});
    if (!text::is_utf8(tournament_page(tournament))) return "the page is not UTF-8";
    if (file.with_results(tournament.event) != bytes) return "a copy differs without a change";
    for (sgf::EventGame& game : tournament.event.games) {
      game.result = {sgf::Result::Kind::Resignation, go::Color::Black};
      game.both = sgf::SharedResult::No;
      game.reviews.clear();
    }
    const sgf::PairingFile copy("b", file.with_results(tournament.event), remarks);
    return std::ranges::all_of(
               copy.pairings().boards,
               [](const sgf::Pairing& board) { return result_of(board) == sgf::BoardResult::BlackWins; })
               ? ""
               : "a result is not in the copy";
  } catch (const InputError& error) {
    return std::string_view(error.what()).starts_with("a:") ? "" : error.what();
  }
}

std::string fuzz_diagram(std::string_view bytes) {
  sgf::Query query;
  try {
    query = sgf::Query::of_pattern(sgf::read_diagram({"a.txt", bytes}), {});
  } catch (const InputError&) {
    return "";
  }
  if (!query.has_stone()) return "";
  std::vector<go::Placement> stones;
  for (int y = 0; y < query.board.size().height; ++y) {
    for (int x = 0; x < query.board.size().width; ++x) stones.push_back({{x, y}, query.board.at({x, y})});
  }
  go::Game game(query.board.size());
  game.setup(stones);
  sgf::Searcher searcher(query, false);
  searcher.find(Records("(;SZ[3];B[aa];W[bb])")->game);
  return searcher.find(game) ? "" : "a diagram does not match its own stones";
}

constexpr auto kReaderTargets = std::to_array<FuzzTarget>({{"parser", check_invariants},
                                                           {"decoders", fuzz_decoders},
                                                           {"gib", fuzz_importer<foreign::Format::Gib>},
                                                           {"ngf", fuzz_importer<foreign::Format::Ngf>},
                                                           {"ugf", fuzz_importer<foreign::Format::Ugf>},
                                                           {"sensei", fuzz_importer<foreign::Format::Sensei>},
                                                           {"grid", fuzz_importer<foreign::Format::Grid>},
                                                           {"ogs", fuzz_ogs},
                                                           {"index", fuzz_index},
                                                           {"csv", fuzz_csv},
                                                           {"pairings", fuzz_pairings},
                                                           {"diagram", fuzz_diagram}});

}  // namespace

std::span<const FuzzTarget> reader_targets() { return kReaderTargets; }

}  // namespace sgfkit::testing
