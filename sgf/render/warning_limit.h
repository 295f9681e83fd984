// Keeps thousands of like warnings from burying the errors.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sgfkit/sgf/diagnostic.h"

namespace sgfkit::sgf {

/// The text of a batch of games, cut where a warning begins and ends.
struct FaultLines {
  struct Piece {
    std::optional<Code> warning;
    std::string text;
  };

  /// Empties the text.
  void take(std::string& text, std::optional<Code> warning = {});

  std::vector<Piece> pieces;
};

class WarningLimit {
 public:
  static constexpr std::size_t kMostOfAKind = 5;

  /// For a diagnostic whose lines `append` adds to `text`. From any thread.
  void set_apart(const Diagnostic& diagnostic, const std::function<void()>& append, std::string& text,
                 FaultLines& lines) const;

  /// In the order of the input.
  void let_through(const FaultLines& lines, std::string& text);

  /// A line that counts those that were held back; or nothing.
  std::string describe_rest() const;

 private:
  std::vector<std::atomic<std::size_t>> met_ = std::vector<std::atomic<std::size_t>>(codes().size());
};

}  // namespace sgfkit::sgf
