// The inputs of the nets. The weights rely on the order of the fields, so a change here needs new training.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace sgfkit::go {

// NOLINTBEGIN(google-explicit-constructor): a field is given a plain value, and its type scales that
/// 0 or 1.
struct Bit {
  Bit(bool truth = false) : value(truth ? 1.0F : 0.0F) {}
  float value;
};

/// From 0 towards 1, and a half at `Middle`.
template <int Middle>
struct Count {
  template <typename Number = int>
  Count(Number count = 0) : value(static_cast<float>(count) / (static_cast<float>(count) + Middle)) {}
  float value;
};

/// A bit for each number of a range. Its ends stand for all beyond them.
template <int Lowest, int Highest>
struct OneHot {
  OneHot(int number = Lowest) {
    bits[static_cast<std::size_t>(std::clamp(number, Lowest, Highest) - Lowest)] = true;
  }
  std::array<Bit, std::size_t{Highest - Lowest + 1}> bits;
};

/// Spreads out small probabilities, as a logarithm would, with exact arithmetic.
struct Chance {
  Chance(float probability = 0) : value(std::sqrt(std::sqrt(std::max(probability, 0.0F)))) {}
  float value;
};
// NOLINTEND(google-explicit-constructor)

template <typename Features>
auto as_floats(const Features& features) {
  return std::bit_cast<std::array<float, sizeof(Features) / sizeof(float)>>(features);
}

/// For the net of life and death: a chain or an empty point, seen from its own side.
struct NodeFeatures {
  Bit is_chain, is_lone_stone;
  Count<3> few_stones;
  Count<15> many_stones;
  Bit has_one_liberty, has_two_liberties, has_three_liberties;
  Count<5> liberties;
  Bit on_first_line, on_second_line;
  Count<3> line;
  float near_corner = 0;
  float bold_owner = 0, careful_owner = 0, bold_shared = 0, careful_shared = 0;  ///< By the playouts.
  float bold_captured = 0, careful_captured = 0;
  Bit likely_lost, proven_own, proven_enemy;
  float own_beside = 0, enemy_beside = 0, own_diagonal = 0, enemy_diagonal = 0;
  Bit own_self_atari, enemy_self_atari, own_suicide, enemy_suicide, enclosed_by_own, enclosed_by_enemy;
  Count<5> empty_region_size;
  Count<20> owned_region_size;
  Count<15> group_size;
  Count<4> eye_space;
  Bit lacks_eye_space;
};

/// For the judge, as part of every row: the last position as a whole.
struct GameFeatures {
  Bit passed, far_from_over, counts_area, has_handicap, has_ko, ko_is_old, reading_cut_short;
  Count<200> area;
  Count<2> other_candidates, other_finishes;
  Count<1> undefended;
  Count<3> contested;
  Chance first_doubt{}, second_doubt{}, fourth_doubt{};  ///< Of the groups, the most doubtful first.
  Count<4> doubtful_stones{}, dead_groups{};
  Count<1> exposed_dead_groups{};
  Bit no_dame{};
  Count<15> dame{};
  Count<3> leaks{}, dame_with_owner{};
  Count<2> territory_doubt{};
  Chance worst_territory_doubt{};
  Count<120> open_points{};
  Count<40> open_leaks{}, undecided_points{}, undecided_stones{};
  float second_finisher_agrees = 0;
};

/// One verdict on life and death, with its count.
struct CandidateFeatures {
  Bit flips_group, left_unfinished;
  float probability = 0;
  Chance right, wrong;
  Count<3> defences;
  Bit has_seki;
  Count<3> dame;
  Count<15> dead_stones;
  Count<4> lead;
};

/// The shares of the second finisher's finishes that make a given change to the margin, none, one in its
/// direction, and one against it.
struct SecondOpinion {
  float same_change = 0, no_change = 0, same_direction = 0, other_direction = 0;
};

/// A change of the margin, and what each strategy of finishing makes of it.
template <std::size_t Strategies>
struct ChangeFeatures {
  struct Support {
    Bit same_change, no_change, same_direction;
  };

  OneHot<0, 4> size;
  Bit helps_mover, counts_area;
  std::array<Support, Strategies> strategies{};
  SecondOpinion second{};
};

/// What finishing did on one point.
template <std::size_t Strategies>
struct RoleFeatures {
  Bit is_added, is_defence, is_ko, added_late, added_first, added_second, was_dame, stays_dame, has_old_stone;
  Bit owner_moves, is_disputed, beside_ko;
  float worth = 0;
  std::array<float, 2> near_last_moves{};
  std::array<float, Strategies> worth_by_strategy{};
  SecondOpinion second{};  ///< On a loss of one point for its owner.
  OneHot<1, 4> eyes;
  Bit is_left_out{};  ///< Its added stone is off the board for the features that follow.
};

/// The stones around that point.
struct ShapeFeatures {
  struct Ring {
    float own = 0, enemy = 0, empty = 0, dead = 0;
  };
  struct Chain {
    OneHot<0, 5> liberties;
    Count<4> stones;
  };

  OneHot<0, 2> line;
  OneHot<0, 3> line_across;
  std::array<Ring, 4> rings;               ///< By distance.
  std::array<float, 3> enemy_diagonals{};  ///< By how many of the two points between are ours.
  OneHot<0, 3> own_chains;
  Chain weakest_own, second_own, strongest_enemy;
  OneHot<1, 5> region_size_bits;
  Count<3> region_prisoners;
  Count<4> region_empty;
  float prisoner_share = 0;
  OneHot<0, 4> dead_enemy_liberties;    ///< The most of a dead chain that touches the weakest own one.
  OneHot<2, 5> living_enemy_liberties;  ///< The fewest of a living one.
  OneHot<0, 3> liberties_elsewhere;     ///< Those of the weakest own chain in other regions.
  OneHot<1, 5> defence_liberties;       ///< From here on: after a stone on the point.
  Bit defence_captures;
  OneHot<0, 4> attack_liberties;
  OneHot<0, 2> chains_in_atari;
  float chains_with_two_liberties = 0;
  Bit attack_captures, attacker_can_be_taken, attack_threatens;
};

/// What reading to one depth finds near that point.
struct ReadingFeatures {
  Bit has_attack, is_in_attack, begins_attack;
  Count<5> attack_points;
  Count<3> attacked_stones;
};

/// What the net of life and death makes of that point, before or after finishing.
struct OwnershipFeatures {
  Chance not_own, enemy, neighbour_is_enemy;
};

}  // namespace sgfkit::go
