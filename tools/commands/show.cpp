#include <fmt/core.h>
#include "sgf/render/games.h"
#include "sgf/render/html/page.h"
#include "sgf/render/svg.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/count_flags.h"

namespace sgfkit::tools {
namespace {

constexpr int kLastMove = std::numeric_limits<int>::max();
constexpr std::size_t kMostGamesOnPages = 1000;

class ShowCommand final : public Command {
 public:
  Definition define() override {
    return {
        "show",
        "Draw the board at any move, in the terminal or as SVG",
        {{"sgfkit show --game 3 --move 120 collection.sgf", "Draw move 120 of the third game"},
         {"sgfkit show --score --svg game.sgf > count.svg", "Draw the count"},
         {"sgfkit show --kifu --from 101 --move 200 game.sgf > figure2.svg", "Print a numbered figure"},
         {"sgfkit show --kifu --per-figure 50 round3/ > kifu.html", "Make pages to print"}},
        {{"Options",
          count_.options({{"--move", "N", "Stop after this move (default: the last)", &move_},
                          {"--score", "", "Mark dead stones, territory and unsettled points", &score_}},
                         {{"--svg", "", "Print SVG, for one game", &svg_},
                          {"--kifu", "", "Print SVG with numbered moves", &kifu_},
                          {"--from", "N", "With --kifu: the first move to number (default: 1)", &from_},
                          {"--per-figure", "N",
                           "With --kifu: print an HTML page with figures of N moves, for up to 1,000 games",
                           &per_figure_}})}},
        {Format::Json}};
  }

  Exit run(Sink& out) override {
    options_ = count_.parse(true);
    if (score_ && (move_ != kLastMove || kifu_))
      throw UsageError("--score is for the last position, without --move or --kifu");
    if (out.format() == Format::Json && (svg_ || kifu_))
      throw UsageError("choose one of --json, --svg and --kifu");
    if (!score_ && !count_.given().empty()) out.warn_unused(count_.given(), "without --score");
    if (!kifu_ && from_ != 1) out.warn_unused("--from", "without --kifu");
    if (!kifu_ && per_figure_ != kLastMove) out.warn_unused("--per-figure", "without --kifu");
    if (per_figure_ < 1) throw UsageError("--per-figure: at least 1");
    std::string picture;
    std::size_t games = 0;
    const auto each = [&](const Record& record, std::vector<std::string>& pictures, Sink& batch) {
      if (record.playable) (svg_ || kifu_ ? pictures.emplace_back() : batch.text) += show(record, out);
    };
    const auto merge = [&](const std::vector<std::string>& pictures) {
      games += pictures.size();
      if (games > 1 && !has_pages()) throw UsageError("an SVG holds one game; choose it with --game");
      if (games > kMostGamesOnPages) throw UsageError("--per-figure takes at most 1,000 games");
      for (const std::string& one : pictures) picture += one;
    };
    const RunSummary run = read(Work<std::vector<std::string>>{each, merge}, out, {.slow = true});
    if ((svg_ || kifu_) && picture.empty()) throw WriteError("there is no game to draw");
    out.text += has_pages() ? html::page(inputs.paths.front(), picture) : picture;
    return run.exit();
  }

 private:
  bool has_pages() const { return kifu_ && per_figure_ != kLastMove; }

  std::string show(const Record& record, const Sink& out) const {
    const int moves = std::min(move_, record.moves);
    if (kifu_ && from_ > std::max(moves, 1))
      throw UsageError(fmt::format("--from {}: the figure ends with move {}", from_, moves));
    if (has_pages()) return kifu_section(record, std::max(from_, 1), moves, per_figure_);
    if (kifu_) return draw_kifu(record, std::max(from_, 1), moves);
    PositionView view{.record = record, .moves = moves};
    if (score_) view.verdict.emplace(record, options_);
    return out.format() == Format::Json ? view.json() : svg_ ? view.svg() : view.text(out.style());
  }

  CountFlags count_;
  ScoreOptions options_;
  int move_ = kLastMove;
  int from_ = 1;
  int per_figure_ = kLastMove;
  bool score_ = false;
  bool svg_ = false;
  bool kifu_ = false;
};

}  // namespace

std::unique_ptr<Command> make_show() { return std::make_unique<ShowCommand>(); }

}  // namespace sgfkit::tools
