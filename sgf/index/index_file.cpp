#include "sgf/index/index_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "sgf/collection/identity.h"
#include "sgf/collection/stream.h"
#include "sgf/platform/paths.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

bool is_index(std::string_view path) {
  return text::lower(path.substr(path.size() - std::min<std::size_t>(path.size(), 5))) == ".sgfx";
}

IndexFile::IndexFile(std::string path) : path_(std::move(path)), state_(state_of(path_)) {
  const auto file = std::make_shared<FileStream>(path_);
  const std::optional<std::uint64_t> size = file->file_size();
  if (!size) throw ReadError("an index must be a regular file");
  read_ = [file](std::uint64_t offset, std::span<char> into) {
    while (!into.empty()) {
      std::size_t count = 0;
      try {
        count = file->read_at(offset, into);
      } catch (const ReadError& error) {
        throw DamageError(error.what());
      }
      if (count == 0) throw DamageError("it is cut off");
      into = into.subspan(count);
      offset += count;
    }
  };
  try {
    contents_ = IndexContents::read(read_, *size, stable_hash);
  } catch (const DamageError& error) {
    throw ReadError(fmt::format("the index cannot be used: {}; make it again", error.what()));
  }
  new_home_ = platform::parent_of(platform::resolved(path_));
  const bool names_them_in_full = std::ranges::all_of(contents_.inputs, [&](const std::string& input) {
    return platform::root_size(input) > 0 && platform::exists(input);
  });
  if (new_home_ == contents_.home || names_them_in_full || !finds_any_file()) new_home_.clear();
}

// Among those of the first block.
bool IndexFile::finds_any_file() const {
  try {
    if (contents_.blocks.empty()) return false;
    IndexBlock first = block(0);
    const TextColumn& files = first.column(kFileColumn);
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
      each.games_by_point();
      for (std::size_t game = 0; game < each.games(); ++game) each.entry(game);
    } catch (const DamageError& error) {
      throw ReadError(describe_damage(number, error));
    }
  }
}

bool IndexFile::is_overwritten() const {
  const std::optional<FileState> now = state_of(path_);
  return now && state_ && now->inode == state_->inode && now != state_;
}

std::string IndexFile::describe_damage(std::size_t block, const DamageError& error) const {
  return fmt::format(
      "the index is damaged in the block at byte {}, whose {} games cannot all be read: {}; make it again",
      contents_.blocks[block].offset, contents_.blocks[block].games, error.what());
}

std::string IndexFile::locate(const std::string& path) const {
  const std::string old = platform::join(contents_.base, path);
  return have_sources_moved()
             ? platform::normal(platform::join(new_home_, platform::relative(old, contents_.home)))
             : old;
}

}  // namespace sgfkit::sgf
