// Paths as text. They are UTF-8, with / between their parts on every system.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sgfkit::platform {

/// That of "/", and on Windows also of "C:/" and "//server/share/". It is 0 for a relative path.
std::size_t root_size(std::string_view path);

/// Empty for a name alone. A root is its own parent.
std::string parent_of(std::string_view path);

/// `path` itself if it is absolute.
std::string join(std::string_view folder, std::string_view path);

/// Without ., without a / at the end, and without .. except at the start. "." if nothing is left.
std::string normal(std::string_view path);

/// The way to a path from a folder, which are both absolute. The path itself if their roots differ.
std::string relative(std::string_view path, std::string_view folder);

std::string absolute(const std::string& path);

/// Absolute, and without links as far as it exists.
std::string resolved(const std::string& path);

/// With those above it. Fails as the functions of files.h do.
bool make_folders(const std::string& path);

/// A relative path that the system can give to a new file. On Windows, what no name may hold becomes "_", and
/// a device's name such as CON gets one.
std::string allowed_path(std::string_view path);

/// A path as the user has typed it, which on Windows may have backslashes.
std::string typed_path(std::string_view word);

/// On Windows, where the shell leaves that to the program, the paths that fit a word with * or ?, sorted.
/// Otherwise, and if none fits, the word as a typed_path().
std::vector<std::string> expand_wildcards(std::string_view word);

}  // namespace sgfkit::platform
