#include "sgf/platform/files.h"

#include "sgf/platform/windows/system.h"

#include <aclapi.h>
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <mutex>

#include "sgf/platform/paths.h"
#include "sgf/text/utf8.h"

namespace sgfkit::platform {
namespace {

constexpr DWORD kSharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::size_t kMostAtOnce = std::size_t{1} << 24U;

HANDLE as_handle(std::intptr_t number) {
  return reinterpret_cast<HANDLE>(number);  // NOLINT(performance-no-int-to-ptr)
}

std::intptr_t open_handle(const std::string& path, DWORD access, DWORD how, DWORD flags = 0,
                          SECURITY_ATTRIBUTES* security = nullptr) {
  HANDLE handle =
      ::CreateFileW(system_path(path).c_str(), access, kSharedWithAll, security, how, flags, nullptr);
  if (handle == INVALID_HANDLE_VALUE) note_error();
  return reinterpret_cast<std::intptr_t>(handle);
}

// For what it says of a file or folder, and not for its bytes.
OwnHandle look_at(const std::string& path, DWORD access = FILE_READ_ATTRIBUTES) {
  HANDLE handle = as_handle(open_handle(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
  return OwnHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

FileTime time_from(LARGE_INTEGER time) {
  constexpr std::int64_t kTicksASecond = 10'000'000;
  constexpr std::int64_t kSecondsFrom1601 = 11'644'473'600;
  return {time.QuadPart / kTicksASecond - kSecondsFrom1601, time.QuadPart % kTicksASecond * 100};
}

std::uint64_t from_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

std::optional<FileStatus> status_from(HANDLE handle) {
  if (::GetFileType(handle) != FILE_TYPE_DISK) return FileStatus();
  BY_HANDLE_FILE_INFORMATION file{};
  FILE_BASIC_INFO times{};
  if (::GetFileInformationByHandle(handle, &file) == 0 ||
      ::GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times) == 0) {
    note_error();
    return std::nullopt;
  }
  return FileStatus{
      (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::Folder : FileType::Regular,
      file.dwVolumeSerialNumber,
      from_halves(file.nFileIndexHigh, file.nFileIndexLow),
      from_halves(file.nFileSizeHigh, file.nFileSizeLow),
      time_from(times.LastWriteTime),
      time_from(times.ChangeTime)};
}

// Windows says of such a path only that it is not found.
bool leads_through_file(const std::string& path) {
  for (std::string above = parent_of(path); above.size() > root_size(above); above = parent_of(above)) {
    const DWORD attributes = ::GetFileAttributesW(system_path(above).c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES) return (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
  }
  return false;
}

// Other reparse points, such as the files of a cloud drive, are what they seem.
bool is_link_entry(const WIN32_FIND_DATAW& entry) {
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(entry.dwReserved0) != 0;
}

std::ptrdiff_t read_from(HANDLE handle, std::span<char> into, OVERLAPPED* place) {
  DWORD count = 0;
  if (::ReadFile(handle, into.data(), static_cast<DWORD>(std::min(into.size(), kMostAtOnce)), &count,
                 place) != 0)
    return count;
  if (::GetLastError() == ERROR_HANDLE_EOF || ::GetLastError() == ERROR_BROKEN_PIPE) return 0;
  note_error();
  return -1;
}

std::ptrdiff_t write_to(HANDLE handle, std::string_view bytes) {
  DWORD count = 0;
  if (::WriteFile(handle, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce)), &count,
                  nullptr) != 0)
    return count;
  note_error();
  return -1;
}

// In UTF-16, so that the console's code page does not matter.
std::ptrdiff_t write_to_console(HANDLE handle, std::string_view bytes) {
  constexpr std::size_t kMostBytes = 8192;
  std::size_t size = 0;
  while (size < std::min(bytes.size(), kMostBytes)) size += text::first_character(bytes.substr(size)).size;
  const std::wstring wide = to_wide(bytes.substr(0, size));
  DWORD count = 0;
  if (::WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr) != 0)
    return static_cast<std::ptrdiff_t>(size);
  note_error();
  return -1;
}

// Since Windows 10 this replaces a file that is open, on NTFS.
bool rename_as_posix(const std::string& from, const std::wstring& to) {
  constexpr auto kRenameWithFlags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
  constexpr DWORD kReplaceAtOnce = 0x1 | 0x2;
  struct Request {
    DWORD flags = kReplaceAtOnce;
    HANDLE folder = nullptr;
    DWORD bytes = 0;
  };
  constexpr std::size_t kName = offsetof(Request, bytes) + sizeof(DWORD);
  const Request head{.bytes = static_cast<DWORD>(to.size() * sizeof(wchar_t))};
  std::vector<char> request(sizeof head + head.bytes + sizeof(wchar_t));
  std::copy_n(reinterpret_cast<const char*>(&head), kName, request.begin());
  std::copy_n(reinterpret_cast<const char*>(to.data()), head.bytes, request.begin() + kName);
  const OwnHandle file = look_at(from, DELETE);
  return file && ::SetFileInformationByHandle(file.get(), kRenameWithFlags, request.data(),
                                              static_cast<DWORD>(request.size())) != 0;
}

// A virus scanner or the search index may have a file open for a moment.
template <typename Try>
bool while_in_use(Try attempt) {
  constexpr DWORD kLongestPause = 512;  // milliseconds
  for (DWORD pause = 1; !attempt(); pause *= 2) {
    note_error();
    if ((errno != EACCES && errno != EBUSY) || pause > kLongestPause) return false;
    ::Sleep(pause);
  }
  return true;
}

}  // namespace

std::optional<FileStatus> status_of(const std::string& path) {
  if (const OwnHandle handle = look_at(path)) return status_from(handle.get());
  if (errno == ENOENT || errno == ENOTDIR) errno = leads_through_file(path) ? ENOTDIR : ENOENT;
  return std::nullopt;
}

bool is_link(const std::string& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = ::FindFirstFileW(system_path(path).c_str(), &entry);
  return search != INVALID_HANDLE_VALUE && ::FindClose(search) != 0 && is_link_entry(entry);
}

File File::open(const std::string& path) {
  File file(open_handle(path, GENERIC_READ, OPEN_EXISTING));
  if (!file && errno == EACCES) errno = is_folder(path) ? EISDIR : EACCES;
  return file;
}

File File::create(const std::string& path, const std::string& to_replace) {
  SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
  ::GetNamedSecurityInfoW(system_path(to_replace).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                          nullptr, nullptr, nullptr, &security.lpSecurityDescriptor);
  const std::unique_ptr<void, decltype(&::LocalFree)> permissions(security.lpSecurityDescriptor, ::LocalFree);
  return File(open_handle(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW, 0, &security));
}

File File::append(const std::string& path) { return File(open_handle(path, FILE_APPEND_DATA, OPEN_ALWAYS)); }

File File::temporary() {
  static std::atomic<unsigned> made = 0;
  const std::string folder =
      own_path(text_from([](wchar_t* text, DWORD size) { return ::GetTempPathW(size, text); }));
  for (;;) {
    File file(open_handle(join(folder, fmt::format("sgfkit-{}-{}", ::GetCurrentProcessId(), made++)),
                          GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE));
    if (file || errno != EEXIST) return file;
  }
}

File File::standard(StandardStream stream) {
  return File(reinterpret_cast<std::intptr_t>(::GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream))),
              false);
}

std::ptrdiff_t File::read(std::span<char> into) const {
  // Another program's empty write is not the end of a pipe.
  for (;;) {
    const std::ptrdiff_t count = read_from(as_handle(handle_), into, nullptr);
    if (count != 0 || into.empty() ||
        ::PeekNamedPipe(as_handle(handle_), nullptr, 0, nullptr, nullptr, nullptr) == 0)
      return count;
  }
}

std::ptrdiff_t File::write(std::string_view bytes) const {
  DWORD mode = 0;
  return !is_owned_ && ::GetConsoleMode(as_handle(handle_), &mode) != 0
             ? write_to_console(as_handle(handle_), bytes)
             : write_to(as_handle(handle_), bytes);
}

// Windows moves the place of read() and write() along.
std::ptrdiff_t File::read_at(std::uint64_t offset, std::span<char> into) const {
  static std::mutex moving;
  const std::scoped_lock lock(moving);
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  LARGE_INTEGER before{};
  ::SetFilePointerEx(as_handle(handle_), {}, &before, FILE_CURRENT);
  const std::ptrdiff_t count = read_from(as_handle(handle_), into, &place);
  ::SetFilePointerEx(as_handle(handle_), before, nullptr, FILE_BEGIN);
  return count;
}

std::optional<FileStatus> File::status() const { return status_from(as_handle(handle_)); }

// It has had the permissions since it was made.
bool File::prepare_to_replace(const std::string& path) const {
  return !exists(path) || ::FlushFileBuffers(as_handle(handle_)) != 0 || note_error();
}

bool File::close() {
  const std::intptr_t handle = std::exchange(handle_, kClosed);
  return handle == kClosed || !is_owned_ || ::CloseHandle(as_handle(handle)) != 0 || note_error();
}

std::optional<Folder> Folder::open(const std::string& path) {
  const std::optional<FileStatus> status = platform::status_of(path);
  if (status && status->type != FileType::Folder) errno = ENOTDIR;
  if (!status || status->type != FileType::Folder) return std::nullopt;
  Folder folder;
  folder.path_ = path;
  return folder;
}

std::optional<std::vector<Folder::Entry>> Folder::list() const {
  std::wstring pattern = system_path(path_);
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  std::vector<Entry> entries;
  WIN32_FIND_DATAW entry{};
  HANDLE search = ::FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr,
                                     FIND_FIRST_EX_LARGE_FETCH);
  for (bool has_one = search != INVALID_HANDLE_VALUE; has_one;
       has_one = ::FindNextFileW(search, &entry) != 0) {
    std::string name = to_utf8(entry.cFileName);
    if (name == "." || name == "..") continue;
    entries.push_back({std::move(name), std::nullopt});
    if (!is_link_entry(entry))
      entries.back().type =
          (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::Folder : FileType::Regular;
  }
  const bool is_whole =
      ::GetLastError() == ERROR_NO_MORE_FILES || ::GetLastError() == ERROR_FILE_NOT_FOUND || note_error();
  if (search != INVALID_HANDLE_VALUE) ::FindClose(search);
  return is_whole ? std::optional(std::move(entries)) : std::nullopt;
}

std::optional<FileStatus> Folder::status_of(const char* name) const {
  return platform::status_of(join(path_, name));
}

File Folder::open_file(const char* name) const { return File::open(join(path_, name)); }

// A mutex, since on some file systems a file that is open cannot be replaced.
ReplacementLock::ReplacementLock(const std::string& path) {
  const FileStatus status = status_of(path).value_or(FileStatus());
  const std::wstring name = to_wide(fmt::format("Global\\sgfkit-{:x}-{:x}", status.device, status.inode));
  HANDLE mutex = ::CreateMutexW(nullptr, FALSE, name.c_str());
  if (mutex == nullptr) return;
  held_ = File(reinterpret_cast<std::intptr_t>(mutex));
  ::WaitForSingleObject(mutex, kMostMilliseconds);
}

ReplacementLock::~ReplacementLock() {
  if (held_) ::ReleaseMutex(as_handle(held_.handle_));
}

// The new file gets the attributes of the old one, which cannot be replaced while it is read-only.
bool rename_over(const std::string& from, const std::string& to) {
  constexpr DWORD kKept = FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
  const std::wstring target = system_path(to);
  const DWORD old = ::GetFileAttributesW(target.c_str());
  const bool has_attributes = old != INVALID_FILE_ATTRIBUTES && (old & kKept) != 0;
  if (has_attributes) ::SetFileAttributesW(target.c_str(), old & ~DWORD{FILE_ATTRIBUTE_READONLY});
  const bool is_done = while_in_use([&] {
    return rename_as_posix(from, target) ||
           ::MoveFileExW(system_path(from).c_str(), target.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
  });
  if (has_attributes)
    ::SetFileAttributesW(target.c_str(), is_done ? (old & kKept) | FILE_ATTRIBUTE_ARCHIVE : old);
  return is_done;
}

bool rename_to_free_name(const std::string& from, const std::string& to) {
  return while_in_use(
      [&] { return ::MoveFileExW(system_path(from).c_str(), system_path(to).c_str(), 0) != 0; });
}

bool remove_file(const std::string& path) {
  return ::DeleteFileW(system_path(path).c_str()) != 0 || note_error();
}

bool make_folder(const std::string& path) {
  return ::CreateDirectoryW(system_path(path).c_str(), nullptr) != 0 || note_error();
}

std::optional<std::string> real_path(const std::string& path) {
  const OwnHandle file = look_at(path);
  if (!file) return std::nullopt;
  const std::wstring real = text_from(
      [&](wchar_t* text, DWORD size) { return ::GetFinalPathNameByHandleW(file.get(), text, size, 0); });
  return own_path(real.empty() ? system_path(path) : real);  // some drives do not say
}

std::string current_folder() {
  return own_path(text_from([](wchar_t* text, DWORD size) { return ::GetCurrentDirectoryW(size, text); }));
}

bool change_folder(const std::string& path) {
  return ::SetCurrentDirectoryW(to_wide(path).c_str()) != 0 || note_error();
}

}  // namespace sgfkit::platform
