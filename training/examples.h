// Turns records into what the training script reads.
#pragma once

#include <cstdint>
#include <iostream>
#include <string>

#include "libgo/life/net.h"
#include "sgf/record/record.h"

namespace sgfkit::training {

/// The same for copies of a game, however they are turned, headed or cut short.
std::uint64_t opening_key(const sgf::Record& record);

/// Appends the last position of a finished game, and an earlier one if the players passed, each with the
/// final owner of every node. The dead stones come from the record's marks. Without marks, and with a net,
/// they are the net's likeliest verdict that explains the recorded margin; if none does, the game is left
/// out.
void append_positions(const sgf::Record& record, const go::Net* net, std::string& out);

/// Appends the last position with the net's own outputs in place of labels.
void append_prediction(const sgf::Record& record, const go::Net& net, std::string& out);

/// Appends the evidence for the judge, with the recorded margin, as training/endings.py reads it. Of resigned
/// games, which have only a winner, it takes a share. A share of all games is also given cut short.
void append_ending(const sgf::Record& record, const go::Net& net, std::string& out);

/// Numbers in the machine's own layout, which NumPy reads back.
template <typename Number>
void append_number(Number number, std::string& out) {
  out.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// Gives `run` the arguments, and prints what it throws.
inline int run_program(void (*run)(const std::vector<std::string>&), int argc, char** argv) try {
  run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::cerr << *argv << ": " << error.what() << '\n';
  return 2;
}

}  // namespace sgfkit::training
