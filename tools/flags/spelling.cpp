#include "tools/flags/spelling.h"

#include <fmt/format.h>
#include <numeric>

#include "sgf/text/strings.h"
#include "tools/flags/option.h"

namespace sgfkit::tools {
namespace {

constexpr auto kOtherWords =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"resigned", "resignation"},
                                                                  {"timeout", "time"},
                                                                  {"jigo", "draw"},
                                                                  {"counted", "points"},
                                                                  {"score", "points"},
                                                                  {"macmahon", "mcmahon"},
                                                                  {"rr", "roundrobin"},
                                                                  {"buchholz", "sos"},
                                                                  {"mms", "score"},
                                                                  {"newzealand", "nz"},
                                                                  {"boardsize", "size"},
                                                                  {"yes", "always"},
                                                                  {"no", "never"},
                                                                  {"pwsh", "powershell"}});

std::string plain_spelling(std::string_view word) {
  std::string plain = text::lower(word);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_' || c == ' '; });
  text::replace_all(plain, "colour", "color");
  return plain;
}

// Letters changed, added, left out, or swapped with the next.
std::size_t typos_between(std::string_view one, std::string_view other) {
  std::vector<std::vector<std::size_t>> typos(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  std::iota(typos[0].begin(), typos[0].end(), 0);
  for (std::size_t row = 1; row <= one.size(); ++row) {
    typos[row][0] = row;
    for (std::size_t column = 1; column <= other.size(); ++column) {
      std::size_t& least = typos[row][column] =
          std::min({typos[row - 1][column] + 1, typos[row][column - 1] + 1,
                    typos[row - 1][column - 1] + (one[row - 1] == other[column - 1] ? 0 : 1)});
      if (row > 1 && column > 1 && one[row - 1] == other[column - 2] && one[row - 2] == other[column - 1])
        least = std::min(least, typos[row - 2][column - 2] + 1);
    }
  }
  return typos.back().back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, std::span<const std::string> words) {
  constexpr std::size_t kLongestWord = 40;
  constexpr std::size_t kMostOffered = 3;
  const std::string plain = plain_spelling(typed.substr(0, kLongestWord));
  std::size_t fewest = std::max<std::size_t>(plain.size() / 3, 1);
  std::vector<std::string_view> nearest;
  for (const std::string& word : words) {
    const std::string own = plain_spelling(word);
    const bool is_part =
        std::min(plain.size(), own.size()) >= 3 && (text::contains(own, plain) || plain.starts_with(own));
    const std::size_t typos = own == plain     ? 0
                              : is_part        ? 1
                              : own.size() < 3 ? kLongestWord
                                               : typos_between(plain, own);
    if (typos < fewest) nearest.clear();
    fewest = std::min(fewest, typos);
    if (typos == fewest && nearest.size() < kMostOffered) nearest.push_back(word);
  }
  return nearest.empty() ? "" : fmt::format("; did you mean {}?", fmt::join(nearest, " or "));
}

std::string resolve_choice(std::string_view option, std::string_view typed,
                           std::span<const std::string> choices) {
  const std::string plain = plain_spelling(typed);
  const auto other =
      std::ranges::find(kOtherWords, plain, &std::pair<std::string_view, std::string_view>::first);
  const auto only_one = [&](auto fits) -> const std::string* {
    const auto is_it = [&](const std::string& choice) { return fits(plain_spelling(choice)); };
    return std::ranges::count_if(choices, is_it) == 1 ? &*std::ranges::find_if(choices, is_it) : nullptr;
  };
  for (const std::string* meant : {only_one([&](const std::string& choice) { return choice == plain; }),
                                   only_one([&](const std::string& choice) {
                                     return other != kOtherWords.end() && choice == other->second;
                                   }),
                                   only_one([&](const std::string& choice) {
                                     return !plain.empty() &&
                                            (choice.starts_with(plain) || plain == choice + 's');
                                   })}) {
    if (meant != nullptr) return *meant;
  }
  throw UsageError(fmt::format("{}: \"{}\" is not one of {}{}", option, typed, fmt::join(choices, ", "),
                               did_you_mean(typed, choices)));
}

}  // namespace sgfkit::tools
