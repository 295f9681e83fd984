// What the parts for Windows share.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace sgfkit::platform {

struct CloseOwnHandle {
  void operator()(HANDLE handle) const {
    if (handle != INVALID_HANDLE_VALUE) ::CloseHandle(handle);
  }
};

using OwnHandle = std::unique_ptr<void, CloseOwnHandle>;

/// What is no character becomes U+FFFD, in both.
std::wstring to_wide(std::string_view utf8);
std::string to_utf8(std::wstring_view wide);

/// Absolute, and in the form that may be longer than 260 characters.
std::wstring system_path(std::string_view path);

/// The other way.
std::string own_path(std::wstring_view path);

/// Sets errno from GetLastError(). Returns false, for the caller to return.
bool note_error();

/// For a function that fills a buffer, or says how large it must be. Empty if it fails.
template <typename Fill>
std::wstring text_from(Fill fill) {
  for (std::wstring text(MAX_PATH, L'\0');;) {
    const DWORD size = fill(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = size < text.size();
    text.resize(fits ? size : size + 1);
    if (fits) return text;
  }
}

}  // namespace sgfkit::platform
