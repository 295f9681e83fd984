// What libFuzzer and the seeded tests both run. A target takes any bytes, and returns the promise that they
// break, or nothing.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sgfkit::testing {

struct FuzzTarget {
  std::string_view name;
  std::string (*run)(std::string_view bytes);
};

/// parser, decoders, gib, ngf, ugf, sensei, index, csv, pairings, diagram: the bytes are a file.
std::span<const FuzzTarget> reader_targets();

/// scoring, search, duplicates, editing, standings: the bytes are choices, from which games are made.
std::span<const FuzzTarget> analysis_targets();

}  // namespace sgfkit::testing
