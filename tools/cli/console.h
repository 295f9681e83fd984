// Standard output and standard error.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "sgf/render/style.h"

namespace sgfkit::cli {

/// A program that runs commands within itself, and takes the place of the terminal.
class Host {
 public:
  virtual ~Host() = default;

  virtual void take_results(std::string_view bytes) = 0;
  virtual void take_message(std::string_view text) = 0;  ///< From any thread.

  /// Called for each game, from any thread. It may throw, which ends the run.
  virtual void check_in() const = 0;

  /// Inputs that are no files, by the names that stand for them.
  std::map<std::string, std::string> texts;
};

/// While it lasts, this thread works for a host, or with null for the terminal.
class Hosted {
 public:
  explicit Hosted(Host* host);
  Hosted(const Hosted&) = delete;
  Hosted& operator=(const Hosted&) = delete;
  ~Hosted();

  static Host* host();

 private:
  Host* before_;
};

/// Results.
void print(std::string_view text);

/// For a run that also writes files: if nobody reads the results any longer, print() drops them and returns.
void outlive_reader();

/// For a run that writes a file to standard output: print() then writes to standard error.
void divert_results();

/// Says that an option was given to no effect, and why.
void print_ignored(std::string_view option, std::string_view reason);

/// Progress, summaries and complaints. A failure to write them is ignored.
void print_message(std::string_view text);

/// With colours, where standard output is a terminal and NO_COLOR is not set.
sgf::Style terminal_style();

}  // namespace sgfkit::cli
