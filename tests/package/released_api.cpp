// Uses everything that the installed headers promise. Add to it; a line that has to change is a broken
// promise.
#include <sgfkit/go/ending.h>
#include <sgfkit/sgf/read.h>

#include <iostream>

namespace {

using namespace sgfkit::go;
using namespace sgfkit::sgf;

template <typename... Things>
void use(const Things&... /*things*/) {}

void name_the_types() {
  use(Color::None, kPlayers, kPass, kMaxLines, Verdict::Cycle, Verdict::OffBoard, Verdict::Occupied,
      Verdict::Suicide, Verdict::Ko, Verdict::Superko, Repetition::SimpleKo, Repetition::Positional,
      Repetition::Situational, Counting::Territory, Counting::Area, Compensation::None, Compensation::N,
      Compensation::NMinusOne, AddedMove::Purpose::Neutral, AddedMove::Purpose::Defence,
      AddedMove::Purpose::Ko);
  use(&Rules::repetition, &Rules::counting, &Rules::compensation, &Rules::suicide, &Rules::seki_points,
      &Rules::false_eye_points, &Rules::pass_stones, &Rules::group_tax, &Rules::button, &Rules::all_alive,
      &Rules::black_wins_ties, &RuleSet::name, &Change::point, &Change::before, &Change::after);
  use(&Tally::territory, &Tally::stones, &Tally::captures, &Tally::dead, &Tally::pass_stones,
      &Tally::compensation, &Tally::group_tax, &Tally::button, &Tally::komi, &Score::dead, &Score::neutral,
      &Score::seki, &Score::tie_winner, &AddedMove::move, &AddedMove::purpose, &Ending::score, &Ending::added,
      &Ending::dead, &Ending::unsettled, &Ending::lowest, &Ending::highest, &Ending::finished,
      &Ending::confidence, &Ending::sure);
  use(Severity::Note, Severity::Warning, Result::Kind::Points, Result::Kind::Resignation, Result::Kind::Time,
      Result::Kind::Forfeit, Result::Kind::Unstated, Result::Kind::Draw, Result::Kind::Void, Rank::Kind::Kyu,
      Rank::Kind::Dan, Rank::Kind::Pro, RulesSource::Record, RulesSource::Inferred, RulesSource::Option);
  use(Code::Occupied, Code::Suicide, Code::Ko, Code::Superko, Code::Cycle, Code::OffBoard, Code::BadMove,
      Code::TurnOrder, Code::Handicap, Code::BadSize, Code::BadValue, Code::UnknownRules, Code::Dialect,
      Code::Encoding, Code::BareBracket, Code::Parenthesis, Code::Semicolon, Code::StrayText,
      Code::OutsideText, Code::Truncated, Code::NotGo, Code::NoGame, Code::Unreadable, Code::Limit,
      Code::Repeated, &CodeInfo::code, &CodeInfo::meaning);
  use(&Diagnostic::message, &Diagnostic::offset, &Diagnostic::line, &Diagnostic::column, &Diagnostic::move,
      &Diagnostic::point, &Result::kind, &Result::winner, &Result::points, &Date::year, &Date::month,
      &Date::day, &Rank::kind, &Rank::number, &Info::size, &Info::rules, &Info::rules_source, &Info::komi,
      &Info::handicap, &Info::result, &Info::date, &Info::last_date, &Info::seconds, &GameRecord::number,
      &GameRecord::moves);
}

bool plays_and_counts() {
  const Size size{9, 9};
  Game game(size, presets().front().rules);
  game.reset(size, parse_rules("chinese").value().rules);
  game.set_rules(game.rules());
  game.setup(std::array{Placement{handicap_points(size, 2).at(0), Color::Black}});
  const bool legal = is_legal(game.play({Color::White, parse_point("E5", size).value()})) &&
                     game.force({Color::Black, kPass}) == Verdict::Legal;
  game.rewind(game.steps() - 1 + game.play_stones({}));

  Board board(size);
  std::vector<Change> lifted;
  board.reset(size);
  board.put(game.move(1), lifted);
  board.edit({});
  use(board.hash(), board.size().area(), size.valid(), size.contains({0, 0}), star_points(size),
      column_name(0), game.captures()[Color::Black], game.changes(0), game.move(0).is_pass(),
      sign(opponent(Color::Black)), name(Color::Black), to_string(presets().back()));
  const Score score = count(game, board.chain({4, 4}), {Amount::parse("0.5").value(), 0});
  return legal && name(Point(4, 4), size) == "E5" && game.board().at({4, 4}) == Color::White &&
         score.result() == "B+80.5" && score.winner() == Color::Black &&
         score.margin().abs() == score.tally.black.total() - Amount::from_hundredths(50) &&
         (Amount(1) * 2 + -Amount(1)).hundredths() == 100 && Amount(7).to_string() == "7";
}

bool reads() {
  const GameRecord record = read_text("(;PB[Ada]RE[W+1.5]DT[2004-03];B[aa];W[aa])").at(0);
  const Diagnostic& fault = record.diagnostics.at(0);
  return record.players.black == "Ada" && name(fault.code) == codes().front().name &&
         name(fault.severity) == name(Severity::Error) && record.info.result == Result::parse("W+1.5") &&
         record.info.result->margin() && record.info.result->to_string() == "W+1.5" &&
         Date::parse(record.info.date->to_string()) && Rank::parse("2d")->level() == 2 &&
         Rank().to_string() == "30k";
}

}  // namespace

int main() {
  name_the_types();
  std::cout << (plays_and_counts() && reads() ? "as released\n" : "changed\n");
}
