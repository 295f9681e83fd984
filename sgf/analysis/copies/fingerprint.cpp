#include "sgf/analysis/copies/fingerprint.h"

#include <algorithm>

#include "libgo/random.h"
#include "sgf/analysis/common/bytes.h"
#include "sgf/text/fold.h"

namespace sgfkit::sgf {
namespace {

using go::Move;

constexpr std::size_t kShingle = 8;  // moves

std::uint64_t mix(std::uint64_t value) { return go::Random(value).next(); }

std::string_view bytes_of(const std::vector<Move>& moves) {
  return {reinterpret_cast<const char*>(moves.data()), moves.size() * sizeof(Move)};
}

std::vector<Move> moves_in(std::string_view bytes) {
  std::vector<Move> moves(bytes.size() / sizeof(Move));
  std::ranges::copy(bytes, reinterpret_cast<char*>(moves.data()));
  return moves;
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

bool Fingerprint::is_problem() const {
  const auto black = std::ranges::count(setup, go::Color::Black, &Move::color);
  return moves.empty() && setup.size() >= 4 && black > 0 && black < std::ssize(setup);
}

std::size_t telling_length(go::Size size) {
  return static_cast<std::size_t>(std::clamp(size.area() / 3, 20, 60));
}

SearchKeys search_keys(const Fingerprint& game) {
  SearchKeys keys{};
  for (const Move stone : game.is_problem() ? std::span(game.setup) : std::span<const Move>())
    keys[0] += mix(move_token(stone, stone.point, game.size));
  // The least hash of a run of moves within a stretch survives a change elsewhere, and a shift by a few
  // moves.
  const std::size_t length = telling_length(game.size);
  const std::array<std::size_t, 5> bounds{length / 2, length, length * 3 / 2, length * 2, length * 3};
  std::uint64_t shingle = 0;
  go::Point previous = game.moves.empty() ? go::kPass : game.moves.front().point;
  for (std::size_t index = 0, stretch = 0; index < game.moves.size(); ++index) {
    constexpr std::uint64_t kSpread = 0x9e3779b97f4a7c15;
    const std::uint64_t token = move_token(game.moves[index], previous, game.size);
    const std::uint64_t hash = (token - static_cast<std::uint64_t>(game.moves[index].color)) * kSpread;
    previous = game.moves[index].point;
    keys[0] = keys[0] * 0x100000001b3 + token * kSpread;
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

}  // namespace sgfkit::sgf
