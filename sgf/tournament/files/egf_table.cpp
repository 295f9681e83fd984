// The EGF's table.

#include <fmt/format.h>
#include <algorithm>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"
#include "sgf/tournament/files/pairing_draft.h"
#include "sgf/tournament/pairings.h"

namespace sgfkit::sgf {
namespace {

/// One player's side of a round: "12+/w3".
struct HalfGame {
  std::size_t opponent = 0;
  char sign = '-';
  bool by_default = false;
  go::Color color = go::Color::None;
  int handicap = 0;
  std::string_view field{};  ///< The sign, and any / or ! after it.
};

struct TableRow {
  std::string_view line{};
  std::size_t place = 0;
  Player player{};
  std::vector<go::Amount> figures{};
  std::vector<HalfGame> rounds{};
  std::string name{};
};

std::string spell_for_egf(const Pairing& board, go::Color side, std::string_view old) {
  constexpr go::PerColor<std::string_view> kSigns{"?+-=+--", "?-+=+--"};  // BoardResult
  const bool is_unrated = board.by_default || result_of(board) == BoardResult::Void;
  return std::string(1, kSigns[side][static_cast<std::size_t>(result_of(board))])
      .append(is_unrated       ? "!"
              : old.size() > 1 ? "/"
                               : "");
}

std::vector<std::string_view> words_of(std::string_view line) {
  std::vector<std::string_view> words;
  for (std::size_t at = text::skip(line, 0, text::is_space); at < line.size();
       at = text::skip(line, at + words.back().size(), text::is_space))
    words.push_back(line.substr(at, text::skip(line, at, [](char c) { return !text::is_space(c); }) - at));
  return words;
}

std::optional<HalfGame> read_half_game(std::string_view word) {
  if (text::is_one_of(word, {"--", "free", "bye"})) return HalfGame{.sign = word == "--" ? '-' : '+'};
  const std::size_t digits = text::skip(word, 0, text::is_digit);
  const std::optional<std::size_t> opponent = text::to_number<std::size_t>(word.substr(0, digits));
  if (!opponent || digits == word.size() || !text::contains("+-=?", word.substr(digits, 1)))
    return std::nullopt;
  const char after = text::peek(word, digits + 1);
  HalfGame half{.opponent = *opponent,
                .sign = word[digits],
                .by_default = after == '!',
                .field = word.substr(digits, after == '/' || after == '!' ? 2 : 1)};
  word.remove_prefix(digits + half.field.size());
  if (word.empty()) return half;
  const char color = text::to_lower(word.front());
  const std::optional<int> handicap = word.size() == 1 ? 0 : text::to_number(word.substr(1));
  if (!handicap || (color != 'b' && color != 'w' && color != '?')) return std::nullopt;
  half.color = color == 'b' ? go::Color::Black : color == 'w' ? go::Color::White : go::Color::None;
  half.handicap = *handicap;
  return half;
}

std::string spaced(std::span<const std::string_view> words) {
  std::string joined = fmt::format("{}", fmt::join(words, " "));
  std::ranges::replace(joined, '_', ' ');
  return joined;
}

class EgfReader {
 public:
  explicit EgfReader(PairingDraft& draft) : draft_(draft) {}

  void read() {
    draft_.spell = spell_for_egf;
    text::replace_all(draft_.text, "\u00A0", "  ");  // as copied from a web page
    for (const std::string_view line : text::split(draft_.text, '\n')) {
      const std::string_view row = text::trim(line.substr(0, line.find(';')));
      if (!row.empty()) rows_.push_back(read_row(row));
      if (row.empty() && text::contains(line, ";")) read_header(text::trim(line.substr(line.find(';') + 1)));
    }
    // Opponents are named by their place, or by their line where places are shared.
    for (std::size_t index = 0; index < rows_.size(); ++index) by_place_.emplace(rows_[index].place, index);
    if (by_place_.size() < rows_.size() || by_place_.contains(0)) by_place_.clear();
    for (std::size_t index = 0; by_place_.size() < rows_.size(); ++index) by_place_.emplace(index + 1, index);

    for (const TableRow& row : rows_) {
      if (row.rounds.size() != rows_.front().rounds.size())
        reject(row.line, fmt::format("it has {} results, and the first line has {}", row.rounds.size(),
                                     rows_.front().rounds.size()));
    }

    for (TableRow& row : rows_) row.name = draft_.add_player(row.player);
    for (const TableRow& row : rows_) {
      for (std::size_t round = 0; round < row.rounds.size(); ++round) add_board(row, round);
    }
    std::vector<PrintedLine> printed;
    printed.reserve(rows_.size());
    for (TableRow& row : rows_) printed.push_back({row.name, std::move(row.figures)});
    if (!rows_.empty() && !infer_ranking(printed, draft_.pairings))
      draft_.remarks.push_back(draft_.name +
                               ": the table does not show how it is ranked, or counts games that it does not "
                               "name, so its order differs from this one; see --system and --order");
  }

 private:
  std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - draft_.text.data());
  }
  [[noreturn]] void reject(std::string_view part, const std::string& cause) const {
    draft_.reject(offset_of(part), cause);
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
    if (key == "HA" && value.size() == 2) reduction_ = text::to_number(value.substr(1)).value_or(kEven);
    if (const std::optional<int> minutes = text::to_number(value); key == "TM" && minutes)
      facts.clock = {std::int64_t{60} * *minutes, Overtime()};
  }

  TableRow read_row(std::string_view line) const {
    const std::size_t bar = std::min(line.find('|'), line.size());
    std::vector<std::string_view> words = words_of(line.substr(0, bar));
    TableRow row{.line = line,
                 .place = words.empty() ? 0 : text::to_number<std::size_t>(words.front()).value_or(0)};
    for (; !words.empty() && read_half_game(words.back()); words.pop_back())
      row.rounds.push_back(read_half_game(words.back()).value());
    std::ranges::reverse(row.rounds);
    const auto name = words.begin() + (row.place > 0 ? 1 : 0);
    const auto rank = std::find_if(
        std::min(name + (words.empty() ? 0 : 1), words.end()), words.end(),
        [](std::string_view word) { return word.size() <= 3 && Rank::parse(text::lower(word)); });
    if (rank == words.end() || row.rounds.empty())
      reject(line, rows_.empty() ? "this is neither XML nor JSON, nor a line of an EGF table: place, name, "
                                   "rank, country, club, and results such as 3+/b"
                   : rank == words.end()
                       ? "the line has no rank such as 5k"
                       : '"' + std::string(words.back()) + "\" is not a result such as 3+/b");

    auto last = words.end();
    for (; last != rank + 1 && read_number(last[-1]); --last)
      row.figures.insert(row.figures.begin(), read_number(last[-1]).value());
    if (const auto stray = std::find_if(rank + 1, last, read_half_game);
        last - rank > 3 && stray < last - 1 && stray > rank + 2)
      reject(line, '"' + std::string(last[-1]) + "\" is not a result such as 3+/b");
    const bool has_country = last != rank + 1 && rank[1].size() == 2;
    const std::string club = spaced({rank + (has_country ? 2 : 1), last});
    row.player = {.rank = Rank::parse(text::lower(*rank)),
                  .club = club == "xxxx" ? "" : club,
                  .country = has_country && rank[1] != "--" ? std::string(rank[1]) : "",
                  .id = std::string(text::trim(line.substr(std::min(bar + 1, line.size())))),
                  .surname = spaced({name, std::max(rank - 1, name + 1)}),
                  .given_name = spaced({std::max(rank - 1, name + 1), rank}),
                  .absences = std::set<int>()};
    for (int round = 0; const HalfGame& half : row.rounds) {
      ++round;
      if (half.opponent == 0 && half.sign == '=') row.player.absences->insert(round);
    }
    return row;
  }

  BoardResult result_from(const TableRow& row, const HalfGame& black, const HalfGame& white) const {
    constexpr auto kPairs = std::to_array<std::string_view>({"??", "+-", "-+", "==", "++", "--"});
    const auto found = std::ranges::find(kPairs, std::string{black.sign, white.sign});
    if (found == kPairs.end())
      reject(row.line,
             fmt::format("one player has {} and the other {} for the same game", black.sign, white.sign));
    return static_cast<BoardResult>(found - kPairs.begin());
  }

  void add_board(const TableRow& row, std::size_t round) {
    const HalfGame& own = row.rounds[round];
    Pairing board{.round = static_cast<int>(round) + 1, .players = {row.name, ""}};
    std::vector<ResultField> fields;
    if (own.opponent == 0) {
      if (own.sign != '+') return;
      set_result(BoardResult::BlackWins, board);
    } else {
      if (!by_place_.contains(own.opponent))
        reject(row.line, fmt::format("round {} names opponent {}, and there is no such line", board.round,
                                     own.opponent));
      const TableRow& other = rows_[by_place_[own.opponent]];
      const HalfGame& theirs = other.rounds[round];
      if (!by_place_.contains(theirs.opponent) || &rows_[by_place_[theirs.opponent]] != &row)
        reject(row.line,
               fmt::format("round {} names {}, whose line names another opponent", board.round, other.name));
      if (&other < &row) return;
      fill_board(row, other, round, board, fields);
    }
    if (const std::string fault = draft_.add_board(std::move(board), std::move(fields)); !fault.empty())
      reject(row.line, fault);
  }

  // Without colours, the handicap is the difference in rank less what the header takes off.
  void fill_board(const TableRow& row, const TableRow& other, std::size_t round, Pairing& board,
                  std::vector<ResultField>& fields) const {
    const go::Color stated = row.rounds[round].color;
    if (stated != go::Color::None && stated == other.rounds[round].color && &row != &other)
      reject(row.line, fmt::format("in round {}, {} has the same colour", board.round, other.name));
    const int lead = row.player.level().value_or(0) - other.player.level().value_or(0);
    const bool is_black = stated != go::Color::None ? stated == go::Color::Black : lead <= 0;
    const go::PerColor<const TableRow*> sides{is_black ? &row : &other, is_black ? &other : &row};
    const int by_ranks = reduction_ == kEven ? 0 : std::clamp(std::abs(lead) - reduction_, 0, kEven);
    board.handicap = stated != go::Color::None ? row.rounds[round].handicap : by_ranks;
    board.has_colors = stated != go::Color::None || board.handicap > 0;
    board.by_default = row.rounds[round].by_default;
    set_result(result_from(row, sides.black->rounds[round], sides.white->rounds[round]), board);
    if (board.both != SharedResult::No && !board.by_default && draft_.remarks.size() < kMostRemarks)
      draft_.remarks.push_back(fmt::format("{}: in round {}, both {} and {} {}; is that meant?",
                                           draft_.place(offset_of(row.line)), board.round, row.name,
                                           other.name, board.both == SharedResult::Win ? "win" : "lose"));
    for (const go::Color color : go::kPlayers) {
      board.players[color] = sides[color]->name;
      const std::string_view field = sides[color]->rounds[round].field;
      fields.push_back({offset_of(field), field.size(), color});
    }
  }

  static constexpr int kEven = 9;
  static constexpr std::size_t kMostRemarks = 50;

  PairingDraft& draft_;
  std::vector<TableRow> rows_;
  std::map<std::size_t, std::size_t> by_place_;

  int reduction_ = kEven;
};

}  // namespace

void read_egf_table(PairingDraft& draft) { EgfReader(draft).read(); }

}  // namespace sgfkit::sgf
