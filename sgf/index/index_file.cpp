#include "sgf/index/index_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>

#include "sgf/collection/identity.h"
#include "sgf/collection/stream.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

bool is_index(std::string_view path) {
  return text::lower(path.substr(path.size() - std::min<std::size_t>(path.size(), 5))) == ".sgfx";
}

IndexFile::IndexFile(std::string path) : path_(std::move(path)) {
  const FileStream file(path_);
  struct stat status {};
  if (::fstat(file.seekable(), &status) != 0 || !S_ISREG(status.st_mode))
    throw ReadError("an index must be a regular file");
  if (const auto size = static_cast<std::size_t>(status.st_size); size > 0) {
    void* const start = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.seekable(), 0);
    if (start == MAP_FAILED)
      throw ReadError::from_errno("map the index");  // NOLINT(performance-no-int-to-ptr)
    mapping_.reset(static_cast<char*>(start), [size](char* mapped) { ::munmap(mapped, size); });
    bytes_ = {mapping_.get(), size};
  }
  try {
    contents_ = IndexContents::read(bytes_, stable_hash);
  } catch (const DamageError& error) {
    throw ReadError(fmt::format("the index cannot be used: {}; make it again", error.what()));
  }
  std::error_code error;
  new_home_ = std::filesystem::canonical(path_, error).parent_path();
  const bool names_them_in_full = std::ranges::all_of(contents_.inputs, [&](const std::string& input) {
    return input.starts_with('/') && std::filesystem::exists(input, error);
  });
  if (new_home_ == contents_.home || names_them_in_full || !finds_any_file()) new_home_.clear();
}

// Among those of the first block.
bool IndexFile::finds_any_file() const {
  try {
    const TextColumn files = contents_.blocks.empty() ? TextColumn() : block(0).column(kFileColumn);
    for (std::size_t id = 0; id < files.texts(); ++id) {
      if (FileIdentity::of_path(find_container(locate(std::string(files.text(id)))))) return true;
    }
    return false;
  } catch (const DamageError&) {
    return false;  // reading the block reports it
  }
}

void IndexFile::check_blocks() const {
  for (std::size_t number = 0; number < contents_.blocks.size(); ++number) {
    try {
      IndexBlock each = block(number);
      each.footprints();
      for (std::size_t game = 0; game < each.games(); ++game) each.entry(game);
    } catch (const DamageError& error) {
      throw ReadError(describe_damage(number, error));
    }
    release(number);
  }
}

void IndexFile::release(std::size_t number) const {
  const IndexContents::Block& block = contents_.blocks[number];
  // The system may have mapped again what lies before it, as a part of one huge page.
  constexpr std::size_t kHugePage = std::size_t{2} << 20U;
  const std::size_t slack = block.offset % kHugePage;
#ifdef MADV_DONTNEED  // glibc ignores the advice in POSIX's form
  ::madvise(mapping_.get() + block.offset - slack, block.size + slack, MADV_DONTNEED);
#else
  ::posix_madvise(mapping_.get() + block.offset - slack, block.size + slack, POSIX_MADV_DONTNEED);
#endif
}

std::string IndexFile::describe_damage(std::size_t block, const DamageError& error) const {
  return fmt::format(
      "the index is damaged in the block at byte {}, whose {} games cannot all be read: {}; make it again",
      contents_.blocks[block].offset, contents_.blocks[block].games, error.what());
}

std::filesystem::path IndexFile::locate(const std::string& path) const {
  const std::filesystem::path old = std::filesystem::path(contents_.base) / path;
  return have_sources_moved()
             ? (new_home_ / old.lexically_normal().lexically_relative(contents_.home)).lexically_normal()
             : old;
}

}  // namespace sgfkit::sgf
