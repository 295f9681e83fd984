// Runs the target that the variable FUZZ_TARGET names under libFuzzer.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "tests/fuzz/targets.h"

namespace sgfkit::testing {
namespace {

FuzzTarget chosen_target() {
  const char* const name = std::getenv("FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): there is one thread
  std::string names;
  for (const std::span<const FuzzTarget> targets : {reader_targets(), analysis_targets()}) {
    for (const FuzzTarget& target : targets) {
      if (name != nullptr && target.name == name) return target;
      names.append(" ").append(target.name);
    }
  }
  std::cout << "Set FUZZ_TARGET to one of:" << names << '\n' << std::flush;
  std::_Exit(2);
}

}  // namespace
}  // namespace sgfkit::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const sgfkit::testing::FuzzTarget kTarget = sgfkit::testing::chosen_target();
  const std::string broken = kTarget.run({reinterpret_cast<const char*>(data), size});
  if (broken.empty()) return 0;
  std::cout << broken << '\n' << std::flush;
  std::abort();
}
