#include "sgf/analysis/copies/fingerprint.h"

#include <algorithm>
#include <cstring>

#include "libgo/random.h"
#include "libgo/symmetry.h"
#include "sgf/record/nodes.h"
#include "sgf/record/properties.h"
#include "sgf/record/rewrite.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

using go::Move;

constexpr std::size_t kShingle = 8;  // moves

/// A record with fewer moves may be no more than a shared opening.
std::size_t telling_length(go::Size size) {
  return static_cast<std::size_t>(std::clamp(size.area() / 3, 20, 60));
}

std::uint64_t mix(std::uint64_t value) { return go::Random(value).next(); }

// The same in all eight orientations: the distances from the edges, and from the move before.
std::uint64_t token(Move move, go::Point previous, go::Size size) {
  const int x = std::min<int>(move.point.x, size.width - 1 - move.point.x);
  const int y = std::min<int>(move.point.y, size.height - 1 - move.point.y);
  const int distance = std::abs(move.point.x - previous.x) + std::abs(move.point.y - previous.y);
  const int place = (std::min(x, y) * 32 + std::max(x, y)) * 128 + distance;
  return static_cast<std::uint64_t>(place) * 4 + static_cast<std::uint64_t>(move.color);
}

bool have_same_players(const Fingerprint& one, const Fingerprint& other) {
  const auto same = [&](std::size_t field) {
    return !one.fields[field].empty() && text::fold(one.fields[field]) == text::fold(other.fields[field]);
  };
  return same(kBlack) && same(kWhite);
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

  std::size_t strangers(go::Symmetry symmetry, std::size_t most) const {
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
    if (symmetry.apply(copy.size) == original.size && comparison.strangers(symmetry, 0) == 0)
      return &symmetry == go::kSymmetries.data() ? Relation::Identical : Relation::Turned;
  }
  return Relation::Unrelated;
}

// A node's hash stands for the whole way to it, in any orientation.
std::vector<std::uint64_t> hash_study(const Record& record) {
  const syntax::Tree& tree = record.tree;
  if (tree.main_line == tree.nodes.size() && tree.plain_tail <= tree.values_of(0).size()) return {};
  const go::Size size = record.info.size;
  std::vector<std::pair<std::uint64_t, go::Point>> ways;
  std::vector<std::uint64_t> study;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    auto [way, last] = node == 0 ? std::pair(std::uint64_t{0}, go::kPass) : ways[tree.nodes[node].parent];
    for (const syntax::Value& value : tree.values_of(node)) {
      const std::string_view raw = text::trim(tree.raw(value.span));
      const go::Point point = parse_point(raw).value_or(go::kPass);
      if (mover(value.key) != go::Color::None && size.contains(point)) {
        way = mix(way + token({mover(value.key), point}, last == go::kPass ? point : last, size));
        last = point;
      } else if (node >= tree.main_line && is_setup(value.key)) {
        way = mix(way + value.key + std::hash<std::string_view>()(raw));
      } else if (node > 0 && value.key == syntax::key("C") && !raw.empty()) {
        study.push_back(std::hash<std::string>()(syntax::simple_text(raw)));
      } else if (const Rivals kind = property_type(value.key).rivals;
                 kind == Rivals::Marks || kind == Rivals::Labels) {
        if (point != last) study.push_back(mix(way + value.key));  // servers mark the last move
      }
    }
    if (node >= tree.main_line) study.push_back(way);
    ways.emplace_back(way, last);
  }
  return study;
}

template <typename Item>
void put(std::span<const Item> items, std::string& out) {
  const auto bytes = static_cast<std::uint32_t>(items.size_bytes());
  out.append(reinterpret_cast<const char*>(&bytes), sizeof bytes)
      .append(reinterpret_cast<const char*>(items.data()), bytes);
}

template <typename Items>
void take(std::string_view& in, Items& items) {
  std::uint32_t bytes = 0;
  std::memcpy(&bytes, in.data(), sizeof bytes);
  items.resize(bytes / sizeof(items[0]));
  std::copy_n(in.data() + sizeof bytes, bytes, reinterpret_cast<char*>(items.data()));
  in.remove_prefix(sizeof bytes + bytes);
}

}  // namespace

Fingerprint::Fingerprint(const Record& record, const Aliases& aliases)
    : name(record), size(record.info.size), text_size(record.tree.text.size()), study(hash_study(record)) {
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
  const auto text_of = [](const auto& value) { return value ? value->to_string() : ""; };
  fields = {std::string(aliases.player(record, go::Color::Black)),
            std::string(aliases.player(record, go::Color::White)),
            text_of(info.date),
            text_of(info.komi),
            std::to_string(info.handicap),
            text_of(info.result),
            info.result ? std::string(go::name(info.result->winner)) : ""};
  const syntax::Tree& tree = record.tree;
  for (const syntax::Value& value : tree.values_of(info_node(tree))) {
    const std::string_view raw = text::trim(tree.raw(value.span));
    if (value.key == syntax::key("C") && !raw.empty() && info_node(tree) == 0) headers += "C ";
    if (property_type(value.key).place != Place::GameInfo || raw.empty()) continue;
    headers.append({static_cast<char>(value.key >> 8U), static_cast<char>(value.key & 0xFFU), ' '});
    is_garbled |= text::contains(raw, text::kReplacement) || text::contains(raw, "???");
  }
  has_errors = worst(record.findings.diagnostics()) == Severity::Error;
  is_garbled |= record.encoding_in_doubt;
  white_starts = moves.empty() && record.to_move == go::Color::White;
  // What a problem asks is in its first comment.
  if (const syntax::Value* task = moves.empty() ? record.header.find(syntax::key("C")) : nullptr)
    study.push_back(std::hash<std::string>()(syntax::simple_text(tree.raw(task->span))));
}

std::string Fingerprint::pack() const {
  std::string out;
  const std::array<std::size_t, 8> numbers{name.number,
                                           name.has_siblings ? 1U : 0U,
                                           text_size,
                                           static_cast<std::size_t>(size.width),
                                           static_cast<std::size_t>(size.height),
                                           has_errors ? 1U : 0U,
                                           is_garbled ? 1U : 0U,
                                           white_starts ? 1U : 0U};
  put<std::size_t>(numbers, out);
  put<char>(name.file, out);
  put<char>(headers, out);
  put<Move>(setup, out);
  put<Move>(moves, out);
  put<std::uint64_t>(study, out);
  for (const std::string& field : fields) put<char>(field, out);
  return out;
}

Fingerprint Fingerprint::unpack(std::string_view bytes) {
  Fingerprint game;
  std::vector<std::size_t> numbers;
  take(bytes, numbers);
  game.name.number = numbers[0];
  game.name.has_siblings = numbers[1] != 0;
  game.text_size = numbers[2];
  game.size = {static_cast<int>(numbers[3]), static_cast<int>(numbers[4])};
  game.has_errors = numbers[5] != 0;
  game.is_garbled = numbers[6] != 0;
  game.white_starts = numbers[7] != 0;
  take(bytes, game.name.file);
  take(bytes, game.headers);
  take(bytes, game.setup);
  take(bytes, game.moves);
  take(bytes, game.study);
  for (std::string& field : game.fields) take(bytes, field);
  return game;
}

SearchKeys search_keys(const Fingerprint& game) {
  SearchKeys keys{};
  for (const Move stone : is_problem(game) ? std::span(game.setup) : std::span<const Move>())
    keys[0] += mix(token(stone, stone.point, game.size));
  // The least hash of a run of moves within a stretch survives a change elsewhere, and a shift by a few
  // moves.
  const std::size_t length = telling_length(game.size);
  const std::array<std::size_t, 5> bounds{length / 2, length, length * 3 / 2, length * 2, length * 3};
  std::uint64_t shingle = 0;
  go::Point previous = game.moves.empty() ? go::kPass : game.moves.front().point;
  for (std::size_t index = 0, stretch = 0; index < game.moves.size(); ++index) {
    const std::uint64_t hash = token(game.moves[index], previous, game.size) * 0x9e3779b97f4a7c15;
    previous = game.moves[index].point;
    keys[0] = keys[0] * 0x100000001b3 + hash;
    shingle = (shingle << (64 / kShingle)) + (hash ^ hash >> 32U);
    if (stretch < bounds.size() && index == bounds[stretch]) ++stretch;
    if (stretch > 0 && stretch < keys.size() && game.moves.size() >= bounds[stretch])
      keys[stretch] = std::max(keys[stretch], mix(shingle));
  }
  if (!game.moves.empty() && game.moves.size() < length / 2) {
    for (const std::string& field : std::span(game.fields).first(3))
      keys[0] += std::hash<std::string>()(text::fold(field));
  }
  return keys;
}

Relation relate(const Fingerprint& copy, const Fingerprint& original) {
  if (is_problem(copy) && is_problem(original)) return relate_problems(copy, original);
  const std::size_t length = copy.moves.size();
  const std::size_t telling = telling_length(copy.size);
  const bool is_twin =
      copy.size == original.size && copy.setup == original.setup && copy.moves == original.moves;
  if (is_twin && length >= telling) return Relation::Identical;  // the commonest case, and the quickest
  const bool same_players = have_same_players(copy, original);
  const bool same_length = length == original.moves.size();
  const bool same_occasion = same_players && same_length && copy.fields[kDate] == original.fields[kDate];
  const bool too_short = length < (same_length ? telling / 2 : telling) && !same_occasion;
  if (length == 0 || too_short || copy.size.area() != original.size.area()) return Relation::Unrelated;

  // Long openings are shared too, so a short record must match exactly unless the players are the same.
  const std::size_t tolerance = length >= telling * (same_players ? 2 : 3) / 2 ? 2 + length / 20 : 0;
  const Comparison comparison(copy, original);
  Relation best = Relation::Unrelated;
  for (const go::Symmetry& symmetry : go::kSymmetries) {
    if (symmetry.apply(copy.size) != original.size) continue;
    const std::size_t strangers = comparison.strangers(symmetry, tolerance);
    if (strangers > tolerance) continue;
    if (strangers > 0 || !comparison.is_prefix(symmetry)) {
      if (length >= telling) best = std::min(best, Relation::Near);
    } else {
      best = std::min(best, !same_length                          ? Relation::Cut
                            : &symmetry == go::kSymmetries.data() ? Relation::Identical
                                                                  : Relation::Turned);
    }
  }
  return best;
}

std::optional<std::pair<std::size_t, std::size_t>> find_disagreement(const std::vector<Fingerprint>& games,
                                                                     std::size_t field) {
  const auto is_as_first = [&](const Fingerprint& game) {
    return game.fields[field] == games.front().fields[field];
  };
  if (std::ranges::all_of(games, is_as_first)) return std::nullopt;
  const auto fullest =
      std::ranges::max_element(games, {}, [&](const Fingerprint& game) { return game.fields[field].size(); });
  const std::string full = text::fold(fullest->fields[field]);
  const auto other = std::ranges::find_if(games, [&](const Fingerprint& game) {
    const std::string value = text::fold(game.fields[field]);
    const bool may_be_vaguer = value.empty() || field == kDate || value.ends_with('+');
    return may_be_vaguer ? !full.starts_with(value) : value != full;
  });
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
