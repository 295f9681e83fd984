// Writing to what is open.
#pragma once

#include <stdexcept>
#include <string_view>

namespace sgfkit::sgf {

/// Output that could not be written, with the place and the cause.
class WriteError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Output that could have been written, but not without losing what is there.
class RefusalError : public WriteError {
 public:
  using WriteError::WriteError;
};

/// Whoever read our output has stopped, as `head` does. That is no fault.
class ClosedPipe : public std::exception {};

/// Writes everything to a descriptor. Throws WriteError, which names `place`, or ClosedPipe.
void write_all(int descriptor, std::string_view bytes, std::string_view place);

}  // namespace sgfkit::sgf
