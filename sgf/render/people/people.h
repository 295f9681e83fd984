// Who is who.
#pragma once

#include "sgf/analysis/players/people.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

/// As CSV this is a file of aliases, with no header. A sink that keeps types gets a row for each alias.
void append_people(const People& people, Sink& out);

void append_doubtful_names(const People& people, Sink& out);

/// "4,310 names: 412 are other names of 398 players; 31 pairs are in doubt".
std::string describe(const People& people);

}  // namespace sgfkit::sgf
