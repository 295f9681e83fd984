#include "sgf/analysis/merging/merger.h"

#include <algorithm>

#include "sgf/analysis/copies/relation.h"
#include "sgf/analysis/editing/difference.h"
#include "sgf/analysis/editing/editor_steps.h"
#include "sgf/analysis/merging/headers.h"
#include "sgf/analysis/merging/tree.h"
#include "sgf/record/nodes.h"
#include "sgf/record/repair.h"
#include "sgf/record/rewrite.h"

namespace sgfkit::sgf {
namespace {

using Obstacle = Contribution::Obstacle;

constexpr std::size_t kMostNodesAtAMove = 100;

go::Board turned_board(const go::Board& board, const LineDifference& difference) {
  std::vector<go::Move> stones = stones_of(board);
  for (go::Move& stone : stones) stone = difference.turned(stone, board.size());
  return game_from(difference.symmetry.apply(board.size()), stones).board();
}

}  // namespace

std::string text_to_merge(const Frame& frame, const ReadOptions& reading) {
  // --komi and --rules are for comparing, and are not written.
  const ReadOptions plain{.encoding = reading.encoding, .limits = reading.limits, .repairs = true};
  Record record;
  read(frame, plain, record);
  const bool is_whole = record.playable && record.findings.find(Code::Limit) == nullptr;
  return is_whole ? repair_record(record, plain, {}).text : "";
}

/// The text must outlive it.
struct Merger::ReadText {
  ReadText(std::string_view text, const Limits& limits) {
    read({.source = &source, .bytes = text}, {.limits = limits}, record);
  }

  Obstacle obstacle() const {
    if (!record.playable || record.left_out() != nullptr || !record.tree.problems.empty())
      return Obstacle::Damaged;
    std::size_t without_move = 0;
    for (std::size_t node = 0; node < record.tree.main_line && without_move <= kMostNodesAtAMove; ++node) {
      const auto is_move = [](const syntax::Value& value) { return mover(value.key) != go::Color::None; };
      without_move = std::ranges::any_of(record.tree.values_of(node), is_move) ? 0 : without_move + 1;
    }
    const bool is_too_long =
        without_move > kMostNodesAtAMove || static_cast<std::size_t>(record.moves) > kMostComparedMoves;
    return is_too_long ? Obstacle::TooLong : Obstacle::None;
  }

  std::ptrdiff_t errors() const {
    return std::ranges::count(record.findings.diagnostics(), Severity::Error, &Diagnostic::severity);
  }

  Source source;
  Record record;
};

struct Merger::State {
  State(std::string first, const Limits& limits)
      : text(std::move(first)),
        read(text, limits),
        document(Document::parse(text).value()),
        headers(document.root(), *document.main_line().at(info_node(read.record.tree)), read.record.info),
        tree(document, read.record),
        fingerprint(read.record, {}) {}

  Contribution merge(const Record& copy) {
    const MainLine line(copy);
    const LineDifference difference(tree.line(), line);
    if (difference.has_other_size ||
        2 * difference.shared < std::min(line.moves.size(), tree.line().moves.size()))
      return {Obstacle::OtherGame};
    const go::Board last_board = turned_board(copy.game.board(), difference);
    if ((line.has_later_setup || tree.line().has_later_setup) &&
        (!difference.moves.empty() || last_board.hash() != tree.last_board().hash()))
      return {Obstacle::OtherSetup};

    Document turned = Document::parse(apply(copy, turn_points(copy, difference.symmetry))).value();
    MergedTree::Copy nodes{nodes_by_move(turned),
                           {turned_board(line.start, difference), line.moves},
                           last_board,
                           difference.partners,
                           difference.swaps_colors};
    if (nodes.nodes.size() != line.moves.size() + 1) return {Obstacle::Damaged};
    for (go::Move& move : nodes.line.moves) move = difference.turned(move, copy.info.size);

    Contribution contribution;
    headers.merge(turned.main_line(), copy.info,
                  difference.swaps_colors && has_exchanged_players(Fingerprint(copy, {}), fingerprint),
                  contribution);
    tree.merge(nodes, contribution);
    contribution.has_turned_comments =
        (contribution.comments > 0 || std::ranges::count(contribution.headers, "GC") > 0) &&
        (difference.swaps_colors || difference.symmetry != go::Symmetry());
    return contribution;
  }

  // A server's dialect is known by its headers, so one that is added can change what another means.
  bool is_read_as_meant(const ReadText& merged) const {
    const Info& info = merged.record.info;
    return merged.record.playable && merged.errors() <= read.errors() && info.komi == headers.info().komi &&
           info.result == headers.info().result && info.handicap == headers.info().handicap &&
           merged.record.game.board().hash() == tree.last_board().hash();
  }

  std::string text;
  ReadText read;
  Document document;
  MergedHeaders headers;
  MergedTree tree;
  Fingerprint fingerprint;
};

Merger::Merger(std::string first, const Limits& limits)
    : limits_(limits), obstacle_(ReadText(first, limits).obstacle()) {
  if (obstacle_ != Obstacle::None) return;
  state_ = std::make_unique<State>(std::move(first), limits);
  if (nodes_by_move(state_->document).size() != state_->tree.line().moves.size() + 1)
    obstacle_ = Obstacle::Damaged;
}

Merger::~Merger() = default;

void Merger::add(const std::string& copy) {
  if (obstacle_ != Obstacle::None) return contributions_.push_back({obstacle_});
  const ReadText read(copy, limits_);
  const Obstacle obstacle = read.obstacle();
  contributions_.push_back(obstacle == Obstacle::None ? state_->merge(read.record) : Contribution{obstacle});
}

MergedRecord Merger::finish() && {
  MergedRecord merged{"", std::move(contributions_)};
  if (obstacle_ != Obstacle::None || state_->document.changes().empty()) return merged;
  merged.text = state_->document.to_string();
  if (state_->is_read_as_meant(ReadText(merged.text, limits_))) return merged;
  merged.text.clear();
  std::ranges::fill(merged.contributions, Contribution{Obstacle::Misread});
  return merged;
}

}  // namespace sgfkit::sgf
