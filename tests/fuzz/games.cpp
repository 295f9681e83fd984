#include "tests/fuzz/games.h"

#include <fmt/core.h>

#include "sgf/document/coordinates.h"

namespace sgfkit::testing {

int Choices::below(int count) {
  if (bytes_.empty()) return 0;
  const int byte = static_cast<unsigned char>(bytes_.front());
  bytes_.remove_prefix(1);
  return byte % count;
}

std::string Choices::one_of(std::initializer_list<std::string_view> texts) {
  return std::string(texts.begin()[below(static_cast<int>(texts.size()))]);
}

std::string make_game(Choices& choices, int most_steps, int most_lines) {
  const auto lines = [&] {
    return choices.below(64) == 63 ? 1 + choices.below(most_lines) : 1 + choices.below(9);
  };
  const int width = lines();
  const int height = choices.below(4) == 0 ? lines() : width;
  std::string sgf = fmt::format("SZ[{}:{}]", width, height);
  sgf += choices.one_of({"KM[6.5]", "KM[7]", "KM[0]", "KM[-99.5]", ""});
  sgf += "RU[" +
         choices.one_of({"Japanese", "Chinese", "AGA", "NZ", "GOE", "Tromp-Taylor", "ancient-territory",
                         "aga-button", "koSIMPLEscoreAREAtaxALLsui1button1",
                         "koPOSITIONALscoreTERRITORYtaxNONEsui1"}) +
         ']';
  sgf += choices.one_of({"", "", "", "HA[2]", "HA[3]"});
  const auto point = [&] {
    const int x = choices.below(width);
    return sgf::to_sgf(go::Point(x, choices.below(height)));
  };

  bool black = true;
  for (int steps = choices.below(256) * most_steps / 255; steps > 0 && !choices.rest().empty(); --steps) {
    const int kind = choices.below(32);
    if (kind >= 26) {
      sgf += choices.one_of({";AB[", ";AW[", ";AE[", ";TB[", ";TW["});
      sgf += point();
      sgf += (kind == 31 ? ':' + point() : "") + ']';
      continue;
    }
    sgf += fmt::format(";{}[{}]", black ? 'B' : 'W', kind >= 24 ? "" : point());
    black = kind == 23 ? black : !black;
  }
  return sgf;
}

}  // namespace sgfkit::testing
