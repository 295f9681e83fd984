// The files of the weights folder, which the build embeds.
#pragma once

#include <span>

namespace sgfkit::go {

std::span<const unsigned char> net_weights();
std::span<const unsigned char> hand_judge_weights();
std::span<const unsigned char> server_judge_weights();
std::span<const unsigned char> unfinished_judge_weights();
std::span<const unsigned char> move_weights();

}  // namespace sgfkit::go
