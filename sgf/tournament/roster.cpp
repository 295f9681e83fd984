#include "sgf/tournament/roster.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "sgf/text/fold.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

/// The folded words of a name, as they stand and sorted, without what separates them.
struct Spelling {
  explicit Spelling(std::string_view name) {
    std::string folded = text::fold(text::without_accents(name));
    std::ranges::replace_if(
        folded, [](char c) { return !text::is_high(c) && !text::is_letter(c) && !text::is_digit(c); }, ' ');
    for (const std::string_view word : text::split(folded, ' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
    const std::string joined = fmt::format("{}", fmt::join(words, ""));
    for (std::string_view rest = joined; !rest.empty(); rest.remove_prefix(text::first_character(rest).size))
      letters += text::first_character(rest).code;
    std::ranges::sort(words);
    sorted = fmt::format("{}", fmt::join(words, ""));
  }

  std::vector<std::string> words;
  std::u32string letters;
  std::string sorted;
};

// One letter changed, added or left out, or two swapped. What is left between a common start and end shows
// it.
bool is_one_typo(std::u32string_view one, std::u32string_view other) {
  for (; !one.empty() && !other.empty() && one.front() == other.front(); other.remove_prefix(1))
    one.remove_prefix(1);
  for (; !one.empty() && !other.empty() && one.back() == other.back(); other.remove_suffix(1))
    one.remove_suffix(1);
  const auto is_number = [](std::u32string_view rest) {
    return !rest.empty() && rest.front() >= U'0' && rest.front() <= U'9';
  };
  if (is_number(one) || is_number(other)) return false;
  return std::max(one.size(), other.size()) <= 1 ||
         (one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0]);
}

// Without accents, and with German's two letters for one.
std::set<std::string> name_keys(std::string_view name) {
  std::string spelt_out = text::fold(name);
  for (const auto& [letter, pair] :
       {std::pair{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"ø", "oe"}, {"å", "aa"}})
    text::replace_all(spelt_out, letter, pair);
  return text::is_ascii(name) ? std::set{Spelling(name).sorted}
                              : std::set{Spelling(name).sorted, Spelling(spelt_out).sorted};
}

bool nearly_match(const Spelling& one, const Spelling& other) {
  return one.sorted == other.sorted ||
         (std::max(one.letters.size(), other.letters.size()) >= 5 && is_one_typo(one.letters, other.letters));
}

// "A. Fenwick" and "Fenwick" are within "Ada Fenwick".
bool is_within(const Spelling& part, const Spelling& whole) {
  const auto is_whole = [&](const std::string& word) {
    return word.size() >= 3 && std::ranges::binary_search(whole.words, word);
  };
  const auto begins_one = [&](const std::string& word) {
    const auto found = std::ranges::lower_bound(whole.words, word);
    return found != whole.words.end() &&
           (text::is_digit(word.back()) ? *found == word : found->starts_with(word));
  };
  return std::ranges::any_of(part.words, is_whole) && std::ranges::all_of(part.words, begins_one);
}

int likeness_of(const Spelling& one, const Spelling& other) {
  if (nearly_match(one, other)) return 3;
  if (is_within(one, other) || is_within(other, one)) return 2;
  const auto is_in_other = [&](const std::string& word) {
    return word.size() >= 3 && text::contains(other.sorted, word.substr(0, 4));
  };
  return std::ranges::any_of(one.words, is_in_other) ? 1 : 0;
}

// Hashes of which two names that nearly match share one: of the sorted words, and of the letters with any one
// left out. A digit is never a typo.
std::vector<std::size_t> typo_keys(const Spelling& name) {
  constexpr std::size_t kLongestName = 100;
  const std::hash<std::u32string> hash;
  std::vector<std::size_t> keys{std::hash<std::string>()(name.sorted), hash(name.letters)};
  for (std::size_t at = 0; at < name.letters.size() && name.letters.size() <= kLongestName; ++at) {
    if (name.letters[at] < U'0' || name.letters[at] > U'9')
      keys.push_back(hash(std::u32string(name.letters).erase(at, 1)));
  }
  return keys;
}

std::vector<std::size_t> likeness_keys(const Spelling& name) {
  std::vector<std::size_t> keys = typo_keys(name);
  for (const std::string& word : name.words) keys.push_back(std::hash<std::string>()(word));
  return keys;
}

}  // namespace

NameIndex::NameIndex(const Roster& roster) : roster_(roster) {
  for (const auto& [name, player] : roster) {
    for (const std::string& key : name_keys(name)) {
      const auto [entry, is_new] = names_.try_emplace(key, &name);
      if (!is_new) entry->second = nullptr;
    }
  }
}

const std::string* NameIndex::find(const std::string& name) const {
  if (const auto exact = roster_.find(name); exact != roster_.end()) return &exact->first;
  for (const std::string& key : name_keys(name)) {
    if (const auto found = names_.find(key); found != names_.end()) return found->second;
  }
  return nullptr;
}

const std::string* NameIndex::find_similar(const std::string& name) const {
  constexpr std::size_t kMostNamesakes = 50;  // a word that more have tells nobody apart
  if (by_key_.empty()) {
    for (const auto& [listed, player] : roster_) {
      for (const std::size_t key : likeness_keys(Spelling(listed))) by_key_[key].push_back(&listed);
    }
  }
  const Spelling spelling(name);
  std::map<int, std::set<const std::string*>, std::greater<>> by_likeness;
  for (const std::size_t key : likeness_keys(spelling)) {
    const auto found = by_key_.find(key);
    if (found == by_key_.end() || found->second.size() > kMostNamesakes) continue;
    for (const std::string* listed : found->second)
      by_likeness[likeness_of(spelling, Spelling(*listed))].insert(listed);
  }
  if (by_likeness.empty()) return nullptr;
  const auto& [most, names] = *by_likeness.begin();
  return most >= 2 && names.size() == 1 ? *names.begin() : nullptr;
}

void complete_roster(Event& event) {
  const bool was_listed = !event.roster.empty();
  for (const EventGame& game : event.games) {
    if (!game.counts() || game.is_bye() || (game.pairing && !game.has_record())) continue;
    for (const go::Color color : go::kPlayers) {
      const auto [entry, is_new] = event.roster.try_emplace(game.players[color]);
      if (!entry->second.rank) entry->second.rank = game.ranks[color];
      if (is_new && was_listed) event.remarks.push_back({Remark::Kind::NotListed, entry->first});
    }
  }
}

int likeness(std::string_view one, std::string_view other) {
  return likeness_of(Spelling(one), Spelling(other));
}

void remark_on_names(Event& event) {
  std::map<std::string, std::set<int>> rounds;
  for (const EventGame& game : event.games) {
    for (const go::Color color : go::kPlayers) rounds[game.players[color]].insert(game.round);
  }
  std::vector<std::pair<std::string, Spelling>> earlier;
  std::unordered_map<std::size_t, std::vector<std::size_t>> by_key;
  for (const auto& [name, player] : event.roster) {
    if (rounds[name].empty() && event.system != TournamentSystem::League)
      event.remarks.push_back({Remark::Kind::NoGame, name});
    const Spelling spelling(name);
    const std::set<int>& own = rounds[name];
    std::set<std::size_t> similar;
    for (const std::size_t key : typo_keys(spelling)) {
      similar.insert(by_key[key].begin(), by_key[key].end());
      by_key[key].push_back(earlier.size());
    }
    similar.erase(earlier.size());
    for (const std::size_t index : similar) {
      const auto& [other, other_spelling] = earlier[index];
      if (!nearly_match(spelling, other_spelling) ||
          std::ranges::any_of(rounds[other], [&](int round) { return round > 0 && own.contains(round); }))
        continue;
      event.remarks.push_back({Remark::Kind::SimilarNames, other, name});
    }
    earlier.emplace_back(name, spelling);
  }
}

}  // namespace sgfkit::sgf
