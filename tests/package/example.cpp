// Checks and scores every game in the files, folders and archives that it is given.
#include <sgfkit/go/ending.h>
#include <sgfkit/sgf/read.h>

#include <iostream>

int main(int argc, char** argv) {
  using namespace sgfkit;
  const auto missing = sgf::read_files({argv + 1, argv + argc}, [](const sgf::GameRecord& record) {
    for (const sgf::Diagnostic& fault : record.diagnostics) {
      std::cout << record.file << ':' << fault.line << ": " << fault.message << '\n';
    }
    if (!record.playable) return;
    const go::Terms terms{record.info.komi.value_or(go::Amount()), record.info.handicap};
    const go::Ending ending = go::judge_ending(record.game, record.to_move, terms);
    std::cout << record.file << ": " << ending.score.result() << (ending.sure ? "\n" : ", unsure\n");
  });
  return missing.empty() ? 0 : 2;
}
