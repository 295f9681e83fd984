#include "sgf/record/steps.h"

#include <fmt/core.h>

#include "sgf/record/nodes.h"
#include "sgf/record/rewrite.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using go::Color;

/// The main line up to White's first stone.
struct Opening {
  go::PerColor<int> set_up;
  int black_moves = 0;
  bool on_star_points = true;
  bool white_follows = false;
};

void count_setup(const Record& record, const syntax::Value& value, Opening& opening) {
  const Color color = is_setup(value.key) ? mover(value.key & 0xFFU) : Color::None;
  if (color == Color::None) return;
  const std::optional<Rectangle> area = parse_rectangle(text::trim(record.tree.raw(value.span)));
  opening.set_up[color] =
      std::min(opening.set_up[color] + (area ? area->area() : 0), record.info.size.area());
}

void count_move(const Record& record, const syntax::Value& value, Opening& opening) {
  const go::Size size = record.info.size;
  const go::Point point = read_move(record.tree.raw(value.span), size).value_or(go::kPass);
  if (mover(value.key) == Color::White) {
    // Some servers enter a handicap as Black moves between White passes.
    opening.white_follows =
        point != go::kPass || record.info.handicap <= opening.black_moves + opening.set_up.black;
  } else if (point != go::kPass) {
    ++opening.black_moves;
    const auto is_star = [](int line, int lines) {
      return line == 3 || line == lines - 4 || 2 * line + 1 == lines;
    };
    opening.on_star_points &= is_star(point.x, size.width) && is_star(point.y, size.height);
  }
}

// Within a node the setup comes before the move, in whatever order they are written.
Opening read_opening(const Record& record) {
  Opening opening;
  for (std::size_t node = 0; node < record.tree.main_line && !opening.white_follows; ++node) {
    const std::span<const syntax::Value> values = record.tree.values_of(node);
    for (const syntax::Value& value : values) {
      if (opening.black_moves == 0) count_setup(record, value, opening);
    }
    for (const syntax::Value& value : values) {
      if (mover(value.key) != Color::None && !opening.white_follows) count_move(record, value, opening);
    }
  }
  return opening;
}

void infer_handicap(int stones, std::string_view evidence, Record& record) {
  record.findings.add(Code::Handicap, Severity::Note, record.header.offset(Field::Handicap),
                      fmt::format("{} {} are read as a handicap", stones, evidence));
  if (!record.handicap_is_unknown)
    record.findings.repair_all(Code::Handicap, set_field(record, Field::Handicap, std::to_string(stones)));
  record.info.handicap = stones;
}

int count_illegal_moves(const std::vector<go::Point>& stones, const Record& record) {
  go::Game game(record.info.size, record.info.rules.rules);
  for (const go::Point stone : stones) game.force({Color::Black, stone});
  int faults = 0;
  for (const syntax::Value& value : record.tree.values_before(record.tree.main_line)) {
    if (mover(value.key) == Color::None) continue;
    const go::Point point = read_move(record.tree.raw(value.span), record.info.size).value_or(go::kPass);
    faults += is_legal(game.force({mover(value.key), point})) ? 0 : 1;
  }
  return faults;
}

// Customs differ on which corner three stones leave empty, and on which sides get the fifth and sixth. The
// moves usually show which one a game followed.
std::vector<go::Point> likeliest_layout(const Record& record) {
  const go::Size size = record.info.size;
  const int stones = record.info.handicap;
  std::vector<go::Point> usual = go::handicap_points(size, stones);
  if (usual.empty() || (stones != 3 && stones != 6 && stones != 7)) return usual;

  std::vector<go::Point> other = usual;
  if (stones == 3) {
    other[2] = go::handicap_points(size, 4).back();
    if (record.server == Server::Fox) std::swap(usual, other);
  } else {
    const std::vector<go::Point> all = go::handicap_points(size, 8);
    std::copy(all.end() - 2, all.end(), other.begin() + 4);
  }
  return count_illegal_moves(other, record) < count_illegal_moves(usual, record) ? other : usual;
}

Start imply_stones(const std::vector<go::Point>& points, Record& record) {
  record.findings.add(Code::Handicap, Severity::Warning, record.header.offset(Field::Handicap),
                      fmt::format("HA[{}] places no stones; they are put on the star points", points.size()));
  const syntax::Offset end = record.tree.end_of(0);
  record.findings.repair(Code::Handicap, {{end, end}, point_list("AB", points)});
  Start start{.implied = {}, .first = Color::White};
  for (const go::Point point : points) start.implied.push_back({point, Color::Black});
  return start;
}

}  // namespace

Start settle_handicap(Record& record) {
  const Opening opening = read_opening(record);
  const int declared = record.info.handicap;
  const int set_up = opening.set_up.black;
  if (opening.set_up.white > 0) return {};  // a position, not a handicap

  if (declared < 2) {
    if (set_up >= 2 && set_up <= 9 && opening.black_moves == 0 && opening.white_follows) {
      infer_handicap(set_up, "black setup stones", record);
    } else if (set_up == 0 && opening.black_moves >= 2 && opening.on_star_points && opening.white_follows) {
      infer_handicap(opening.black_moves, "opening Black moves", record);
      return {{}, opening.black_moves, Color::Black};
    }
    return {{}, 0, set_up == 0 ? Color::Black : Color::None};
  }

  if (set_up == declared) return {{}, 0, Color::White};
  const int placed = set_up + opening.black_moves;
  if (placed == 0 && opening.white_follows) {
    const std::vector<go::Point> points = likeliest_layout(record);
    if (!points.empty()) return imply_stones(points, record);
  }
  if (placed != declared && (opening.white_follows || placed > declared)) {
    record.findings.add(
        Code::Handicap, Severity::Warning, record.header.offset(Field::Handicap),
        fmt::format("HA[{}], but Black has {} on the board when White starts", declared, placed));
  }
  return {{}, opening.black_moves, Color::None};
}

}  // namespace sgfkit::sgf
