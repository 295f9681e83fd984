// What the readers of the three kinds of pairing file share.
#pragma once

#include "sgf/text/text_file.h"
#include "sgf/tournament/pairings.h"

namespace sgfkit::sgf {

inline constexpr int kMostPairedRounds = 100;

/// What a board of a pairing file can say, from Black's side.
enum class BoardResult : std::uint8_t { Unknown, BlackWins, WhiteWins, Draw, BothWin, BothLose, Void };

BoardResult result_of(const Pairing& board);
void set_result(BoardResult result, Pairing& board);

/// Where a result stands in the text.
struct ResultField {
  std::size_t begin = 0;
  std::size_t size = 0;
  go::Color side = go::Color::None;  ///< Whose it is, if each player has one.
};

/// Offsets are into `text`.
struct PairingDraft {
  PairingDraft(std::string file_name, std::string utf8) : name(std::move(file_name)), text(std::move(utf8)) {}

  /// "event.xml:12".
  std::string place(std::size_t offset) const;

  /// Throws InputError, with the place.
  [[noreturn]] void reject(std::size_t offset, const std::string& cause) const;

  /// Returns the player's name in the roster, which has a number if it is taken.
  std::string add_player(Player player);

  /// Returns what is wrong with the board instead, if anything is.
  std::string add_board(Pairing board, std::vector<ResultField> places);

  /// Takes OpenGotha's and Pairgoth's names, such as MMS and SOSW-1.
  /// The first that is no category sets the system.
  void set_criteria(const std::vector<std::string>& names);

  std::string name;
  std::string text;
  Pairings pairings;
  std::vector<std::vector<ResultField>> fields;  ///< For each board.
  Remarks remarks;

  /// The text of a field for a board's result.
  std::string (*spell)(const Pairing& board, go::Color side, std::string_view old) = nullptr;

 private:
  std::map<std::string, int> namesakes_;
};

/// From 30k to 9d, by Rank::level().
Rank rank_at(int level);

/// Each throws InputError.
void read_opengotha(PairingDraft& draft);
void read_pairgoth(PairingDraft& draft);
void read_egf_table(PairingDraft& draft);

}  // namespace sgfkit::sgf
