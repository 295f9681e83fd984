// Archives that are cut into numbered parts: "games.7z.001", "games.7z.002" and so on.
#pragma once

#include "sgf/collection/stream.h"

namespace sgfkit::sgf {

/// From 1; empty for any other name.
std::optional<int> part_number(std::string_view path);

/// The path of another part of the same archive.
std::string part_path(std::string_view path, int number);

/// The numbers of the parts that lie beside one, in order.
std::vector<int> list_parts(const std::string& path);

/// All parts as one file. Throws ReadError, which names those that are missing.
std::unique_ptr<Stream> join_parts(const std::string& path);

/// As platform::status_of(), but the size and times of a first part stand for all parts.
std::optional<platform::FileStatus> status_with_parts(const std::string& path);

}  // namespace sgfkit::sgf
