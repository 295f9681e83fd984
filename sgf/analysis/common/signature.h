// How a page or a table shows that sgfkit wrote it, so that a later run may replace it.
#pragma once

#include <string>
#include <string_view>

namespace sgfkit::sgf {

/// How each of our HTML pages begins.
inline constexpr std::string_view kPageStart = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">)";

/// The last attributes of each of our SVG pictures.
inline constexpr std::string_view kPictureAttributes =
    R"(role="img" font-family="sans-serif" text-anchor="middle")";

/// Where the page for browsers has room for games, and how that begins once `publish` has filled it.
inline constexpr std::string_view kGamesElement = R"(<script type="application/gzip" id="games")";
inline constexpr std::string_view kPublishedGames =
    R"(<script type="application/gzip" id="games" data-title=)";

/// For the tables that people go on to edit: words for a comment, in which sign() puts a checksum.
inline constexpr std::string_view kSignature = "Written by sgfkit, checksum ";
std::string sign(std::string table);

/// Whether a whole file is one of our pages or pictures, or one of our tables as we wrote it.
bool is_own_output(std::string_view bytes);

}  // namespace sgfkit::sgf
