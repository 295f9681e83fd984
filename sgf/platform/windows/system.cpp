#include "sgf/platform/windows/system.h"

#include <algorithm>
#include <cerrno>

namespace sgfkit::platform {
namespace {

constexpr std::wstring_view kLongPath = LR"(\\?\)";
constexpr std::wstring_view kLongSharedPath = LR"(\\?\UNC\)";

int errno_of(DWORD error) {
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DELETE_PENDING: return ENOENT;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_FILE_TOO_LARGE: return EFBIG;
    case ERROR_BROKEN_PIPE:
    case ERROR_PIPE_NOT_CONNECTED:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_NOT_SAME_DEVICE: return EXDEV;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_CANT_RESOLVE_FILENAME: return ELOOP;
    case ERROR_TOO_MANY_OPEN_FILES: return EMFILE;
    case ERROR_INVALID_HANDLE: return EBADF;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY: return ENOMEM;
    default: return EIO;
  }
}

}  // namespace

std::wstring to_wide(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  wide.resize(
      static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
  return wide;
}

std::string to_utf8(std::wstring_view wide) {
  std::string utf8(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  utf8.resize(static_cast<std::size_t>(
      ::WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(), 3 * size, nullptr, nullptr)));
  return utf8;
}

std::wstring system_path(std::string_view path) {
  std::wstring typed = to_wide(path);
  std::ranges::replace(typed, L'/', L'\\');
  if (typed.starts_with(kLongPath)) return typed;
  std::wstring whole = text_from(
      [&](wchar_t* text, DWORD size) { return ::GetFullPathNameW(typed.c_str(), size, text, nullptr); });
  if (whole.empty() || whole.starts_with(LR"(\\.\)")) return whole;  // a device
  return whole.starts_with(LR"(\\)") ? whole.replace(0, 2, kLongSharedPath) : whole.insert(0, kLongPath);
}

std::string own_path(std::wstring_view path) {
  std::string own = path.starts_with(kLongSharedPath)
                        ? "//" + to_utf8(path.substr(kLongSharedPath.size()))
                        : to_utf8(path.substr(path.starts_with(kLongPath) ? kLongPath.size() : 0));
  std::ranges::replace(own, '\\', '/');
  return own;
}

bool note_error() {
  errno = errno_of(::GetLastError());
  return false;
}

}  // namespace sgfkit::platform
