#include "sgf/index/builder.h"

#include <algorithm>
#include <utility>

#include "sgf/collection/identity.h"
#include "sgf/collection/parts.h"

namespace sgfkit::sgf {

IndexBuilder::IndexBuilder(std::function<void(std::string_view)> write, IndexContents contents,
                           const IndexFile* earlier)
    : writer_(std::move(write)), earlier_(earlier) {
  writer_.contents = std::move(contents);
  writer_.contents.reader = kReaderVersion;
  if (earlier == nullptr || earlier->contents().reader != kReaderVersion ||
      earlier->contents().reading != writer_.contents.reading ||
      earlier->contents().selection != writer_.contents.selection)
    return;
  writer_.contents.left_out = earlier->contents().left_out;
  writer_.contents.has_variations = earlier->contents().has_variations;
  last_known_change_ = last_known_change(*earlier);
  list_earlier();
}

std::uint64_t IndexBuilder::after(std::uint64_t game) const {
  const std::uint64_t block = game / go::kGamesInBlock;
  return game % go::kGamesInBlock + 1 < earlier_->contents().blocks[block].games
             ? game + 1
             : (block + 1) * go::kGamesInBlock;
}

// A file that could not be read to its end is read again.
void IndexBuilder::list_earlier() {
  std::vector<std::uint64_t> unreadable;
  for (std::size_t number = 0; number < earlier_->contents().blocks.size(); ++number) {
    try {
      IndexBlock block = earlier_->block(number);
      for (std::size_t row = 0; row < block.games(); ++row) {
        const auto origin = ByteReader(block.column(kOriginColumn)[row]).number<std::uint64_t>();
        const std::uint64_t game = number * go::kGamesInBlock + row;
        if ((block.number(kFlags, row) & kHasLoss) != 0 &&
            unpack_loss(block.column(kLossColumn)[row]).code == Code::Unreadable)
          unreadable.push_back(origin);
        if (ranges_.empty() || ranges_.back().origin != origin) ranges_.push_back({origin, game});
        ranges_.back().last = game;
      }
    } catch (const DamageError& error) {
      throw ReadError(earlier_->path() + ": " + earlier_->describe_damage(number, error));
    }
  }
  std::ranges::sort(unreadable);
  std::erase_if(ranges_, [&](const Range& range) {
    return range.origin == 0 || std::ranges::binary_search(unreadable, range.origin);
  });
  std::ranges::sort(ranges_, {}, &Range::origin);
}

void IndexBuilder::watch(const std::string& path, const Stamp& stamp) {
  const auto is_parent = [&](const std::string& folder) {
    const std::size_t size = folder.size() + (folder.ends_with('/') ? 0 : 1);
    return path.size() > size && path.starts_with(folder) && path.rfind('/') + 1 == size;
  };
  while (!open_folders_.empty() && !is_parent(watched_[open_folders_.back().first].path))
    open_folders_.pop_back();
  const bool is_input = open_folders_.empty();
  if (watched_.empty()) first_inode_ = stamp.identity.inode;
  last_change_ = std::max(last_change_, stamp.changed);
  if (!is_input) watched_[open_folders_.back().first].entries += stamp.as_entry;
  // A link that leads back is not followed.
  if (std::ranges::count(open_folders_, stamp.identity, &std::pair<std::size_t, FileIdentity>::second) > 0)
    return;
  if (stamp.is_folder) open_folders_.emplace_back(watched_.size(), stamp.identity);
  if (stamp.is_folder || (is_input && stamp.value != 0)) watched_.push_back({path, stamp.value});
  files_ += stamp.is_folder ? 0 : 1;
}

bool IndexBuilder::visit(const std::string& path) {
  Visit visit{++visits_};
  Stamp stamp = path == "-" ? Stamp() : stamp_of(path, status_with_parts(path));
  if (stamp.value == 0 && path != "-" && find_container(path) != path) {
    // A part of an archive, which is watched as a whole.
    stamp = stamp_of(find_container(path), status_with_parts(find_container(path)));
    watch(find_container(path), stamp);
    stamp.value += stable_hash(path);
  } else {
    watch(path, stamp);
  }
  if (stamp.is_folder) return true;
  visit.origin = stamp.value;
  const auto known = std::ranges::lower_bound(ranges_, visit.origin, {}, &Range::origin);
  if (known != ranges_.end() && known->origin == visit.origin && stamp.changed <= last_known_change_)
    visit.kept = *known;

  const std::scoped_lock lock(mutex_);
  if (visit.kept && !pending_.empty() && pending_.back().kept &&
      after(pending_.back().kept->last) == visit.kept->first) {
    pending_.back().kept->last = visit.kept->last;
  } else {
    pending_.push_back(visit);
  }
  return !visit.kept;
}

// Copies what is kept from before a visit, and returns the origin of that one.
std::uint64_t IndexBuilder::catch_up(std::size_t visit) {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (pending_.empty() || pending_.front().number > visit) return 0;
    const Visit first = pending_.front();
    if (first.number == visit) return first.origin;
    pending_.pop_front();
    lock.unlock();
    if (first.kept) copy(*first.kept);
  }
}

void IndexBuilder::copy(const Range& range) {
  try {
    for (std::uint64_t game = range.first; game <= range.last; game = after(game)) {
      if (!open_block_ || open_number_ != game / go::kGamesInBlock) {
        open_number_ = game / go::kGamesInBlock;
        open_block_ = earlier_->block(open_number_);
      }
      kept_games_ += open_block_->number(kGameNumber, game % go::kGamesInBlock) > 0 ? 1U : 0U;
      writer_.add(open_block_->entry(game % go::kGamesInBlock));
    }
  } catch (const DamageError& error) {
    throw ReadError(earlier_->path() + ": " + earlier_->describe_damage(open_number_, error));
  }
}

void IndexBuilder::add(IndexEntry entry) {
  append_number<std::uint64_t>(catch_up(entry.visit), entry.texts[kOriginColumn]);
  writer_.add(std::move(entry));
}

const IndexContents& IndexBuilder::finish() {
  catch_up(visits_ + 1);
  open_block_.reset();
  writer_.contents.watched = std::move(watched_);
  writer_.contents.files = files_;
  writer_.contents.first_inode = first_inode_;
  writer_.contents.last_change = last_change_;
  writer_.finish();
  return writer_.contents;
}

}  // namespace sgfkit::sgf
