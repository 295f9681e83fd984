// One game on its way into an index, and the stored forms of its parts.
#pragma once

#include "sgf/index/blocks/format.h"
#include "sgf/record/record.h"

namespace sgfkit::sgf {

struct IndexEntry {
  IndexEntry() = default;

  /// Without its origin.
  explicit IndexEntry(const Record& record);

  std::array<std::string, kTextColumns> texts;
  std::array<std::uint32_t, kGameEnd> numbers{};
  std::string packed_game;

  std::size_t visit = 0;  ///< As in Source.

  bool has_variations = false;
  std::set<std::string> left_out;  ///< As in IndexContents.
};

/// The header's fields that are columns.
inline constexpr std::array<std::pair<Section, Field>, 6> kFieldColumns{{{kBlackColumn, Field::Black},
                                                                         {kWhiteColumn, Field::White},
                                                                         {kBlackRankColumn, Field::BlackRank},
                                                                         {kWhiteRankColumn, Field::WhiteRank},
                                                                         {kEventColumn, Field::Event},
                                                                         {kRoundColumn, Field::Round}}};

/// Both throw DamageError. The tree gets a main line of one node, and a second node for what stood in
/// variations.
Diagnostic unpack_loss(std::string_view bytes);
void unpack_properties(std::string_view bytes, syntax::Tree& tree);

}  // namespace sgfkit::sgf
