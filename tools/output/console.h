// Standard output and standard error.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace sgfkit::tools {

/// Output that could not be written, with the place and the cause.
class WriteError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whoever read our output has stopped, as `head` does. That is no fault.
class ClosedPipe : public std::exception {};

/// Writes everything to a descriptor. Throws WriteError, which names `place`, or ClosedPipe.
void write_all(int descriptor, std::string_view bytes, std::string_view place);

/// Results.
void print(std::string_view text);

/// For a run that also writes files: if nobody reads the results any longer, print() drops them and returns.
void outlive_reader();

/// For a run that writes a file to standard output: print() then writes to standard error.
void divert_results();

/// Says that an option was given to no effect, and why.
void tell_ignored(std::string_view option, std::string_view reason);

/// Progress, summaries and complaints. A failure to write them is ignored.
void tell(std::string_view text);

/// Colours text, where the stream is a terminal and NO_COLOR is not set.
class Style {
 public:
  enum class Ink : unsigned char { Bold = 1, Dim = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

  Style() = default;
  static Style of_stdout();

  std::string paint(Ink ink, std::string_view text) const;

 private:
  bool enabled_ = false;
};

}  // namespace sgfkit::tools
