// A game of OGS as SGF. The text is written directly, since a dump holds millions of games.
#include <fmt/format.h>

#include <map>

#include "sgf/document/coordinates.h"
#include "sgf/import/draft.h"
#include "sgf/import/ogs/header.h"
#include "sgf/import/ogs/moves.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"
#include "sgfkit/go/board.h"

namespace sgfkit::foreign::ogs {
namespace {

using go::Color;

constexpr std::string_view name_of(Color color) { return color == Color::Black ? "black" : "white"; }
constexpr char letter_of(Color color) {
  return color == Color::Black ? 'B' : color == Color::White ? 'W' : 'E';
}

// Only the first 26 lines have small letters.
constexpr char letter_of(int line) { return static_cast<char>(line < 26 ? 'a' + line : 'A' + line - 26); }

class GameWriter {
 public:
  GameWriter(const Fields& game, bool is_annulled) : game_(game), time_(game["time_control"]) {
    const auto side = [&](std::string_view field) {
      return static_cast<int>(
          std::clamp(number_of(game[field]).value_or(is_given(game[field]) ? 0 : 19), 0.0, 999.0));
    };
    size_ = {side("width"), side("height")};
    std::string& sgf = made_.sgf;
    sgf.reserve(4096);
    sgf = "(;GM[1]FF[4]CA[UTF-8]SZ[" + std::to_string(size_.width) +
          (size_.width == size_.height ? "" : ':' + std::to_string(size_.height)) + ']';
    write_header(game, time_, sgf, made_.doubts);
    const Value ranked = game["ranked"];
    write_property("GC",
                   is_annulled         ? "annulled"
                   : !is_given(ranked) ? ""
                   : is_true(ranked)   ? "ranked"
                                       : "unranked",
                   sgf);
    read_start();
    read_chat();
  }

  Conversion finish() {
    const Moves moves = read_moves(game_["moves"]);
    for (const Color color : go::kPlayers) write_points('A', color, setup_[color]);
    if (first_ == Color::White && moves.read.empty()) made_.sgf += "PL[W]";
    const std::size_t header_size = made_.sgf.size();
    const bool has_clock = time_.system > TimeControl::System::None && !time_.pauses;
    if (!write_moves(moves.read, has_clock)) {
      made_.sgf.resize(header_size);
      write_moves(moves.read, false);
    }
    if (!moves.unread.empty()) {
      made_.fault = fmt::format("move {} cannot be read, and what came before is kept: {}",
                                moves.read.size() + 1, text::excerpt(moves.unread));
    } else if (size_.valid() && was_counted(game_)) {
      write_marks(moves.read);
    }
    made_.sgf += ")\n";
    return std::move(made_);
  }

 private:
  std::vector<go::Point> points_in(const Value& list, std::string_view field) {
    const Moves moves = read_moves(list);
    if (!moves.unread.empty())
      made_.doubts.push_back(
          fmt::format("\"{}\" is not understood from {} on", field, text::excerpt(moves.unread)));
    std::vector<go::Point> points;
    points.reserve(moves.read.size());
    for (const Move& move : moves.read) {
      if (move.point != go::kPass) points.push_back(move.point);
    }
    return points;
  }

  // Old games lack some fields, and the server then fills them in.
  void read_start() {
    const int handicap = static_cast<int>(std::clamp(number_of(game_["handicap"]).value_or(0), 0.0, 999.0));
    const bool is_imported = is_given(game_["ogs_import"]);
    const std::string rules = text::lower(text_of(game_["rules"]));
    bool is_free = is_given(game_["free_handicap_placement"])
                       ? is_true(game_["free_handicap_placement"])
                       : text::is_one_of(rules, {"ing", "nz"}) || (rules == "chinese" && !is_imported);
    first_ = text_of(game_["initial_player"]) == "white" ? Color::White : Color::Black;
    for (const Color color : go::kPlayers)
      setup_[color] = points_in(game_["initial_state"][name_of(color)], "initial_state");
    if (!is_given(game_["initial_state"]) && !is_free && handicap > 1) {
      const bool is_usual =
          size_.width == size_.height && (size_.width == 9 || size_.width == 13 || size_.width == 19);
      if (is_usual) setup_.black = go::handicap_points(size_, handicap);
      is_free = setup_.black.empty();
      if (!is_free) first_ = Color::White;
      if (is_imported && !is_free && handicap <= 3) {
        const int near = setup_.black[1].x;
        const int far = setup_.black[0].x;
        setup_.black = {{near, near}, {far, far}, {far, near}};
        setup_.black.resize(static_cast<std::size_t>(handicap));
      }
    }
    free_moves_ = is_free ? static_cast<std::size_t>(handicap) : 0;
  }

  void read_chat() {
    for_each_item(game_["chat_log"], [&](const Value& line) {
      const std::string_view words = text_of(line["body"]);
      if (words.empty()) return;
      std::string name = written(line["username"]);
      for (const Color color : go::kPlayers) {
        const Value player = game_["players"][name_of(color)];
        if (name.empty() && number_of(player["id"]) == number_of(line["player_id"]))
          name = written(player["username"]);
      }
      const double move = std::clamp(number_of(line["move_number"]).value_or(0), 0.0, 1e9);
      chat_[static_cast<std::size_t>(move)].append(name).append(name.empty() ? "" : ": ").append(words) +=
          '\n';
    });
  }

  void write_points(char kind, Color color, const std::vector<go::Point>& points) {
    if (!points.empty()) made_.sgf.append({kind, letter_of(color)});
    for (const go::Point point : points) made_.sgf.append({'[', letter_of(point.x), letter_of(point.y), ']'});
  }

  // Calls `take` with each entry and the colour that it plays, or None for an edit.
  template <typename Take>
  void follow(const std::vector<Move>& moves, Take take) const {
    Color color = first_;
    for (std::size_t number = 1; const Move& move : moves) {
      take(move, move.edited ? Color::None : color);
      if (!move.edited && number >= free_moves_) color = opponent(color);
      ++number;
    }
  }

  // Returns false if the times of the moves do not fit the clock.
  bool write_moves(const std::vector<Move>& moves, bool has_clock) {
    std::string& sgf = made_.sgf;
    go::PerColor<PlayerClock> clocks{PlayerClock(time_), PlayerClock(time_)};
    bool fits = true;
    auto chat = chat_.begin();
    std::size_t number = 0;
    const auto write_chat = [&] {
      std::string lines;
      for (; chat != chat_.end() && (chat->first <= number || number == moves.size()); ++chat)
        lines += chat->second;
      write_property("C", lines, sgf);
    };
    write_chat();
    follow(moves, [&](const Move& move, Color color) {
      if (color == Color::None) {
        sgf += "\n;";
        if (move.point != go::kPass) write_points('A', move.edited.value_or(color), {move.point});
      } else {
        const char mover = letter_of(color);
        move.point == go::kPass
            ? sgf.append({'\n', ';', mover, '[', ']'})
            : sgf.append({'\n', ';', mover, '[', letter_of(move.point.x), letter_of(move.point.y), ']'});
        // The clocks start with the first move.
        fits = fits && (!has_clock || number == 0 || (move.time >= 0 && clocks[color].spend(move.time)));
        if (has_clock && fits) clocks[color].write(mover, sgf);
      }
      if (++number; chat != chat_.end()) write_chat();
    });
    return fits;
  }

  go::Board last_board(const std::vector<Move>& moves) const {
    go::Board board(size_);
    const auto set = [&](go::Point point, Color color) {
      if (size_.contains(point)) board.edit(std::array{go::Placement{point, color}});
    };
    for (const Color color : go::kPlayers) {
      for (const go::Point point : setup_[color]) set(point, color);
    }
    std::vector<go::Change> lifted;
    follow(moves, [&](const Move& move, Color color) {
      if (color != Color::None && size_.contains(move.point) && board.at(move.point) == Color::None)
        return board.put({color, move.point}, lifted);
      set(move.point, move.edited.value_or(color));
    });
    return board;
  }

  // "removed" also has empty points, which are nobody's, and "scoring_positions" may have living stones.
  void write_marks(const std::vector<Move>& moves) {
    const std::vector<go::Point> removed = points_in(game_["removed"], "removed");
    if (removed.empty() && !is_given(game_["score"])) return;
    const go::Board board = last_board(moves);
    for (const Color color : go::kPlayers) {
      std::vector<go::Point> marks =
          points_in(game_["score"][name_of(color)]["scoring_positions"], "scoring_positions");
      std::erase_if(
          marks, [&](go::Point point) { return !size_.contains(point) || board.at(point) != Color::None; });
      std::ranges::copy_if(removed, std::back_inserter(marks), [&](go::Point point) {
        return size_.contains(point) && board.at(point) == opponent(color);
      });
      std::ranges::sort(marks);
      marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
      write_points('T', color, marks);
    }
  }

  const Fields& game_;
  TimeControl time_;
  go::Size size_;
  go::PerColor<std::vector<go::Point>> setup_;
  Color first_ = Color::Black;
  std::size_t free_moves_ = 0;               // so many at the start are all by one player
  std::map<std::size_t, std::string> chat_;  // by move
  Conversion made_;
};

// Without what a list puts around each of its objects.
std::string_view bare_object(std::string_view text) {
  text = text::trim(without_mark(text));
  if (text.starts_with('[')) text.remove_prefix(1);
  const std::string_view before = text::trim(text.substr(0, text.size() - (text.empty() ? 0 : 1)));
  return before.ends_with('}') && (text.ends_with(',') || text.ends_with(']')) ? before : text;
}

}  // namespace
}  // namespace sgfkit::foreign::ogs

namespace sgfkit::foreign {

Conversion convert_ogs(std::string_view text) {
  const std::string_view json = ogs::bare_object(text);
  const auto nothing = [](std::string fault, bool is_cut_off = false) {
    return Conversion{
        .sgf = "", .lines = {}, .bad_lines = {}, .fault = std::move(fault), .is_cut_off = is_cut_off};
  };
  if (!text::trim(json).starts_with('{'))
    return nothing("this is no game in JSON: \"" + text::excerpt(json) + '"');
  simdjson::dom::parser parser;
  const ogs::Value whole = parser.parse(json.data(), json.size());
  if (whole.error() != simdjson::SUCCESS) {
    if (std::ranges::count(json, '{') > std::ranges::count(json, '}'))
      return nothing("the JSON of this game ends too soon, and cannot be read", true);
    return nothing(
        fmt::format("the JSON of this game cannot be read: {}", simdjson::error_message(whole.error())));
  }
  const ogs::Value inner = whole["gamedata"];
  const ogs::Fields game(inner.is_object() ? inner : whole);
  // A game that was uploaded is kept as it came.
  if (const std::string_view uploaded = ogs::text_of(game["original_sgf"]); !text::trim(uploaded).empty())
    return {.sgf = std::string(uploaded), .lines = {}, .bad_lines = {}};
  if (!game["moves"].is_array() && !game["moves"].is_string()) {
    return nothing(whole["results"].is_array()
                       ? "this list from OGS has no moves; only the reply for one game has them"
                       : "this JSON has no list of \"moves\", and so is no game of OGS");
  }
  return ogs::GameWriter(game, ogs::is_true(inner.is_object() ? whole["annulled"] : game["annulled"]))
      .finish();
}

}  // namespace sgfkit::foreign
