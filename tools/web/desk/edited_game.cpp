#include "tools/web/desk/edited_game.h"

#include <fmt/format.h>

#include "sgf/analysis/audit/annotate.h"
#include "sgf/analysis/common/written_count.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/render/edits/differences.h"
#include "sgf/render/edits/suggestions.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "tools/flags/values.h"

namespace sgfkit::web {
namespace {

using Kind = CountRuling::Kind;

constexpr std::array kRulingFields{"dead", "alive", "leftOut", "added"};  // by kind

}  // namespace

GameEdits::GameEdits(const Json& json)
    : komi(json.value("komi", "")),
      rules(json.value("rules", "")),
      estimates(json.value("estimates", false)) {
  for (std::size_t kind = 0; kind < kRulingFields.size(); ++kind) {
    for (const Json& point : json.value(kRulingFields[kind], Json::array()))
      rulings.push_back({static_cast<Kind>(kind), point});
  }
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
  Json json{{"corrections", all}, {"komi", komi}, {"rules", rules}, {"estimates", estimates}};
  // An accepted count is known again by these bytes, and those that are stored have no empty list of moves.
  for (const char* field : std::span(kRulingFields).first(3)) json[field] = Json::array();
  for (const auto& [kind, point] : rulings)
    json[kRulingFields[static_cast<std::size_t>(kind)]].push_back(point);
  return json;
}

EditedGame::EditedGame(const LoadedGames& loaded, std::size_t game, GameEdits edits)
    : edits_(std::move(edits)), frame_(loaded[game].frame), reading_(loaded.options()) {
  const ReadOptions terms = tools::parse_reading(edits_.rules, edits_.komi, "");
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

// Under other terms, or with other groups dead, a move that was left out may no longer be added at all.
void EditedGame::recount() {
  do {
    verdict_ = ScoreVerdict(record_, {.all = edits_.estimates, .rulings = edits_.rulings});
  } while (verdict_.scoring.reason == Scoring::Reason::NotAdded &&
           std::erase(edits_.rulings, CountRuling{Kind::LeaveOut, verdict_.scoring.subject}) > 0);
}

bool EditedGame::gives(std::string_view result) const {
  return verdict_.scoring.has_count() &&
         Result::parse(result) == Result::parse(verdict_.scoring.ending.score.result());
}

bool EditedGame::is_dead(go::Point stone) const {
  return std::ranges::count(verdict_.scoring.ending.dead, stone) > 0;
}

bool EditedGame::add_move(go::Move move) {
  edits_.rulings.push_back({Kind::Add, added_move_text(move)});
  recount();
  if (verdict_.scoring.has_count()) return true;
  edits_.rulings.pop_back();
  recount();
  return false;
}

// A black stone on a neutral point becomes a white one. Any other goes.
bool EditedGame::turn_own_move(go::Point point) {
  for (const go::Color color : go::kPlayers) {
    if (std::erase(edits_.rulings, CountRuling{Kind::Add, added_move_text({color, point})}) == 0) continue;
    recount();
    if (!verdict_.scoring.has_count())
      throw Refusal("A later move of yours needs this one. Take that away first.");
    if (color == go::Color::Black && std::ranges::count(verdict_.scoring.ending.score.neutral, point) > 0)
      add_move({go::Color::White, point});
    return true;
  }
  return false;
}

void EditedGame::toggle(go::Point point) {
  if (!verdict_.scoring.has_count()) throw Refusal("This game has no count to change.");
  const go::Board& board = record_.game.board();
  const auto is_there = [&](const go::AddedMove& added) { return added.move.point == point; };
  if (std::erase(edits_.rulings, CountRuling{Kind::LeaveOut, to_sgf(point)}) > 0) return recount();
  if (!board.size().contains(point) || turn_own_move(point)) return;
  if (std::ranges::any_of(verdict_.scoring.ending.added, is_there)) {
    edits_.rulings.push_back({Kind::LeaveOut, to_sgf(point)});
    return recount();
  }
  if (board.at(point) == go::Color::None) {
    const bool is_whites = std::ranges::count(verdict_.scoring.ending.score.tally.white.territory, point) > 0;
    if (add_move({is_whites ? go::Color::White : go::Color::Black, point}) ||
        (!is_whites && add_move({go::Color::White, point})))
      return;
    throw Refusal("A stone there would have no liberty.");
  }

  const bool dies = !is_dead(point);
  const Kind contrary = dies ? Kind::Alive : Kind::Dead;
  // To take back what was said of this group is better than to say the opposite of a part of it.
  const std::vector<CountRuling> before = edits_.rulings;
  for (const CountRuling& said : before) {
    if (said.kind != contrary || board.at(parse_point(said.point).value()) != board.at(point)) continue;
    std::erase(edits_.rulings, said);
    recount();
    if (is_dead(point) == dies) return;
    edits_.rulings = before;
  }
  for (const go::Point stone : board.chain(point))
    std::erase(edits_.rulings, CountRuling{contrary, to_sgf(stone)});
  edits_.rulings.push_back({dies ? Kind::Dead : Kind::Alive, to_sgf(point)});
  recount();
  if (is_dead(point) == dies) return;
  throw Refusal(record_.game.rules().all_alive ? "Under these rules every stone on the board is alive."
                : dies ? "A move that you have added joins these stones. Take it away first."
                       : "A move that you have added captures these stones. Take it away first.");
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
  for (const auto& [kind, what] : {std::pair{Kind::Dead, "dead: "},
                                   {Kind::Alive, "alive: "},
                                   {Kind::LeaveOut, "no move is added at "}}) {
    std::vector<go::Point> points;
    for (const CountRuling& ruling : edits_.rulings) {
      if (ruling.kind == kind) points.push_back(parse_point(ruling.point).value());
    }
    if (!points.empty()) words.push_back(what + point_names(points, record_.info.size));
  }
  for (const CountRuling& ruling : edits_.rulings) {
    const std::optional<go::Move> move = parse_added_move(ruling.point, record_.info.size);
    if (move)
      words.push_back(
          fmt::format("{} plays {}", go::name(move->color), go::name(move->point, record_.info.size)));
  }
  return words;
}

std::string EditedGame::file_bytes(bool is_accepted) {
  const Scoring& scoring = verdict_.scoring;
  const bool has_other_count = !edits_.corrections.empty() && scoring.has_count() && record_.info.result &&
                               !gives(record_.info.result->to_string());
  const bool is_changed =
      !edits_.rulings.empty() || !edits_.komi.empty() || !edits_.rules.empty() || has_other_count;
  if (scoring.has_count() && (is_accepted || (is_changed && !scoring.is_beside_result)))
    return apply_to_file_bytes(
        record_, annotate(record_, scoring, {.replace = true, .unsure = true, .is_accepted = is_accepted}));

  EditOptions terms;
  if (!edits_.komi.empty()) terms.properties.push_back({"KM", reading_.komi.value().to_string()});
  if (!edits_.rules.empty() || (!edits_.komi.empty() && must_state_rules(record_, reading_.komi)))
    terms.properties.push_back({"RU", rules_value(record_.info.rules)});
  if (!terms.properties.empty()) edited_bytes_ = apply(terms);
  return edited_bytes_.empty() ? apply_to_file_bytes(record_, {}) : edited_bytes_;
}

}  // namespace sgfkit::web
