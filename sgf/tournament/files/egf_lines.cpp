#include "sgf/tournament/files/egf_lines.h"

#include <fmt/format.h>
#include <algorithm>

#include "sgf/record/phrases/phrases.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Cells = std::span<const std::string_view>;

std::vector<std::string_view> words_of(std::string_view line) {
  std::vector<std::string_view> words;
  for (std::size_t at = text::skip(line, 0, text::is_space); at < line.size();
       at = text::skip(line, at + words.back().size(), text::is_space))
    words.push_back(line.substr(at, text::skip(line, at, [](char c) { return !text::is_space(c); }) - at));
  return words;
}

std::string spaced(Cells words) {
  std::string joined = fmt::format("{}", fmt::join(words, " "));
  std::ranges::replace(joined, '_', ' ');
  return joined;
}

std::optional<HalfGame> read_half_game(std::string_view word) {
  if (text::is_one_of(text::lower(word), {"free", "bye", "free+", "+"})) return HalfGame{.sign = '+'};
  if (text::is_one_of(word, {"-", "--", "---", "?", "0"})) return HalfGame{};
  const std::size_t digits = text::skip(word, 0, text::is_digit);
  const std::optional<std::size_t> opponent = text::to_number<std::size_t>(word.substr(0, digits));
  if (!opponent || digits == word.size() || !text::contains("+-=?", word.substr(digits, 1)))
    return std::nullopt;
  HalfGame half{.opponent = *opponent, .sign = word[digits], .field = word.substr(digits)};
  std::string terms = text::lower(half.field.substr(1));
  half.by_default = std::erase(terms, '!') > 0;
  half.has_other_mark = std::erase_if(terms, [](char c) { return c == '*' || c == '#' || c == '^'; }) > 0;
  std::erase(terms, '/');
  if (terms.empty() || terms == "0") return half;
  const std::optional<int> handicap = terms.size() == 1 ? 0 : text::to_number(terms.substr(1));
  if (!handicap || !text::contains("bw?", terms.substr(0, 1))) return std::nullopt;
  half.color = terms[0] == 'b' ? go::Color::Black : terms[0] == 'w' ? go::Color::White : go::Color::None;
  half.handicap = *handicap;
  return half;
}

// No figure looks like it.
bool is_plainly_result(std::string_view word) {
  const std::optional<HalfGame> half = read_half_game(word);
  return half && !half->field.empty() && (half->sign == '+' || half->sign == '-' || half->field.size() > 1);
}

// A half is written "27=", and "27?" where the sign for it was lost.
std::optional<go::Amount> read_figure(std::string_view word) {
  const bool has_half = word.size() > 1 && (word.ends_with('=') || word.ends_with('?'));
  if (word.ends_with("\uFFFD")) return read_number(std::string(word.substr(0, word.size() - 3)) + ".5");
  return read_number(has_half ? std::string(word.substr(0, word.size() - 1)) + ".5" : std::string(word));
}

// "3", "3.", "(3)" and "3=".
std::size_t read_place(std::string_view word) {
  std::string digits(word);
  std::erase_if(digits, [](char c) { return text::contains(".()=", std::string_view(&c, 1)); });
  return text::to_number<std::size_t>(digits).value_or(0);
}

std::optional<Rank> read_table_rank(std::string_view word) {
  const std::size_t digits = text::skip(word, 0, text::is_digit);
  const std::string unit = text::lower(word.substr(digits));
  if (digits == 0 || digits > 2 || !text::is_one_of(unit, {"k", "d", "p", "kyu", "dan", "pro"}))
    return std::nullopt;
  const int number = text::to_number(word.substr(0, digits)).value_or(0);
  return unit[0] == 'k' && number > Rank().number ? Rank() : Rank::parse(std::to_string(number) + unit[0]);
}

/// A line, cut into words.
struct WordLine {
  explicit WordLine(std::string_view line) : text(line), words(words_of(line.substr(0, line.find('|')))) {
    place = words.empty() ? 0 : read_place(words.front());
    if (place > 0) words.erase(words.begin());
  }

  bool is_of_player() const {
    return words.size() > 1 && std::ranges::any_of(Cells(words).subspan(1), [&](std::string_view word) {
             return is_plainly_result(word) || (place > 0 && read_table_rank(word));
           });
  }

  /// Columns count from the right, from 0.
  std::optional<HalfGame> half_game(std::size_t column) const {
    return column + 1 < words.size() ? read_half_game(words[words.size() - 1 - column]) : std::nullopt;
  }

  std::string_view text;
  std::vector<std::string_view> words;
  std::size_t place = 0;
};

// Returns the words that follow the rank. A bare number after the name is a kyu rank.
Cells read_name_and_rank(Cells words, EgfLine& line) {
  auto rank = std::find_if(words.begin() + 1, words.end(), read_table_rank);
  const auto number = std::find_if(words.begin() + 1, words.end(), text::to_number<int>);
  auto rest = rank == words.end() ? rank : rank + 1;
  if (rank != words.end() && (number > rank || rank - number == 1)) {
    line.player.rank = read_table_rank(*rank);
  } else if (number != words.end() && number - words.begin() <= 3) {
    rank = number;
    const bool has_unit = rank + 1 != words.end() && read_table_rank(std::string(*rank).append(rank[1]));
    line.player.rank = read_table_rank(std::string(*rank).append(has_unit ? rank[1] : "k"));
    rest = rank + (has_unit ? 2 : 1);
  }
  if (!line.player.rank) {
    line.fault = "the line has no rank such as 5k";
    rest = rank = words.begin() + std::min<std::ptrdiff_t>(2, std::ssize(words));
  }
  const auto given = std::max(rank - 1, words.begin() + 1);
  line.player.surname = spaced({words.begin(), given});
  line.player.given_name = spaced({given, rank});
  return {rest, words.end()};
}

void read_player(Cells before, Cells after, EgfLine& line) {
  Cells rest = read_name_and_rank(before, line);
  if (!rest.empty() && rest.front().size() == 2 && !text::is_digit(rest.front().front())) {
    line.player.country = rest.front() == "--" ? "" : rest.front();
    rest = rest.subspan(1);
  }
  // A club such as 75Pa may begin like a figure.
  const auto figures = std::ranges::find_if(rest, [&](const std::string_view& word) {
    return word == "?" || read_figure(word) || (&word != rest.data() && text::is_digit(word.front()));
  });
  const std::string club = spaced({rest.begin(), figures});
  line.player.club = text::lower(club) == "xxxx" ? "" : club;
  for (const Cells part : {Cells(figures, rest.end()), after}) {
    for (const std::string_view word : part) line.figures.push_back(read_figure(word));
  }
  if (const std::size_t bar = line.text.find('|'); bar != text::kNowhere)
    line.player.id = text::trim(line.text.substr(bar + 1));
}

class ColumnReader {
 public:
  explicit ColumnReader(std::vector<WordLine> lines) : lines_(std::move(lines)) {
    // Opponents are named by their place, or by their line where places are shared.
    for (std::size_t index = 0; index < lines_.size(); ++index)
      by_place_.emplace(lines_[index].place, index + 1);
    if (by_place_.size() < lines_.size() || by_place_.contains(0)) by_place_.clear();
    for (std::size_t number = 1; by_place_.size() < lines_.size(); ++number)
      by_place_.emplace(number, number);
    find_results();
  }

  std::vector<EgfLine> read() const {
    std::vector<EgfLine> all;
    all.reserve(lines_.size());
    for (int place = 1; const WordLine& line : lines_) {
      if (line.place > 0) place = static_cast<int>(std::min(line.place, all.size() + 1));
      all.push_back(read_line(line));
      all.back().player.published_place = lines_.front().place == 0 ? static_cast<int>(all.size()) : place;
    }
    return all;
  }

 private:
  // Whether most of those who name an opponent in it are named back, or plainly have a result there.
  bool has_games(std::size_t column) const {
    std::size_t named = 0;
    std::size_t answered = 0;
    std::size_t filled = 0;
    for (const WordLine& line : lines_) {
      const std::optional<HalfGame> half = line.half_game(column);
      if (!half) continue;
      ++filled;
      if (half->opponent == 0 && half->sign != '+' && half->field.empty()) continue;
      ++named;
      const auto other = by_place_.find(half->opponent);
      const std::optional<HalfGame> theirs =
          other == by_place_.end() ? std::nullopt : lines_[other->second - 1].half_game(column);
      const auto back = theirs ? by_place_.find(theirs->opponent) : by_place_.end();
      const bool is_answered = back != by_place_.end() && back != other && &lines_[back->second - 1] == &line;
      answered += is_answered || is_plainly_result(line.words[line.words.size() - 1 - column]) ? 1U : 0U;
    }
    return 2 * filled > lines_.size() && answered > 0 &&
           3 * answered >= named - std::min(named, free_rounds(column));
  }

  std::size_t free_rounds(std::size_t column) const {
    return static_cast<std::size_t>(std::ranges::count_if(lines_, [&](const WordLine& line) {
      const std::optional<HalfGame> half = line.half_game(column);
      return half && half->opponent == 0;
    }));
  }

  void find_results() {
    std::vector<std::size_t> widths;
    widths.reserve(lines_.size());
    for (const WordLine& line : lines_) widths.push_back(line.words.size());
    std::ranges::sort(widths);
    for (std::size_t column = 0; !widths.empty() && column < widths[widths.size() / 2]; ++column) {
      if (!has_games(column)) continue;
      if (rounds_ == 0) figures_after_ = column;
      rounds_ = column - figures_after_ + 1;
    }
  }

  // A line may have more or fewer figures at its end than the others.
  Cells results_of(const WordLine& line) const {
    const Cells words = Cells(line.words).subspan(1);
    const auto first = std::ranges::find_if(words, is_plainly_result);
    const auto end = std::find_if(words.rbegin(), words.rend(), is_plainly_result).base();
    const bool has_room = words.size() >= figures_after_ + rounds_;
    const Cells usual = has_room ? words.last(figures_after_ + rounds_).first(rounds_) : words.last(0);
    const bool holds_all =
        first == words.end() || (usual.data() <= &*first && &end[-1] < usual.data() + usual.size());
    if (has_room && holds_all && (usual.empty() || !text::to_number(usual.front()) || usual.front() == "0"))
      return usual;
    return first == words.end() ? words.last(0) : Cells(first, end);
  }

  EgfLine read_line(const WordLine& cut) const {
    EgfLine line{.text = cut.text, .rounds = std::vector<std::optional<HalfGame>>(rounds_)};
    const Cells results = results_of(cut);
    const std::string_view* const end = cut.words.data() + cut.words.size();
    read_player({cut.words.data(), results.data()}, {results.data() + results.size(), end}, line);
    if (results.size() != rounds_) {
      line.fault = fmt::format("it has {} results, and the table has {} rounds", results.size(), rounds_);
      return line;
    }
    for (std::size_t round = 0; round < rounds_; ++round) {
      std::optional<HalfGame> half = read_half_game(results[round]);
      if (!half) {
        line.fault = fmt::format("\"{}\" is not a result such as 3+/b", results[round]);
      } else if (half->opponent > 0 && !by_place_.contains(half->opponent)) {
        line.fault =
            fmt::format("round {} names opponent {}, and there is no such line", round + 1, half->opponent);
      } else {
        if (half->opponent > 0) half->opponent = by_place_.at(half->opponent);
        line.rounds[round] = half;
      }
    }
    return line;
  }

  std::vector<WordLine> lines_;
  std::map<std::size_t, std::size_t> by_place_;
  std::size_t figures_after_ = 0;
  std::size_t rounds_ = 0;
};

}  // namespace

EgfLines read_egf_lines(std::span<const std::string_view> lines) {
  EgfLines table;
  std::vector<WordLine> players;
  for (const std::string_view line : lines) {
    WordLine cut(line);
    cut.is_of_player() ? players.push_back(std::move(cut)) : table.others.push_back(line);
  }
  table.players = ColumnReader(std::move(players)).read();
  return table;
}

}  // namespace sgfkit::sgf
