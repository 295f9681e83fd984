// Komi and the margin. A number means points as it stands, unless the record shows that it does not.
#pragma once

#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::sgf {

/// Translates KM and RE, after RU and HA. Returns whether either was in stones, as only Chinese counting has
/// them.
bool translate_numbers(const ReadOptions& options, Record& record);

/// In points. No game has a quarter of a point, so 3.75 is in stones.
go::Amount given_komi(go::Amount komi);

/// Whether any margin is in stones, as it is under Chinese rules for as long as KM stands as Fox wrote it.
bool has_margin_in_stones(const Record& record);

/// Whether KM could be a usual komi without its point, as 65 is, and nothing shows whether it is.
bool komi_may_lack_point(const Record& record);

/// KM's text for so many points: "50.0" where "50" could be read as something else.
std::string komi_text(go::Amount komi, const Record& record);

/// The text that says KM or RE as it is read, so that it keeps its meaning when other properties change.
/// Empty if it stands so already.
std::optional<std::string> spell_out(Field field, const Record& record);

}  // namespace sgfkit::sgf
