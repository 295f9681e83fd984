// What the importers share: lines in, SGF out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sgf/import/import.h"
#include "sgfkit/sgf/document.h"

namespace sgfkit::foreign {

std::string_view without_mark(std::string_view text);

/// Trimmed, whichever line ends the text has.
std::vector<std::string_view> lines_of(std::string_view text);

/// Whether the header's lines begin with "GI", and have the size on the seventh.
bool has_older_ngf_layout(std::string_view text);

/// Without blank lines at the start, and without the "GI" of the older layout. Each keeps its place in the
/// text.
std::vector<std::string_view> ngf_lines(std::string_view text);

/// Whether most lines are rows of X, O and dots.
bool looks_like_grid(std::string_view head);

/// "65" is "6.5"; empty if the text is no whole number.
std::string from_tenths(std::string_view text);

/// A point as SGF writes it; empty if no letters name it.
std::string letters(int x, int y);

class Draft {
 public:
  Draft();

  /// Does nothing for an empty text.
  void set(std::string_view property, std::string_view text);

  void set_size(go::Size size);

  /// Keeps a piece of the source that SGF has no place for.
  void keep(std::string_view text);

  /// The same for a line that is not understood, and may be about the game.
  void pass_over(std::size_t line, std::string_view text);

  /// `color` is 'B' or 'W'. Points count from 0 at the top left; one that no SGF letter names is a bad line.
  void play(std::size_t line, char color, int x, int y);
  void pass(std::size_t line, char color);
  void place(std::size_t line, char color, int x, int y);
  void reject(std::size_t line, std::string_view text);

  /// Keeps the lines from `first` on, which are another game's.
  void keep_next_game(const std::vector<std::string_view>& lines, std::size_t first, std::size_t skipped = 0);
  void doubt(std::string message) { doubts_.push_back(std::move(message)); }

  /// The node of a move, counted from 1, or with 0 the root.
  sgf::Node& node(std::size_t move) { return *nodes_.at(move); }

  /// The handicap stones that Tygem and WBaduk imply.
  void imply_handicap(int stones, int size);

  /// The colour that did not move last.
  char next_color() const { return next_color_; }
  std::size_t moves() const { return lines_.size(); }

  Conversion finish(bool is_cut_off);

 private:
  void add_move(std::size_t line, char color, const std::string& point);

  sgf::Document document_;
  std::vector<sgf::Node*> nodes_{&document_.root()};
  std::vector<std::size_t> lines_;
  std::vector<std::string> kept_;
  std::vector<std::string> black_stones_;
  std::vector<std::string> white_stones_;
  char next_color_ = 'B';
  std::vector<std::size_t> bad_lines_;
  std::vector<std::pair<std::size_t, std::string>> unknown_lines_;
  std::vector<std::string> doubts_;
  std::size_t next_game_ = 0;
};

/// A record that only keeps the lines of its source, and says why.
Conversion refuse(const std::vector<std::string_view>& lines, std::string fault);

}  // namespace sgfkit::foreign
