// The layout of an index, version 1. docs/index.md describes it.
#pragma once

#include <array>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "sgf/analysis/common/bytes.h"

namespace sgfkit::sgf {

inline constexpr std::uint32_t kIndexVersion = 1;

/// The sections of a block, in their order.
enum Section : std::uint8_t {
  // Each game has a text. All but the last four are as they are printed.
  kFileColumn,
  kBlackColumn,
  kWhiteColumn,
  kBlackRankColumn,
  kWhiteRankColumn,
  kEventColumn,
  kRoundColumn,
  kSizeColumn,
  kRulesColumn,
  kKomiColumn,
  kHandicapColumn,
  kResultColumn,
  kDateColumn,
  kLastDateColumn,
  kTimeColumn,
  kLossColumn,  ///< The error by which a part of the game was not read.
  kPropertiesColumn,
  kCopyDetailsColumn,
  kOriginColumn,  ///< A hash of the name, size and time of the file on disk.

  kNumbersSection,
  kGamesByPointSection,
  kGamesSection,  ///< Each game has a checksum of its own.
  kSections,
};

inline constexpr std::size_t kTextColumns = kNumbersSection;

/// In the column of a player, this byte, which UTF-8 lacks, parts the name from its Record::name_marks.
inline constexpr char kBeforeNameMark = '\xFF';

/// The columns of the section of numbers, four bytes each.
enum Number : std::uint8_t {
  kGameNumber,
  kFlags,
  kMoveCount,
  kBlackCaptureCount,
  kWhiteCaptureCount,
  kKoFightCount,
  kGameEnd,
  kGameChecksum,
  kNumbers
};

enum GameFlag : std::uint8_t {
  kIsPlayable = 1,
  kIsLast = 2,
  kHasInferredRules = 4,
  kHasWarning = 8,
  kHasError = 16,
  kHasLoss = 32
};

/// A fuzzer gets past the checksums with one that is always 0.
using Checksum = std::uint64_t (*)(std::string_view bytes);

/// Fills `into` with the bytes of an index from an offset on. Throws DamageError.
using ReadAt = std::function<void(std::uint64_t offset, std::span<char> into)>;

/// What stands at the end of an index.
struct IndexContents {
  struct Block {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;  ///< Of its table of sections.
    std::uint32_t games = 0;
  };

  /// A folder, or a file that was an input, as it was found.
  struct SourceStamp {
    std::string path;
    std::uint64_t stamp = 0;
    std::uint64_t entries = 0;  ///< The sum of the stamps of what a folder held.
  };

  std::string base;  ///< The folder from which the paths start.
  std::string home;  ///< The folder in which the index was written.
  std::vector<std::string> inputs;
  std::string reading;    ///< The options that changed how records were read.
  std::string selection;  ///< Those that chose among the games.
  std::uint64_t games = 0;
  std::uint64_t files = 0;
  bool has_variations = false;
  std::set<std::string> left_out;  ///< The properties of which some value is not stored; "*" for any.
  std::vector<SourceStamp> watched;
  std::vector<Block> blocks;

  // These follow the rest, and are 0 in an index that lacks them.
  std::uint64_t reader = 0;       ///< The kReaderVersion that read its games.
  std::uint64_t first_inode = 0;  ///< Of the first that is watched, by which a copy of the sources is told.
  std::uint64_t last_change = 0;  ///< The latest time at which the system noted any change to a file.

  std::string describe_options() const {
    return selection + (selection.empty() || reading.empty() ? "" : " ") + reading;
  }

  /// The first bytes of an index, and its last.
  static std::string head();
  std::string tail(Checksum checksum) const;

  /// From an index of `size` bytes. Throws DamageError.
  static IndexContents read(const ReadAt& index, std::uint64_t size, Checksum checksum);
};

}  // namespace sgfkit::sgf
