#include "tools/web/desk/edited_game.h"

#include <fmt/format.h>

#include "sgf/analysis/audit/annotate.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/position.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/render/edits/changes.h"
#include "sgf/render/edits/suggestions.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "tools/flags/reading_flags.h"

namespace sgfkit::web {
namespace {

std::vector<go::Point> to_points(const std::vector<std::string>& names) {
  std::vector<go::Point> points;
  points.reserve(names.size());
  for (const std::string& name : names) points.push_back(parse_point(name).value());
  return points;
}

void forget_chain(const go::Board& board, go::Point stone, std::vector<std::string>& names) {
  for (const go::Point each : board.chain(stone)) std::erase(names, to_sgf(each));
}

}  // namespace

GameEdits::GameEdits(const Json& json)
    : komi(json.value("komi", "")),
      rules(json.value("rules", "")),
      dead(json.value("dead", std::vector<std::string>())),
      alive(json.value("alive", std::vector<std::string>())),
      left_out(json.value("leftOut", std::vector<std::string>())),
      estimates(json.value("estimates", false)) {
  for (const Json& correction : json.value("corrections", Json::array())) {
    std::vector<MoveRequest>& moves = corrections.emplace_back();
    for (const Json& move : correction)
      moves.push_back(
          {find_named<MoveChange::Kind>(kChangeOptions, move.at("kind").get<std::string>()).value(),
           move.at("move"), move.at("point")});
  }
}

Json moves_json(std::span<const MoveRequest> moves) {
  Json list = Json::array();
  for (const MoveRequest& move : moves)
    list.push_back(
        {{"kind", name_in(kChangeOptions, move.kind)}, {"move", move.number}, {"point", move.point}});
  return list;
}

Json GameEdits::json() const {
  Json all = Json::array();
  for (const std::vector<MoveRequest>& moves : corrections) all.push_back(moves_json(moves));
  return {{"corrections", all}, {"komi", komi},        {"rules", rules},        {"dead", dead},
          {"alive", alive},     {"leftOut", left_out}, {"estimates", estimates}};
}

EditedGame::EditedGame(const LoadedGames& loaded, std::size_t game, GameEdits edits)
    : edits_(std::move(edits)), frame_(loaded[game].frame), reading_(loaded.options()) {
  const ReadOptions terms = cli::parse_reading(edits_.rules, edits_.komi, "");
  if (terms.rules) reading_.rules = terms.rules;
  if (terms.komi) reading_.komi = terms.komi;
  frame_.read(reading_, record_);
  for (const std::vector<MoveRequest>& moves : edits_.corrections) edited_bytes_ = apply({.moves = moves});
  recount();
}

std::string EditedGame::apply(const EditOptions& options) {
  Edited edited = edit(record_, options, reading_);
  if (edited.refusal != Edited::Refusal::None)
    throw Refusal(std::string(text::trim(describe_refusal(record_, edited))));
  frame_ = frame_.with_bytes(edited.bytes);
  frame_.read(reading_, record_);
  return std::move(edited.bytes);
}

// The players' own marks stand for the groups that the referee has not touched.
void EditedGame::recount() {
  ScoreOptions options{.all = edits_.estimates};
  verdict_ = ScoreVerdict(record_, options);
  if (!verdict_.scoring.has_count()) return;
  if (verdict_.scoring.dead_from == DeadSource::Marks) {
    if (edits_.dead.empty() && edits_.alive.empty()) return;
    options.dead = DeadSource::Given;
    for (const go::Point stone : verdict_.scoring.ending.dead) options.given.push_back(to_sgf(stone));
    for (const go::Point stone : to_points(edits_.alive))
      forget_chain(record_.game.board(), stone, options.given);
    std::ranges::copy(edits_.dead, std::back_inserter(options.given));
    verdict_ = ScoreVerdict(record_, options);
    return;
  }
  options.ruled_dead = edits_.dead;
  options.ruled_alive = edits_.alive;
  if (!edits_.dead.empty() || !edits_.alive.empty()) verdict_ = ScoreVerdict(record_, options);

  // Under other terms, or with other groups dead, a move may no longer be added at all.
  std::erase_if(edits_.left_out, [&](const std::string& point) {
    return std::ranges::none_of(verdict_.scoring.ending.added, [&](const go::AddedMove& added) {
      return to_sgf(added.move.point) == point;
    });
  });
  options.left_out = edits_.left_out;
  if (!options.left_out.empty()) verdict_ = ScoreVerdict(record_, options);
}

bool EditedGame::gives(std::string_view result) const {
  return verdict_.scoring.has_count() &&
         Result::parse(result) == Result::parse(verdict_.scoring.ending.score.result());
}

bool EditedGame::is_dead(go::Point stone) const {
  return std::ranges::count(verdict_.scoring.ending.dead, stone) > 0;
}

void EditedGame::toggle(go::Point point) {
  if (!verdict_.scoring.has_count()) throw Refusal("This game has no count to change.");
  const go::Board& board = record_.game.board();
  const auto is_there = [&](const go::AddedMove& added) { return added.move.point == point; };
  if (std::erase(edits_.left_out, to_sgf(point)) > 0) return recount();
  if (std::ranges::any_of(verdict_.scoring.ending.added, is_there)) {
    edits_.left_out.push_back(to_sgf(point));
    return recount();
  }
  if (!board.size().contains(point) || board.at(point) == go::Color::None) return;

  const bool dies = !is_dead(point);
  std::vector<std::string>& contrary = dies ? edits_.alive : edits_.dead;
  // To take back what was said of this group is better than to say the opposite of a part of it.
  for (const std::string& said : std::vector(contrary)) {
    const go::Point stone = parse_point(said).value();
    if (board.at(stone) != board.at(point)) continue;
    std::erase(contrary, said);
    recount();
    if (is_dead(point) == dies) return;
    contrary.push_back(said);
  }
  forget_chain(board, point, contrary);
  (dies ? edits_.dead : edits_.alive).push_back(to_sgf(point));
  recount();
  if (is_dead(point) == dies) return;
  throw Refusal(record_.game.rules().all_alive ? "Under these rules every stone on the board is alive."
                : dies ? "A move that the count adds joins these stones to others. Drop that move first."
                       : "A move that the count adds captures these stones. Drop that move first.");
}

std::vector<std::string> EditedGame::describe() const {
  std::vector<std::string> words;
  for (const std::vector<MoveRequest>& moves : edits_.corrections) {
    constexpr auto kChanges = std::to_array<std::string_view>(
        {"{1} is put in before move {0}", "move {0} is {1}", "move {0} is taken out"});
    for (const MoveRequest& move : moves)
      words.push_back(fmt::format(fmt::runtime(name_in(kChanges, move.kind)), move.number, move.point));
  }
  if (!edits_.komi.empty()) words.push_back("komi is " + reading_.komi.value().to_string());
  if (!edits_.rules.empty()) words.push_back("the rules are " + edits_.rules);
  for (const auto& [what, names] : {std::pair{"dead: ", &edits_.dead},
                                    {"alive: ", &edits_.alive},
                                    {"no move is added at ", &edits_.left_out}}) {
    if (!names->empty()) words.push_back(what + point_names(to_points(*names), record_.info.size));
  }
  return words;
}

std::string EditedGame::file_bytes(bool counted) {
  EditOptions terms;
  if (!edits_.komi.empty()) terms.properties.push_back({"KM", reading_.komi.value().to_string()});
  if (!edits_.rules.empty()) terms.properties.push_back({"RU", rules_value(reading_.rules.value())});
  if (!terms.properties.empty()) edited_bytes_ = apply(terms);
  if (!counted && !edited_bytes_.empty()) return edited_bytes_;
  return apply_to_file_bytes(
      record_,
      counted ? annotate(record_, verdict_.scoring, {.replace = true, .unsure = true}) : std::vector<Edit>());
}

}  // namespace sgfkit::web
