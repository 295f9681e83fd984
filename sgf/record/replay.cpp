#include "sgf/record/steps.h"

#include <utility>

#include "sgf/record/faults.h"
#include "sgf/record/nodes.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using go::Color;

// One node can set thousands of stones, and the game remembers each.
constexpr std::size_t kSetupStonesPerNode = 16;

// Within one run of repetitions, both players may pass.
constexpr int kMovesBetweenRepetitions = 3;

/// Where a line of play stands after a node.
struct Progress {
  std::size_t steps = 0;
  int moves = 0;
  Color turn = Color::None;  // None: either player may move
  int last_pass = 0;         // the number of a move, or 0
  int last_superko = 0;
  bool has_cycle = false;       // an allowed repetition has been reported
  bool is_cleaning_up = false;  // an engine's rules have set superko aside
  bool lacks_liberty = false;   // a setup has been reported for that
};

using Run = std::array<go::Move, 384>;
thread_local Run reused_run;  // clearing one for each game would take as long as filling it

class Replayer {
 public:
  Replayer(const Limits& limits, Record& record)
      : record_(record), tree_(record.tree), setup_budget_(limits.tree.nodes * kSetupStonesPerNode) {}

  bool run() {
    const Start start = settle_handicap(record_);
    free_moves_ = start.free_moves;
    now_.turn = start.first;
    game_->reset(record_.info.size, record_.info.rules.rules);
    if (!start.implied.empty()) game_->setup(start.implied);

    const bool branches = tree_.main_line < tree_.nodes.size();
    for (std::size_t node = 0; node < tree_.main_line; ++node) {
      if (!branches) node = play_plain_nodes(node);
      if (!play_node(node)) return false;
      if (branches) remember();
    }
    record_.moves = now_.moves;
    record_.to_move = now_.turn == Color::None ? Color::Black : now_.turn;
    return !branches || play_variations();
  }

 private:
  // Takes a run of nodes that hold just one stone each, in turn and legal, as nearly all do. Returns the node
  // after it, of which there always is one.
  std::size_t play_plain_nodes(std::size_t first) {
    if (now_.turn == Color::None) return first;
    const std::size_t most = std::min(window_, tree_.main_line - 1 - first);
    std::size_t count = read_plain_nodes(first, most);
    if (count == 0) count = read_timed_nodes(first, most);
    const std::size_t played = game_->play_stones(std::span(run_).first(count));
    window_ = played == count ? std::min(2 * window_, run_.size()) : std::min(played + 2, window_);
    now_.moves += static_cast<int>(played);
    if (played > 0) now_.turn = go::opponent(run_[played - 1].color);
    return first + played;
  }

  // Fills run_ from nodes that have another after them, and returns how many it took.
  std::size_t read_plain_nodes(std::size_t first, std::size_t most) {
    const syntax::Node* const nodes = &tree_.nodes[first];
    const std::size_t first_value = nodes[0].first_value;
    const syntax::Value* const values = tree_.values.data() + first_value;
    const char* const text = tree_.text.data();
    const auto read = [&](std::size_t index, syntax::Key key, Color color) {
      if (index == most || nodes[index + 1].first_value != first_value + index + 1) return false;
      const syntax::Span span = values[index].span;
      if (values[index].key != key || span.end - span.begin != 2) return false;
      const auto x = static_cast<std::uint8_t>(text[span.begin] - 'a');
      const auto y = static_cast<std::uint8_t>(text[span.begin + 1] - 'a');
      run_[index] = {color, {x, y}};
      return x < 26 && y < 26;
    };
    std::size_t count = 0;
    if (now_.turn == Color::White && !read(count++, syntax::key("W"), Color::White)) return 0;
    for (;; count += 2) {
      if (!read(count, syntax::key("B"), Color::Black)) return count;
      if (!read(count + 1, syntax::key("W"), Color::White)) return count + 1;
    }
  }

  // The same for nodes that also hold their player's clock.
  std::size_t read_timed_nodes(std::size_t first, std::size_t most) {
    constexpr go::PerColor<std::array<syntax::Key, 3>> kKeys{
        {syntax::key("B"), syntax::key("BL"), syntax::key("OB")},
        {syntax::key("W"), syntax::key("WL"), syntax::key("OW")}};
    std::size_t count = 0;
    for (Color color = now_.turn; count < most; color = go::opponent(color)) {
      const std::span<const syntax::Value> values = tree_.values_of(first + count);
      const bool is_timed =
          values.size() > 1 && values.size() <= kKeys[color].size() &&
          std::equal(values.begin(), values.end(), kKeys[color].begin(),
                     [](const syntax::Value& value, syntax::Key key) { return value.key == key; });
      const go::Point point =
          is_timed ? parse_point(tree_.raw(values[0].span)).value_or(go::kPass) : go::kPass;
      if (!go::Size().contains(point)) break;
      run_[count++] = {color, point};
    }
    return count;
  }

  bool play_variations() {
    go::Game sideline = record_.game;
    game_ = &sideline;
    on_main_line_ = false;
    bool within_limits = true;
    for (std::size_t node = tree_.main_line; node < tree_.nodes.size() && within_limits; ++node) {
      now_ = after_[tree_.nodes[node].parent];
      sideline.rewind(now_.steps);
      within_limits = play_node(node);
      remember();
    }
    game_ = &record_.game;
    return within_limits;
  }

  void remember() {
    now_.steps = game_->steps();
    after_.push_back(now_);
  }

  bool play_node(std::size_t node) {
    const std::span<const syntax::Value> values = tree_.values_of(node);
    if (values.size() == 1 && mover(values[0].key) != Color::None) [[likely]] {
      play(values[0], values);
      return true;
    }
    return play_mixed_node(node, values);
  }

  bool play_mixed_node(std::size_t node, std::span<const syntax::Value> values) {
    if (std::ranges::any_of(values, is_setup, &syntax::Value::key) && !set_up(node)) return false;
    report_repeats(node, record_);
    if (!on_main_line_) report_other_game(node, record_);
    const syntax::Value* previous = nullptr;
    for (const syntax::Value& value : values) {
      if (mover(value.key) == Color::None) continue;
      if (previous != nullptr) report_shared_node(value, previous->name == value.name);
      play(value, values);
      previous = &value;
    }
    const auto turn = std::ranges::find(values, syntax::key("PL"), &syntax::Value::key);
    if (turn != values.end() && previous == nullptr) {
      const char player = text::to_upper(text::peek(text::trim(tree_.raw(turn->span)), 0));
      now_.turn = player == '1'   ? Color::Black
                  : player == '2' ? Color::White
                                  : mover(static_cast<syntax::Key>(player));
    }
    return true;
  }

  bool set_up(std::size_t node) {
    const std::vector<go::Placement> placements =
        read_setup(tree_, node, record_.info.size, on_main_line_ ? Severity::Error : Severity::Warning,
                   record_.findings);
    if (placements.size() > setup_budget_) {
      record_.findings.add(Code::Limit, Severity::Error, tree_.nodes[node].offset,
                           "the game sets up more stones than its limit allows (--max-nodes)");
      return false;
    }
    setup_budget_ -= placements.size();
    game_->setup(placements);
    if (!now_.lacks_liberty) {
      const std::vector<go::Point> stones = game_->board().stones_without_liberty();
      now_.lacks_liberty = !stones.empty();
      if (now_.lacks_liberty) report_stones_without_liberty(stones, node, record_);
    }
    if (now_.moves > 0 || !on_main_line_) now_.turn = Color::None;
    return true;
  }

  void play(const syntax::Value& value, std::span<const syntax::Value> node) {
    const auto has = [&](syntax::Key key) {
      return std::ranges::find(node, key, &syntax::Value::key) != node.end();
    };
    ++now_.moves;
    const go::Point point = parse_point(tree_.raw(value.span)).value_or(go::kPass);
    const go::Move move{mover(value.key),
                        go::Size().contains(point) ? point : read_unusual_move(mover(value.key), value)};
    if (now_.turn == go::opponent(move.color)) [[unlikely]] {
      if (now_.moves > free_moves_) report_out_of_turn(site(move, value), record_);
    }
    now_.turn = go::opponent(move.color);

    if (move.is_pass() && game_->rules().cleanup)
      return pass_before_cleanup(move.color, has(syntax::key("TR")));
    if (const go::Verdict verdict = game_->force(move); verdict != go::Verdict::Legal) [[unlikely]] {
      MoveSite fault = site(move, value);
      fault.is_forced = has(syntax::key("KO"));
      judge(verdict, fault);
    }
  }

  // In its cleanup KataGo lets a player lift the ban on retaking a ko. It writes that as a pass and marks the
  // ko. No phase ends on it, so it becomes a move off the board, which is a turn that changes nothing.
  void pass_before_cleanup(Color color, bool is_marked) {
    const go::Rules& rules = game_->rules();
    const bool by_territory = rules.counting == go::Counting::Territory;
    const bool is_for_ko = is_marked && by_territory && now_.is_cleaning_up;
    game_->force({color, is_for_ko ? go::Point(go::kMaxLines, go::kMaxLines) : go::kPass});
    now_.is_cleaning_up |=
        rules.button || (by_territory && now_.moves > 1 && now_.last_pass == now_.moves - 1);
    now_.last_pass = now_.moves;
  }

  // A line of play gets one note on cycles, and one error for each run of forbidden repetitions.
  void judge(go::Verdict verdict, const MoveSite& fault) {
    const bool has_no_superko = record_.info.rules_source == RulesSource::Inferred || now_.is_cleaning_up;
    if (verdict == go::Verdict::Superko && has_no_superko) verdict = go::Verdict::Cycle;
    if (verdict == go::Verdict::Cycle && std::exchange(now_.has_cycle, true)) return;
    if (verdict == go::Verdict::Superko && !fault.is_forced) {
      const int before = std::exchange(now_.last_superko, now_.moves);
      if (before > 0 && now_.moves - before <= kMovesBetweenRepetitions) return;
    }
    report_verdict(verdict, fault, record_);
  }

  go::Point read_unusual_move(Color color, const syntax::Value& value) {
    const std::string_view raw = tree_.raw(value.span);
    const std::optional<go::Point> point = read_move(raw, record_.info.size);
    if (!point) {
      report_unreadable_move(site({color, go::kPass}, value), record_);
    } else if (raw != "tt" && raw != to_sgf(*point)) {
      record_.findings.add(Code::Dialect, Severity::Note, value.name,
                           "the move [" + text::excerpt(raw) + "] is read as " +
                               (*point == go::kPass ? "a pass" : '[' + to_sgf(*point) + ']'));
      record_.findings.repair(Code::Dialect, {value.span, to_sgf(*point)});
    }
    return point.value_or(go::kPass);
  }

  void report_shared_node(const syntax::Value& value, bool in_list) {
    const syntax::Offset at = in_list ? value.span.begin - 1 : value.name;
    record_.findings.add(Code::Semicolon, Severity::Warning, at, "two moves share a node; both are played");
    record_.findings.repair(Code::Semicolon,
                            {{at, at}, ';' + std::string(in_list ? to_sgf(mover(value.key)) : "")});
  }

  MoveSite site(go::Move move, const syntax::Value& value) const {
    return {move, now_.moves, &value, on_main_line_};
  }

  Record& record_;
  const syntax::Tree& tree_;
  go::Game* game_ = &record_.game;
  std::size_t setup_budget_;
  int free_moves_ = 0;
  bool on_main_line_ = true;
  Progress now_;
  Run& run_ = reused_run;

  std::size_t window_ = run_.size();  // shrinks among faulty moves, so that little is read in vain
  std::vector<Progress> after_;       // by node, where the tree branches
};

}  // namespace

bool replay(const Limits& limits, Record& record) { return Replayer(limits, record).run(); }

}  // namespace sgfkit::sgf
