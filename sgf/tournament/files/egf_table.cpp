// The EGF's table.

#include <fmt/core.h>
#include <algorithm>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/name_list.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/files/egf_lines.h"
#include "sgf/tournament/files/pairing_draft.h"
#include "sgf/tournament/pairings.h"

namespace sgfkit::sgf {
namespace {

constexpr int kMostEgfStones = 9;

std::string spell_for_egf(const Pairing& board, go::Color side, std::string_view old) {
  constexpr go::PerColor<std::string_view> kSigns{"?+-=+--", "?-+=+--"};  // BoardResult
  const bool is_unrated = board.by_default || result_of(board) == BoardResult::Void;
  std::string terms(old.substr(1));
  std::erase_if(terms, [](char c) { return c == '!' || c == '/'; });
  const std::string_view mark = is_unrated ? "!" : text::is_letter(text::peek(terms, 0)) ? "/" : "";
  return fmt::format("{}{}{}", kSigns[side][static_cast<std::size_t>(result_of(board))], mark, terms);
}

// "h2" takes two stones off each handicap.
std::optional<int> read_reduction(std::string_view word) {
  return word.size() == 2 && text::to_lower(word.front()) == 'h' ? text::to_number(word.substr(1))
                                                                 : std::nullopt;
}

HalfGame other_half(const HalfGame& half) {
  return {.sign = half.sign == '+' ? '-' : half.sign == '-' ? '+' : half.sign};
}

class EgfReader {
 public:
  explicit EgfReader(PairingDraft& draft)
      : draft_(draft),
        reduction_(read_reduction(draft.name.substr(draft.name.rfind('.') + 1)).value_or(kMostEgfStones)) {}

  void read() {
    draft_.spell = spell_for_egf;
    text::replace_all(draft_.text, "\u00A0", "  ");  // as copied from a web page
    std::vector<std::string_view> rows;
    for (const std::string_view line : text::split(draft_.text, '\n')) {
      const std::string_view row = text::trim(line.substr(0, line.find(';')));
      if (!row.empty()) rows.push_back(row);
      if (row.empty() && text::contains(line, ";")) read_header(text::trim(line.substr(line.find(';') + 1)));
    }
    if (rows.empty()) return;
    EgfLines table = read_egf_lines(rows);
    lines_ = std::move(table.players);
    if (lines_.empty() || lines_.front().rounds.empty())
      draft_.reject(
          offset_of(rows.front()),
          "this is neither XML nor JSON, nor a line of an EGF table: place, name, rank, country, club, and "
          "results such as 3+/b");
    for (const std::string_view other : table.others)
      remark(other, "this is no player's line, and is passed over");
    for (EgfLine& line : lines_) add_player(line);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      for (std::size_t round = 0; round < lines_[index].rounds.size(); ++round) add_board(index, round);
    }
    rank();
  }

 private:
  static constexpr std::size_t kMostMessages = 50;

  std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - draft_.text.data());
  }

  void doubt(const EgfLine& line, const std::string& cause) {
    std::vector<Gap>& gaps = draft_.pairings.gaps;
    if (gaps.size() == kMostMessages)
      draft_.reject(offset_of(line.text),
                    fmt::format("{}; too much of the table is unclear, beginning with {}", cause,
                                gaps.front().names.front()));
    gaps.push_back(
        {.kind = Gap::Kind::PairingFile, .names = {draft_.place(offset_of(line.text)) + ": " + cause}});
  }

  void remark(std::string_view line, const std::string& words) {
    if (draft_.remarks.size() < kMostMessages)
      draft_.remarks.push_back(draft_.place(offset_of(line)) + ": " + words);
  }

  void read_header(std::string_view line) {
    if (text::peek(line, 2) != '[') return;
    const std::string_view key = line.substr(0, 2);
    const std::string value(text::trim(line.substr(3, line.rfind(']') - 3)));
    const std::string first(text::trim(value.substr(0, value.find(','))));
    const std::string last(text::trim(value.substr(value.find(',') + 1)));
    EventFacts& facts = draft_.pairings.facts;
    if (key == "EV") facts.name = value;
    if (key == "CL") facts.egf_class = value;
    if (key == "KM") facts.komi = go::Amount::parse(plain_words(value));
    if (key == "PC")
      std::tie(facts.country, facts.city) = std::pair(text::contains(value, ",") ? first : "", last);
    if (key == "DT")
      std::tie(facts.first_day, facts.last_day) = std::pair(Date::parse(first), Date::parse(last));
    if (key == "HA") reduction_ = read_reduction(value).value_or(reduction_);
    if (const std::optional<go::Amount> minutes = read_number(value); key == "TM" && minutes)
      facts.clock = {minutes->hundredths() * 60 / 100, Overtime()};
  }

  void add_player(EgfLine& line) {
    if (!line.fault.empty()) doubt(line, line.fault);
    line.player.absences.emplace();
    for (int round = 0; const std::optional<HalfGame>& half : line.rounds) {
      ++round;
      if (half && half->opponent == 0 && half->sign == '=') line.player.absences->insert(round);
      if (half && half->has_other_mark)
        remark(line.text,
               fmt::format("the mark after the result of round {} is not understood, and is ignored", round));
    }
    names_.push_back(draft_.add_player(line.player));
  }

  // Where only one of two lines is understood, that one gives the game.
  void add_board(std::size_t index, std::size_t round) {
    const EgfLine& line = lines_[index];
    if (!line.rounds[round]) return;
    const HalfGame& own = *line.rounds[round];
    Pairing board{.round = static_cast<int>(round) + 1, .players = {names_[index], ""}};
    std::vector<ResultField> fields;
    if (own.opponent == 0) {
      if (own.sign != '+') return;
      set_result(BoardResult::BlackWins, board);
    } else {
      const std::size_t other = own.opponent - 1;
      const std::optional<HalfGame>& theirs = lines_[other].rounds[round];
      if (other == index || (theirs && theirs->opponent != index + 1))
        return doubt(line,
                     fmt::format("round {} names {}, whose line names another opponent; the game is left out",
                                 board.round, names_[other]));
      if (theirs && other < index) return;
      const bool is_black = fill_board(index, own, theirs.value_or(other_half(own)), board);
      if (theirs)
        fields = {
            {offset_of(own.field), own.field.size(), is_black ? go::Color::Black : go::Color::White},
            {offset_of(theirs->field), theirs->field.size(), is_black ? go::Color::White : go::Color::Black}};
    }
    if (const std::string fault = draft_.add_board(std::move(board), std::move(fields)); !fault.empty())
      draft_.reject(offset_of(line.text), fault);
  }

  // Without colours, the handicap is the difference in rank, up to nine, less what the header takes off.
  // Returns whether the line's player has Black.
  bool fill_board(std::size_t index, const HalfGame& own, const HalfGame& theirs, Pairing& board) {
    const EgfLine& line = lines_[index];
    const std::string& other = names_[own.opponent - 1];
    const bool clashes = own.color != go::Color::None && own.color == theirs.color;
    if (clashes) doubt(line, fmt::format("in round {}, {} has the same colour", board.round, other));
    const bool has_colors = own.color != go::Color::None && !clashes;
    if (has_colors && theirs.color != go::Color::None && own.handicap != theirs.handicap)
      doubt(line, fmt::format("in round {}, {} has another handicap", board.round, other));
    const int lead = line.player.level().value_or(0) - lines_[own.opponent - 1].player.level().value_or(0);
    const bool is_black = has_colors ? own.color == go::Color::Black : lead <= 0;
    board.players = {is_black ? names_[index] : other, is_black ? other : names_[index]};
    board.handicap = own.color != go::Color::None
                         ? own.handicap
                         : std::max(std::min(std::abs(lead), kMostEgfStones) - reduction_, 0);
    board.has_colors = has_colors || board.handicap > 0;
    board.by_default = own.by_default || theirs.by_default;

    constexpr auto kPairs =
        std::to_array<std::string_view>({"??", "+-", "-+", "==", "++", "--"});  // BoardResult
    const std::string signs =
        is_black ? std::string{own.sign, theirs.sign} : std::string{theirs.sign, own.sign};
    const std::optional<BoardResult> result = find_named<BoardResult>(kPairs, signs);
    set_result(result.value_or(BoardResult::Unknown), board);
    if (!result)
      remark(line.text,
             fmt::format("in round {}, one player has {} and the other {}, so the game has no result",
                         board.round, own.sign, theirs.sign));
    if (board.both != SharedResult::No && !board.by_default)
      remark(line.text, fmt::format("in round {}, both {} and {} {}; is that meant?", board.round,
                                    names_[index], other, board.both == SharedResult::Win ? "win" : "lose"));
    return is_black;
  }

  void rank() {
    std::vector<PrintedLine> printed;
    printed.reserve(lines_.size());
    for (std::size_t index = 0; index < lines_.size(); ++index)
      printed.push_back({names_[index], std::move(lines_[index].figures)});
    if (infer_ranking(std::move(printed), draft_.pairings)) return;
    draft_.pairings.gaps.push_back(
        {.kind = Gap::Kind::UnknownRanking,
         .names = {draft_.name +
                   ": its order is kept, though no usual tie-breaks give it from its games; to work the "
                   "order out anew, see --system and --order"}});
  }

  PairingDraft& draft_;
  int reduction_;
  std::vector<EgfLine> lines_;
  std::vector<std::string> names_;  // of those, in the roster
};

}  // namespace

void read_egf_table(PairingDraft& draft) { EgfReader(draft).read(); }

}  // namespace sgfkit::sgf
