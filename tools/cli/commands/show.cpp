#include <fmt/core.h>
#include "sgf/render/games.h"
#include "sgf/render/html/page.h"
#include "sgf/render/kifu.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/dead_flags.h"
#include "tools/cli/reading.h"

namespace sgfkit::cli {
namespace {

constexpr int kLastMove = std::numeric_limits<int>::max();
constexpr std::size_t kMostGamesOnPages = 1000;

class ShowCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"show",
         "Draw the board at any move, in the terminal or as SVG",
         {{"sgfkit show --game 3 --move 120 collection.sgf", "Draw move 120 of the third game"},
          {"sgfkit show --score --svg game.sgf > count.svg", "Draw the count"},
          {"sgfkit show --kifu --from 101 --move 200 game.sgf > figure2.svg", "Print a numbered figure"},
          {"sgfkit show --kifu --per-figure 50 round3/ > kifu.html", "Make pages to print"}},
         {{"Options",
           {{"--move", "N", "Stop after this move (default: the last)", &move_},
            {"--score", "", "Mark dead stones, territory and unsettled points", &score_},
            dead_.source_option(),
            dead_.dead_option(),
            dead_.alive_option(),
            dead_.leave_out_option(),
            {"--svg", "", "Print SVG, for one game", &svg_},
            {"--kifu", "", "Print SVG with numbered moves", &kifu_},
            {"--from", "N", "With --kifu: the first move to number (default: 1)", &from_},
            {"--per-figure", "N",
             "With --kifu: print an HTML page with figures of N moves, for up to 1,000 games", &per_figure_},
            format_.json()}}}});
  }

  Exit run() override {
    options_ = dead_.parse(true);
    if (score_ && (move_ != kLastMove || kifu_))
      throw UsageError("--score is for the last position, without --move or --kifu");
    if (format_.get() == Format::Json && (svg_ || kifu_))
      throw UsageError("choose one of --json, --svg and --kifu");
    if (!score_ && !dead_.given().empty()) print_ignored(dead_.given(), "without --score");
    if (!kifu_ && from_ != 1) print_ignored("--from", "without --kifu");
    if (!kifu_ && per_figure_ != kLastMove) print_ignored("--per-figure", "without --kifu");
    if (per_figure_ < 1) throw UsageError("--per-figure: at least 1");
    std::string picture;
    std::size_t games = 0;
    const auto each = [&](const Record& record, std::vector<std::string>& pictures, std::string& out) {
      if (record.playable) (svg_ || kifu_ ? pictures.emplace_back() : out) += show(record);
    };
    const auto merge = [&](const std::vector<std::string>& pictures) {
      games += pictures.size();
      if (games > 1 && !has_pages()) throw UsageError("an SVG holds one game; choose it with --game");
      if (games > kMostGamesOnPages) throw UsageError("--per-figure takes at most 1,000 games");
      for (const std::string& one : pictures) picture += one;
    };
    reading_.run(Work<std::vector<std::string>>{each, merge}, {.slow = true});
    if ((svg_ || kifu_) && picture.empty()) throw WriteError("there is no game to draw");
    print(has_pages() ? html::page(reading_.inputs().front(), picture) : picture);
    return reading_.exit(false);
  }

 private:
  bool has_pages() const { return kifu_ && per_figure_ != kLastMove; }

  std::string show(const Record& record) const {
    const int moves = std::min(move_, record.moves);
    if (kifu_ && from_ > std::max(moves, 1))
      throw UsageError(fmt::format("--from {}: the figure ends with move {}", from_, moves));
    if (has_pages()) return kifu_section(record, std::max(from_, 1), moves, per_figure_);
    if (kifu_) return draw_kifu(record, std::max(from_, 1), moves);
    PositionView view{.record = record, .moves = moves};
    if (score_) view.verdict.emplace(record, options_);
    return format_.get() == Format::Json ? view.json() : svg_ ? view.svg() : view.text(style_);
  }

  Reading reading_;
  FormatOption format_;
  DeadFlags dead_;
  ScoreOptions options_;
  Style style_ = terminal_style();
  int move_ = kLastMove;
  int from_ = 1;
  int per_figure_ = kLastMove;
  bool score_ = false;
  bool svg_ = false;
  bool kifu_ = false;
};

}  // namespace

std::unique_ptr<Command> make_show() { return std::make_unique<ShowCommand>(); }

}  // namespace sgfkit::cli
