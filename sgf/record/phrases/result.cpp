// A result is a list of clauses, which must agree: who won and how, who held which colour, how many moves.
#include "sgf/record/phrases/scanner.h"

namespace sgfkit::sgf {
namespace {

using go::Color;
using Kind = Result::Kind;

constexpr std::string_view kWins =
    "+|wins|win|won|winner|victory|获胜|獲勝|胜利|胜|勝利|勝ち|勝|赢|승리|승|ชนะ";
constexpr std::string_view kLoses = "loses|lose|lost|loss|告负|负|負け|負|败|敗|输|패배|패|แพ้";
constexpr std::string_view kLinks = "by|on|with|due to|through|after|in|at|the|game|a|an|以|因|の|で|로|으로";
constexpr std::string_view kHolds = "执|執|持";

constexpr std::string_view kVoid =
    "三劫无胜负|四劫无胜负|void|no result|no contest|unfinished|left unfinished|not "
    "finished|incomplete|suspended|adjourned|"
    "both lost|both lose|annulled|annulment|abandoned|cancelled|canceled|cancellation|aborted|triple ko|"
    "quadruple "
    "ko|無勝負|无胜负|打ち掛け|打掛け|打掛|打挂|停止|中止|未完|未终局|三劫循环|四劫循环|三コウ|무효";
constexpr std::string_view kDraw = "jigo|drawn|draw|tied|tie|持碁|ジゴ|和棋|和局|平局|和|무승부|빅";
constexpr std::string_view kNobodyKnows =
    "unknown|not known|not recorded|none|n/a|??|不明|未知|不详|不詳|暂无结果|playing|ongoing|in "
    "progress|progressing";

/// A way in which a game ends. `alone` says what its words mean for their subject without a verb.
struct Ending {
  enum class Alone : std::uint8_t { Nothing, Wins, Loses };

  std::string_view words;
  Kind kind;
  Alone alone = Alone::Nothing;
};

// The words of an earlier one are not the beginning of a later one's.
constexpr auto kEndings = std::to_array<Ending>({
    {"resigns|resigned|resign|认输|認輸|投了|投子", Kind::Resignation, Ending::Alone::Loses},
    {"中盘|中盤|中押し|中押|不计点|不计|不計|불계", Kind::Resignation, Ending::Alone::Wins},
    {"resignation|res|r", Kind::Resignation},
    {"timed out|ran out of time|超时|超時|時間切れ|時間切|시간초과", Kind::Time, Ending::Alone::Loses},
    {"time forfeit|timeout|time out|time-out|time|t|时间|時間|시간", Kind::Time},
    {"forfeits|forfeited|disqualified|弃权|棄権|棄權|犯规|犯規|违例|反則|반칙|기권", Kind::Forfeit,
     Ending::Alone::Loses},
    {"forfeit|forf|f|default|no show|illegal move|disqualification|不战|不戰|不戦|부전", Kind::Forfeit},
    {"points|score|counting|abandonment|disconnection|cancellation|计点|数子|계가", Kind::Unstated},
});

bool take_move_count(Scanner& words) {
  return words.attempt([&] {
    words.take("共计|共計|共|全|计|計|总|至|第|총|total|after|in|at");
    if (words.take("move|moves:")) return words.take_integer().has_value();
    if (!words.take_integer() || !words.take("moves|手|着|步|수")) return false;
    words.take("后略|後略|以下略|以下省略|完|止|まで|终局|끝|만에");
    return true;
  });
}

Color take_color(Scanner& words) {
  const Color color = words.take("black|b|黑|黒|흑|先番|ดำ") ? Color::Black
                      : words.take("white|w|白|백|ขาว")      ? Color::White
                                                             : Color::None;
  if (color != Color::None) words.take("棋|方|番|이");
  return color;
}

// "黑185子胜" gives the winner's total, and "黑胜(281)" the number of moves.
std::optional<Quantity> take_margin(Scanner& words, bool is_in_brackets) {
  const std::optional<Quantity> margin = words.take_quantity();
  if (!margin || margin->unit == Quantity::Unit::Points) return margin;
  const bool is_bare = margin->unit == Quantity::Unit::None && margin->amount.hundredths() % 100 == 0;
  const bool may_be_total =
      margin->amount >= go::Amount(100) && (is_bare || margin->unit == Quantity::Unit::Stones);
  return may_be_total || (is_bare && is_in_brackets) ? std::nullopt : margin;
}

/// What follows a player, in any order.
struct Predicate {
  std::optional<bool> wins;
  const Ending* ending = nullptr;
  std::optional<Quantity> margin;

  bool is_empty() const { return !wins && ending == nullptr && !margin; }

  bool take_part(Scanner& words, bool is_in_brackets = false) {
    if (take_move_count(words)) return true;
    if (!wins && (words.sees(kWins) || words.sees(kLoses))) {
      wins = words.take(kWins) || !words.take(kLoses);
      return true;
    }
    if (ending != nullptr || margin) return false;
    for (const Ending& each : kEndings) {
      if (!words.take(each.words)) continue;
      ending = &each;
      return true;
    }
    margin = words.attempt([&] { return take_margin(words, is_in_brackets); });
    return margin.has_value();
  }

  void take(Scanner& words) {
    const auto take_linked_part = [&] {
      const bool is_in_brackets = words.take("(");
      while (words.take(kLinks) || words.take("(|:")) continue;
      return take_part(words, is_in_brackets);
    };
    while (take_part(words) || words.attempt(take_linked_part)) continue;
  }

  /// Whether the subject won. Without a verb, a whole or large number could be that player's total.
  std::optional<bool> subject_wins() const {
    if (wins) return wins;
    if (ending != nullptr && ending->alone != Ending::Alone::Nothing)
      return ending->alone == Ending::Alone::Wins;
    const bool is_margin =
        margin && margin->amount.hundredths() % 100 != 0 && margin->amount < go::Amount(30);
    return is_margin ? std::optional(true) : std::nullopt;
  }
};

class ResultGrammar {
 public:
  ResultGrammar(Scanner& words, const go::PerColor<std::string_view>& players)
      : words_(words), players_(players) {}

  std::optional<ResultPhrase> read() {
    if (words_.attempt([&] { return words_.take("=|d|0.0|0") && words_.at_end(); }))
      return ResultPhrase{Result{Kind::Draw}};
    if (words_.attempt([&] { return words_.take("-|--") && words_.at_end(); })) return ResultPhrase();
    Color alone = Color::None;
    if (words_.attempt([&] { return (alone = take_color(words_)) != Color::None && words_.at_end(); }))
      return ResultPhrase{Result{Kind::Unstated, alone}};

    words_.take("result:|结果:|結果:");
    while (!words_.at_end()) {
      if (words_.take("?")) {
        // "B+?" doubts no winner.
        phrase_.is_doubtful |= !phrase_.result || phrase_.result->kind != Kind::Unstated;
      } else if (!take_clause() && !words_.take(",|;|.|!|(|)|vs|对|對")) {
        return std::nullopt;
      }
    }
    return phrase_.result.has_value() != is_unknown_ && !is_contradicted_ ? std::optional(phrase_)
                                                                          : std::nullopt;
  }

 private:
  bool take_clause() {
    return take_move_count(words_) || words_.attempt([&] { return take_named_player(); }) ||
           words_.attempt([&] { return take_outcome(take_color(words_), false); }) ||
           words_.attempt([&] { return take_winnerless(); }) || words_.attempt([&] { return take_holder(); });
  }

  bool take_winnerless() {
    words_.take("the game was|game was|game|对局|對局|対局|双方");
    if (words_.take(kNobodyKnows)) return is_unknown_ = true;
    const bool is_void = words_.take(kVoid);
    if (!is_void && !words_.take(kDraw)) return false;
    agree({is_void ? Kind::Void : Kind::Draw}, Quantity::Unit::None);
    return true;
  }

  // "古力执黑", with or without what became of him.
  bool take_holder() {
    words_.take_name(8, kHolds);
    return words_.take(kHolds) && take_outcome(take_color(words_), true);
  }

  bool take_named_player() {
    if (players_.black == players_.white) return false;
    const Color longer = players_.black.size() >= players_.white.size() ? Color::Black : Color::White;
    for (const Color color : {longer, go::opponent(longer)}) {
      Scanner name(players_[color]);
      if ((take_color(name) != Color::None && name.at_end()) || !words_.take_text(players_[color])) continue;
      if (!words_.take(kHolds)) return take_outcome(color, false);
      is_contradicted_ |= take_color(words_) != color;
      return take_outcome(color, true);
    }
    return false;
  }

  bool take_outcome(Color subject, bool may_be_empty) {
    if (subject == Color::None) return false;
    Predicate predicate;
    const bool says_how = words_.sees("by");  // "White by forfeit"
    predicate.take(words_);
    if (predicate.is_empty()) return may_be_empty;
    const std::optional<bool> wins = says_how ? predicate.wins.value_or(true) : predicate.subject_wins();
    if (!wins) return false;
    Result result{predicate.ending != nullptr ? predicate.ending->kind : Kind::Unstated,
                  *wins ? subject : go::opponent(subject)};
    if (predicate.margin) result = {Kind::Points, result.winner, predicate.margin->amount};
    agree(result, predicate.margin.value_or(Quantity()).unit);
    return true;
  }

  // One clause may say how the game was won, and another only by whom.
  void agree(const Result& result, Quantity::Unit unit) {
    if (phrase_.result && phrase_.result->winner == result.winner && result.kind == Kind::Unstated) return;
    const bool adds = !phrase_.result ||
                      (phrase_.result->winner == result.winner && phrase_.result->kind == Kind::Unstated);
    is_contradicted_ |= !adds && (phrase_.result != result || phrase_.unit != unit);
    phrase_.result = result;
    phrase_.unit = unit;
  }

  Scanner& words_;
  const go::PerColor<std::string_view>& players_;
  ResultPhrase phrase_;
  bool is_unknown_ = false;
  bool is_contradicted_ = false;
};

}  // namespace

Phrase<ResultPhrase> read_result_phrase(std::string_view text,
                                        const go::PerColor<std::string_view>& players) {
  Scanner words(text);
  return words.finish(ResultGrammar(words, players).read());
}

}  // namespace sgfkit::sgf
