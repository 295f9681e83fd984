// How much a text looks like something that a person wrote in a given encoding.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sgfkit::text {

/// The encodings that are tried on text that does not say, or says wrongly.
std::span<const std::string> guessable_encodings();

/// A rough logarithm of the probability of some bytes in one of those. Only differences mean anything.
double log_likelihood(std::string_view bytes, const std::string& encoding);

}  // namespace sgfkit::text
