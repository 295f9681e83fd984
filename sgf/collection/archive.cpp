#include "sgf/collection/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "sgf/platform/paths.h"
#include "sgf/platform/program.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kBlock = std::size_t{1} << 16U;

#ifdef SGFKIT_SELF_CONTAINED
#define SGFKIT_LAZY(function) (function)
#else
// Loading libarchive, which brings libxml2 and ICU, takes longer than all the rest of a short run. So that
// waits for the first archive.
void* find_function(const char* name) {
  void* const function = platform::find_library_function(SGFKIT_LIBARCHIVE, name);
  if (function == nullptr) throw ReadError("cannot unpack without " SGFKIT_LIBARCHIVE);
  return function;
}

#define SGFKIT_LAZY(function)                                                                        \
  ([] {                                                                                              \
    static const auto kFunction = reinterpret_cast<decltype(&(function))>(find_function(#function)); \
    return kFunction;                                                                                \
  }())
#endif

}  // namespace

ContainerKind sniff(std::string_view head) {
  using namespace std::string_view_literals;
  const auto starts = [&](std::string_view magic) { return head.starts_with(magic); };
  if (starts("\x1F\x8B")) return ContainerKind::Gzip;
  const bool bzip2 = starts("BZh") && head.size() >= 10 && head.substr(4, 6) == "1AY&SY";
  if (bzip2 || starts("\xFD\x37zXZ\0"sv) || starts("\x28\xB5\x2F\xFD") || starts("P*M\x18"))
    return ContainerKind::Compressed;
  if (starts("PK\x03\x04") || starts("PK\x05\x06") || starts("PK\x07\x08") || starts("PK00PK") ||
      starts("7z\xBC\xAF\x27\x1C") || starts("Rar!\x1A\x07"))
    return ContainerKind::Indexed;
  // Every kind of tar ends a name with NUL, and has a checksum in octal.
  const bool tar = head.size() >= 512 &&
                   (head.substr(257, 5) == "ustar" || (head[99] == '\0' && text::is_digit(head[150])));
  return tar ? ContainerKind::Tar : ContainerKind::None;
}

ZipLayout zip_layout(const Stream& stream) {
  std::array<char, 22> end{};  // the last record of a zip without a comment
  const std::uint64_t size = stream.file_size().value_or(0);
  if (size < end.size() || stream.read_at(size - end.size(), end) != end.size()) return ZipLayout::Plain;
  const auto at = static_cast<std::int64_t>(size - end.size());
  const auto number = [&](std::size_t first, std::size_t bytes) {
    std::int64_t value = 0;
    while (bytes-- > 0) value = value * 256 + static_cast<unsigned char>(end[first + bytes]);
    return value;
  };
  if (number(0, 4) != 0x06054B50 || number(4, 2) == 0xFFFF) return ZipLayout::Plain;
  if (number(4, 2) != 0) return ZipLayout::Split;
  constexpr std::int64_t kZip64Records = 76;
  return at - number(12, 4) - number(16, 4) > kZip64Records && number(16, 4) != 0xFFFFFFFF
             ? ZipLayout::Appended
             : ZipLayout::Plain;
}

Archive::Archive(std::unique_ptr<Stream> source, ContainerKind container_kind)
    : source_(std::move(source)),
      archive_(SGFKIT_LAZY(archive_read_new)(), SGFKIT_LAZY(archive_read_free)),
      is_single_(container_kind == ContainerKind::Compressed) {
  archive* const handle = archive_.get();
  buffer_.resize(kBlock);
  if (container_kind == ContainerKind::Indexed) {
    open_indexed();
    return;
  }
  if (container_kind == ContainerKind::Tar) {
    SGFKIT_LAZY(archive_read_support_format_tar)(handle);
    SGFKIT_LAZY(archive_read_set_format_option)(handle, "tar", "read_concatenated_archives", "1");
  } else {
    SGFKIT_LAZY(archive_read_support_filter_bzip2)(handle);
    SGFKIT_LAZY(archive_read_support_filter_xz)(handle);
    SGFKIT_LAZY(archive_read_support_filter_zstd)(handle);
    SGFKIT_LAZY(archive_read_support_format_raw)(handle);
    SGFKIT_LAZY(archive_read_support_format_empty)(handle);
  }
  const auto pull = [](archive* reader, void* self, const void** block) -> la_ssize_t {
    Archive& owner = *static_cast<Archive*>(self);
    *block = owner.buffer_.data();
    try {
      const std::size_t count = owner.source_->read(owner.buffer_);
      if (count > 0) owner.last_block_ = count;
      owner.given_ += static_cast<std::int64_t>(count);
      return static_cast<la_ssize_t>(count);
    } catch (const ReadError& error) {
      SGFKIT_LAZY(archive_set_error)(reader, EIO, "%s", error.what());
      return -1;
    }
  };
  if (SGFKIT_LAZY(archive_read_open)(handle, this, nullptr, pull, nullptr) != ARCHIVE_OK) fail();
  if (container_kind == ContainerKind::Compressed && !next()) throw ReadError("the compressed file is empty");
}

void Archive::open_indexed() {
  if (!source_->file_size()) source_ = spool(*source_);
  layout_ = zip_layout(*source_);
  archive* const handle = archive_.get();
  SGFKIT_LAZY(archive_read_support_format_zip)(handle);
  SGFKIT_LAZY(archive_read_support_format_7zip)(handle);
  SGFKIT_LAZY(archive_read_support_format_rar)(handle);
  SGFKIT_LAZY(archive_read_support_format_rar5)(handle);
  const auto pull = [](archive* reader, void* self, const void** block) -> la_ssize_t {
    Archive& owner = *static_cast<Archive*>(self);
    *block = owner.buffer_.data();
    try {
      const std::size_t count =
          owner.source_->read_at(static_cast<std::uint64_t>(owner.given_), owner.buffer_);
      owner.given_ += static_cast<std::int64_t>(count);
      return static_cast<la_ssize_t>(count);
    } catch (const ReadError& error) {
      SGFKIT_LAZY(archive_set_error)(reader, EIO, "%s", error.what());
      return -1;
    }
  };
  const auto seek = [](archive* /*reader*/, void* self, la_int64_t offset, int from) -> la_int64_t {
    Archive& owner = *static_cast<Archive*>(self);
    const auto end = from == SEEK_END ? static_cast<std::int64_t>(owner.source_->file_size().value_or(0)) : 0;
    const std::int64_t place = offset + (from == SEEK_CUR ? owner.given_ : end);
    return place < 0 ? ARCHIVE_FATAL : owner.given_ = place;
  };
  const auto skip = [](archive* /*reader*/, void* self, la_int64_t count) -> la_int64_t {
    static_cast<Archive*>(self)->given_ += count;
    return count;
  };
  SGFKIT_LAZY(archive_read_set_seek_callback)(handle, seek);
  if (SGFKIT_LAZY(archive_read_open2)(handle, this, nullptr, pull, skip, nullptr) != ARCHIVE_OK) fail();
}

std::optional<Archive::Member> Archive::next() {
  if (broken_) throw ReadError("the rest of the archive cannot be read");
#ifndef SGFKIT_SELF_CONTAINED
  const platform::Utf8Locale
      locale;  // libarchive turns names into the thread's encoding, and drops those that it cannot
#endif
  for (archive_entry* entry = nullptr;;) {
    const int status = SGFKIT_LAZY(archive_read_next_header)(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status == ARCHIVE_FATAL || status == ARCHIVE_RETRY) fail();
    if (SGFKIT_LAZY(archive_entry_filetype)(entry) == AE_IFDIR) continue;
    const char* const path = SGFKIT_LAZY(archive_entry_pathname)(entry);
    std::string_view name = path != nullptr ? path : "unnamed.sgf";
    while (name.starts_with("./")) name.remove_prefix(2);
    Member member{std::string(name)};
    const char* const hard = SGFKIT_LAZY(archive_entry_hardlink)(entry);
    if (const char* const target = hard != nullptr ? hard : SGFKIT_LAZY(archive_entry_symlink)(entry))
      member.link =
          platform::normal(platform::join(platform::parent_of(hard != nullptr ? "" : name), target));
    return member;
  }
}

std::size_t Archive::read(std::span<char> into) {
  const la_ssize_t count = SGFKIT_LAZY(archive_read_data)(archive_.get(), into.data(), into.size());
  broken_ = count == ARCHIVE_FATAL;
  if (count < 0) fail();
  if (count == 0 && is_single_) expect_end();
  return static_cast<std::size_t>(count);
}

// libarchive stops without a word at whatever follows a bzip2 stream.
void Archive::expect_end() {
  const auto unread =
      static_cast<std::size_t>(given_ - SGFKIT_LAZY(archive_filter_bytes)(archive_.get(), -1));
  std::span<char> rest = std::span(buffer_).first(last_block_).last(std::min(unread, last_block_));
  do {
    if (std::ranges::any_of(rest, [](char c) { return c != 0; })) throw ReadError(std::string(kTrailingData));
    rest = std::span(buffer_).first(source_->read(buffer_));
  } while (!rest.empty());
  last_block_ = 0;
}

void Archive::fail() {
  const char* const cause = SGFKIT_LAZY(archive_error_string)(archive_.get());
  throw ReadError("cannot unpack: " +
                  std::string(text::trim(cause != nullptr ? cause : "the data is damaged")));
}

}  // namespace sgfkit::sgf
