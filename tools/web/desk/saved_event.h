// The desk's part of an event file. The page makes and opens the zip.
#pragma once

#include "tools/web/desk/exports.h"

namespace sgfkit::web {

/// The members that come before the director's files. `request` is the page's, of the kind "event". An event
/// that gives no table yet is saved all the same.
Export event_members(LoadedGames& loaded, const EventFiles& event_files, const Json& request);

/// A Manifest, as the page's types have it. Throws InputError.
Json manifest_json(const std::string& file, std::string_view bytes);

}  // namespace sgfkit::web
