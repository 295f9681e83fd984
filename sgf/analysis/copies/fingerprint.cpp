#include "sgf/analysis/copies/fingerprint.h"

#include <algorithm>

#include "libgo/random.h"
#include "libgo/symmetry.h"
#include "sgf/analysis/common/bytes.h"
#include "sgf/text/fold.h"

namespace sgfkit::sgf {
namespace {

using go::Move;

constexpr std::size_t kShingle = 8;  // moves

/// A record with fewer moves may be no more than a shared opening.
std::size_t telling_length(go::Size size) {
  return static_cast<std::size_t>(std::clamp(size.area() / 3, 20, 60));
}

std::uint64_t mix(std::uint64_t value) { return go::Random(value).next(); }

bool have_same_players(const Fingerprint& one, const Fingerprint& other) {
  const auto same = [&](std::size_t field) {
    return !one.fields[field].empty() && text::fold(one.fields[field]) == text::fold(other.fields[field]);
  };
  return same(kBlack) && same(kWhite);
}

// No two games share so many moves, on any board.
constexpr std::size_t kProvingLength = 100;

// On a small board, and in an opening, strong players often play the same moves as others.
bool could_be_chance(const Fingerprint& game, std::size_t length) {
  return length < (game.size.area() >= 13 * 13 ? telling_length(go::Size()) : kProvingLength);
}

// A value that is missing or vaguer is no difference.
bool differ(const Fingerprint& one, const Fingerprint& other, std::size_t field) {
  if (one.fields[field] == other.fields[field]) return false;
  std::string shorter = text::fold(one.fields[field]);
  std::string longer = text::fold(other.fields[field]);
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  const bool may_be_vaguer = shorter.empty() || field == kDate || shorter.ends_with('+');
  return may_be_vaguer ? !longer.starts_with(shorter) : shorter != longer;
}

/// The stones of a copy that the original does not have at about the same time.
class Comparison {
 public:
  Comparison(const Fingerprint& copy, const Fingerprint& original)
      : copy_(copy), original_(original), stones_(static_cast<std::size_t>(2 * copy.size.area())) {
    constexpr std::size_t kSlack = 10;  // for moves that the copy leaves out
    for (const Move move : original.setup) ++stones_[index(move)];
    for (const Move move :
         std::span(original.moves).first(std::min(original.moves.size(), copy.moves.size() + kSlack)))
      ++stones_[index(move)];
  }

  std::size_t mismatches(go::Symmetry symmetry, std::size_t most) const {
    std::size_t count = 0;
    for (const std::vector<Move>* moves : {&copy_.setup, &copy_.moves}) {
      for (auto move = moves->begin(); move != moves->end() && count <= most; ++move)
        count += stones_[index(turn(*move, symmetry))] == 0 ? 1U : 0U;
    }
    return count;
  }

  bool is_prefix(go::Symmetry symmetry) const {
    const auto turned = [&](Move move) { return turn(move, symmetry); };
    return copy_.setup.size() == original_.setup.size() &&
           std::ranges::equal(copy_.moves, std::span(original_.moves).first(copy_.moves.size()), {}, turned);
  }

 private:
  Move turn(Move move, go::Symmetry symmetry) const {
    return {move.color, symmetry.apply(move.point, copy_.size)};
  }
  std::size_t index(Move move) const {
    return 2 * (move.point.y * static_cast<std::size_t>(original_.size.width) + move.point.x) +
           static_cast<std::size_t>(move.color) - 1;
  }

  const Fingerprint& copy_;
  const Fingerprint& original_;
  std::vector<int> stones_;
};

Relation whole_copy(go::Symmetry symmetry) {
  return symmetry == go::Symmetry() ? Relation::Identical : Relation::Turned;
}

// Handicap stones alone, or a stone or two, are no position of their own.
bool is_problem(const Fingerprint& game) {
  const auto black = std::ranges::count(game.setup, go::Color::Black, &Move::color);
  return game.moves.empty() && game.setup.size() >= 4 && black > 0 && black < std::ssize(game.setup);
}

Relation relate_problems(const Fingerprint& copy, const Fingerprint& original) {
  if (copy.setup.size() != original.setup.size() || copy.white_starts != original.white_starts ||
      copy.size.area() != original.size.area())
    return Relation::Unrelated;
  const Comparison comparison(copy, original);
  for (const go::Symmetry& symmetry : go::kSymmetries) {
    if (symmetry.apply(copy.size) == original.size && comparison.mismatches(symmetry, 0) == 0)
      return whole_copy(symmetry);
  }
  return Relation::Unrelated;
}

std::string_view bytes_of(const std::vector<Move>& moves) {
  return {reinterpret_cast<const char*>(moves.data()), moves.size() * sizeof(Move)};
}

std::vector<Move> moves_in(std::string_view bytes) {
  std::vector<Move> moves(bytes.size() / sizeof(Move));
  std::ranges::copy(bytes, reinterpret_cast<char*>(moves.data()));
  return moves;
}

Relation compare_orientations(const Fingerprint& copy, const Fingerprint& original, std::size_t tolerance,
                              bool may_be_near) {
  const Comparison comparison(copy, original);
  Relation best = Relation::Unrelated;
  for (const go::Symmetry& symmetry : go::kSymmetries) {
    if (symmetry.apply(copy.size) != original.size) continue;
    const std::size_t mismatches = comparison.mismatches(symmetry, tolerance);
    if (mismatches > tolerance) continue;
    if (mismatches > 0 || !comparison.is_prefix(symmetry)) {
      if (may_be_near) best = std::min(best, Relation::Near);
    } else {
      best =
          std::min(best, copy.moves.size() == original.moves.size() ? whole_copy(symmetry) : Relation::Cut);
    }
  }
  return best;
}

}  // namespace

Fingerprint::Fingerprint(const Record& record, const Aliases& aliases)
    : CopyDetails(record), name(record), size(record.info.size) {
  moves.reserve(record.game.steps());
  for (std::size_t step = 0; step < record.game.steps(); ++step) {
    const Move move = record.game.move(step);
    if (size.contains(move.point)) moves.push_back(move);
    if (move.color != go::Color::None || !moves.empty()) continue;
    for (const go::Change& change : record.game.changes(step)) {
      if (change.after != go::Color::None) setup.push_back({change.after, change.point});
    }
  }
  const Info& info = record.info;
  if (info.rules_source != RulesSource::Inferred) rules = go::to_string(info.rules);
  const auto text_of = [](const auto& value) { return value ? value->to_string() : ""; };
  fields = {std::string(aliases.player(record, go::Color::Black)),
            std::string(aliases.player(record, go::Color::White)),
            text_of(info.date),
            text_of(info.komi),
            std::to_string(info.handicap),
            text_of(info.result),
            info.result ? std::string(go::name(info.result->winner)) : ""};
}

std::string Fingerprint::pack() const {
  std::string out;
  append_number<std::uint64_t>(name.number, out);
  out.append(
      {static_cast<char>(name.has_siblings), static_cast<char>(size.width), static_cast<char>(size.height)});
  for (const std::string_view text : {std::string_view(name.file), bytes_of(setup), bytes_of(moves)})
    append_text(text, out);
  for (const std::string& field : fields) append_text(field, out);
  append_text(rules, out);
  return out + CopyDetails::pack();
}

Fingerprint Fingerprint::unpack(std::string_view bytes) {
  ByteReader in(bytes);
  Fingerprint game;
  game.name.number = static_cast<std::size_t>(in.number<std::uint64_t>());
  game.name.has_siblings = in.number<std::uint8_t>() != 0;
  game.size = {in.number<std::uint8_t>(), in.number<std::uint8_t>()};
  game.name.file = in.text();
  game.setup = moves_in(in.text());
  game.moves = moves_in(in.text());
  for (std::string& field : game.fields) field = in.text();
  game.rules = in.text();
  static_cast<CopyDetails&>(game) = CopyDetails::unpack(in.rest());
  return game;
}

SearchKeys search_keys(const Fingerprint& game) {
  SearchKeys keys{};
  for (const Move stone : is_problem(game) ? std::span(game.setup) : std::span<const Move>())
    keys[0] += mix(move_token(stone, stone.point, game.size));
  // The least hash of a run of moves within a stretch survives a change elsewhere, and a shift by a few
  // moves.
  const std::size_t length = telling_length(game.size);
  const std::array<std::size_t, 5> bounds{length / 2, length, length * 3 / 2, length * 2, length * 3};
  std::uint64_t shingle = 0;
  go::Point previous = game.moves.empty() ? go::kPass : game.moves.front().point;
  for (std::size_t index = 0, stretch = 0; index < game.moves.size(); ++index) {
    const std::uint64_t hash = move_token(game.moves[index], previous, game.size) * 0x9e3779b97f4a7c15;
    previous = game.moves[index].point;
    keys[0] = keys[0] * 0x100000001b3 + hash;
    shingle = (shingle << (64 / kShingle)) + (hash ^ hash >> 32U);
    if (stretch < bounds.size() && index == bounds[stretch]) ++stretch;
    if (stretch > 0 && stretch < keys.size() && game.moves.size() >= bounds[stretch])
      keys[stretch] = std::max(keys[stretch], mix(shingle));
  }
  if (!game.moves.empty() && game.moves.size() < length / 2) {
    for (const std::string& field : std::span(game.fields).first(3))
      keys[0] += stable_hash(text::fold(field));
  }
  return keys;
}

bool may_be_other_games(const Fingerprint& one, const Fingerprint& other) {
  const std::size_t length = std::min(one.moves.size(), other.moves.size());
  if (length == 0) return false;
  const auto differs = [&](std::size_t field) { return differ(one, other, field); };
  const bool has_other_players = differs(kBlack) || differs(kWhite);
  if (could_be_chance(one, length))
    return has_other_players || differs(kResult) || differs(kDate) || differs(kKomi) ||
           (!one.rules.empty() && !other.rules.empty() && one.rules != other.rules);
  return has_other_players && (differs(kResult) || (length < kProvingLength && differs(kDate)));
}

Relation relate(const Fingerprint& copy, const Fingerprint& original) {
  if (is_problem(copy) && is_problem(original)) return relate_problems(copy, original);
  const std::size_t length = copy.moves.size();
  const std::size_t telling = telling_length(copy.size);
  const bool is_twin =
      copy.size == original.size && copy.setup == original.setup && copy.moves == original.moves;
  if (length < kProvingLength && may_be_other_games(copy, original)) return Relation::Unrelated;
  if (is_twin && length >= telling) return Relation::Identical;  // the commonest case, and the quickest
  const bool same_players = have_same_players(copy, original);
  const bool same_length = length == original.moves.size();
  const bool same_occasion = same_players && copy.fields[kDate] == original.fields[kDate];
  const bool too_short = same_length ? length < telling / 2 && !same_occasion : length < telling;
  if (length == 0 || too_short || copy.size.area() != original.size.area()) return Relation::Unrelated;

  // Long openings are shared too, so a short record must match exactly unless the players are the same.
  const bool may_be_near = !could_be_chance(copy, length) || (same_occasion && !copy.fields[kDate].empty());
  const std::size_t tolerance =
      may_be_near && length >= telling * (same_players ? 2 : 3) / 2 ? 2 + length / 20 : 0;
  return compare_orientations(copy, original, tolerance, length >= telling && may_be_near);
}

std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const std::vector<Fingerprint>& games,
                                                                     std::size_t field) {
  const auto is_as_first = [&](const Fingerprint& game) {
    return game.fields[field] == games.front().fields[field];
  };
  if (std::ranges::all_of(games, is_as_first)) return std::nullopt;
  const auto fullest =
      std::ranges::max_element(games, {}, [&](const Fingerprint& game) { return game.fields[field].size(); });
  const auto other =
      std::ranges::find_if(games, [&](const Fingerprint& game) { return differ(game, *fullest, field); });
  if (other == games.end()) return std::nullopt;
  return std::pair(std::min(fullest, other) - games.begin(), std::max(fullest, other) - games.begin());
}

std::vector<std::size_t> find_conflicts(const std::vector<Fingerprint>& games) {
  std::vector<std::size_t> conflicts;
  for (std::size_t field = 0; field < kComparedFields; ++field) {
    if (find_disagreement(games, field)) conflicts.push_back(field);
  }
  return conflicts;
}

}  // namespace sgfkit::sgf
