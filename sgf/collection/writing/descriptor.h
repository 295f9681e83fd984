// Writing to what is open.
#pragma once

#include <stdexcept>
#include <string_view>

#include "sgf/platform/files.h"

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

/// Throws WriteError, which names `place`, or ClosedPipe.
void write_all(const platform::File& file, std::string_view bytes, std::string_view place);

/// The same to standard output.
void print(std::string_view bytes);

}  // namespace sgfkit::sgf
