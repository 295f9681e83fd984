#include "sgf/collection/walk.h"

#include <fmt/core.h>

#include <cerrno>
#include <utility>

#include "sgf/collection/archive.h"
#include "sgf/collection/identity.h"
#include "sgf/collection/parts.h"
#include "sgf/import/json_framer.h"
#include "sgf/record/file_names.h"
#include "sgf/text/convert.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kPeeked = 4096;  // more than most games, which are then read in one go
constexpr std::size_t kWeightOfAnItem = 128;

/// The current member of an archive that outlives it.
class MemberStream final : public Stream {
 public:
  explicit MemberStream(Archive& archive) : archive_(archive) {}
  std::size_t read(std::span<char> into) override { return archive_.read(into); }

 private:
  Archive& archive_;
};

class TextStream final : public Stream {
 public:
  explicit TextStream(std::string_view bytes) : rest_(bytes) {}

  std::size_t read(std::span<char> into) override {
    const std::size_t count = rest_.copy(into.data(), into.size());
    rest_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view rest_;
};

// A compressed tar shows only by breaking off that its last part is missing.
std::string ask_for_next_part(const std::string& path) {
  return part_number(path)
             ? fmt::format("; is {} missing?", base_name(part_path(path, list_parts(path).back() + 1)))
             : "";
}

class ArchiveCursor final : public Cursor {
 public:
  ArchiveCursor(Source source, std::unique_ptr<Stream> stream, ContainerKind container_kind,
                std::size_t depth)
      : source_(std::move(source)), archive_(std::move(stream), container_kind), depth_(depth) {}

  bool step(Walk& walk) override {
    std::optional<Archive::Member> member;
    try {
      member = archive_.next();
    } catch (const ReadError& error) {
      walk.fail(std::make_shared<Source>(source_), Code::Unreadable,
                error.what() + ask_for_next_part(source_.name));
    }
    if (!member && archive_.layout() == ZipLayout::Appended)
      walk.fail(std::make_shared<Source>(source_), Code::Unreadable,
                "other data comes before the zip, and is not read");
    if (!member) return false;
    if (const std::string& encoding = walk.options().read.encoding;
        !encoding.empty() && !text::is_utf8(member->name))
      text::decode(std::exchange(member->name, ""), encoding, member->name);
    Source inner{source_.name + '/' + member->name, source_.below_input, false, source_.visit};
    if (!walk.wants_member(inner.name)) return true;
    if (classify(member->name) == FileKind::Other) {
      walk.pass_over();
    } else if (member->link) {
      follow(*member->link, std::move(inner), walk);
    } else {
      walk.visit_stream(std::move(inner), std::make_unique<MemberStream>(archive_), depth_ + 1);
    }
    return true;
  }

 private:
  // The archive is read only once, so a link's games are those of a member that is read by itself, or none.
  void follow(const std::string& target, Source link, Walk& walk) const {
    const std::string name = source_.name + '/' + target;
    if (classify(target) != FileKind::Other && !target.starts_with('/') && !target.starts_with("../") &&
        walk.is_asked_for(name))
      return walk.note_link(std::move(link.name), name);
    walk.fail(std::make_shared<Source>(std::move(link)), Code::Unreadable,
              fmt::format("this is a link to {}, which is not read; unpack the archive first", target));
  }

  Source source_;
  Archive archive_;
  std::size_t depth_;
};

class IndexCursor final : public Cursor {
 public:
  IndexCursor(Source source, std::vector<std::shared_ptr<const IndexedBatch>> indexed_batches)
      : source_(std::make_shared<Source>(std::move(source))), batches_(std::move(indexed_batches)) {}

  bool step(Walk& walk) override {
    if (next_ == batches_.size()) return false;
    walk.add({.kind = Batch::Item::Kind::Supplied,
              .source = source_,
              .size = walk.options().batch_bytes,
              .indexed = batches_[next_++]},
             "");
    return true;
  }

 private:
  std::shared_ptr<const Source> source_;
  std::vector<std::shared_ptr<const IndexedBatch>> batches_;
  std::size_t next_ = 0;
};

std::unique_ptr<Stream> open_file(const std::string& path) {
  return part_number(path) ? join_parts(path) : std::make_unique<FileStream>(path);
}

bool holds_games_of_ogs(std::string_view head) {
  std::string narrowed;
  if (const std::string_view wide = text::detect_wide_encoding(head); !wide.empty())
    text::decode(head, std::string(wide), narrowed);
  return foreign::looks_like_ogs(narrowed.empty() ? head : narrowed);
}

bool is_below(std::string_view path, std::string_view folder) {
  return path.size() > folder.size() && path.starts_with(folder) &&
         (path[folder.size()] == '/' || folder.ends_with('/'));
}

}  // namespace

Walk::Walk(std::vector<std::string> inputs, const PipelineOptions& options, Totals& totals)
    : inputs_(std::move(inputs)), options_(options), totals_(totals) {}

Walk::Walk(Source large, const PipelineOptions& options, Totals& totals)
    : large_(std::move(large)), options_(options), totals_(totals) {}

bool Walk::fill(Batch& batch) {
  batch_ = &batch;
  if (std::optional<Source> large = std::exchange(large_, std::nullopt))
    visit_file(std::move(*large), largest_small_file(options_) + 1);
  while (batch.weight < options_.batch_bytes) {
    if (!stack_.empty()) {
      if (!stack_.back()->step(*this)) stack_.pop_back();
      continue;
    }
    if (!member_.empty() && !member_found_) {
      totals_.missing.push_back(member_);
    } else if (is_input_empty_) {
      totals_.empty.push_back(inputs_[next_input_ - 1]);
    }
    is_input_empty_ = false;
    member_.clear();
    if (next_input_ == inputs_.size()) break;
    start_input(inputs_[next_input_++]);
  }
  return !std::exchange(batch_, nullptr)->items.empty();
}

void Walk::start_input(const std::string& name) {
  Source source{name, name.size() - base_name(name).size()};
  is_input_empty_ = true;
  try {
    if (!begin_visit(source)) return;
    if (auto indexed_batches = options_.indexed_batches ? options_.indexed_batches(name) : std::nullopt)
      return descend(std::make_unique<IndexCursor>(source, std::move(*indexed_batches)));
    if (options_.texts != nullptr && options_.texts->contains(name)) {
      visit_stream(source, std::make_unique<TextStream>(options_.texts->at(name)), 0);
    } else if (name == "-") {
      visit_stream(
          source,
          std::make_unique<FileStream>(platform::File::standard(platform::StandardStream::Input), true), 0);
    } else if (const std::optional<platform::FileStatus> status = platform::status_of(name)) {
      if (status->type == platform::FileType::Folder) return descend(open_folder(source));
      if (status->type == platform::FileType::Regular) return visit_file(source, status->size);
      visit_stream(source, std::make_unique<FileStream>(name), 0);
    } else if (errno == ENOTDIR) {
      member_ = name;
      member_found_ = false;
      source.name = find_container(name);
      visit_stream(source, open_file(source.name), 0);
    } else if (errno == ENOENT) {
      totals_.missing.push_back(name);
      is_input_empty_ = false;
    } else {
      throw ReadError::from_errno("open");
    }
  } catch (const ReadError& error) {
    fail(std::make_shared<Source>(source), Code::Unreadable, error.what());
  }
}

bool Walk::begin_visit(Source& source) {
  source.visit = ++visits_;
  const bool is_read = !options_.should_visit || options_.should_visit(source.name);
  is_input_empty_ &= is_read;
  return is_read;
}

void Walk::visit_file(Source source, std::size_t size) {
  source.is_plain_file = true;
  if (options_.records_file_state) source.state = state_of(source.name).value_or(FileState());
  if (size <= largest_small_file(options_) && classify(source.name) == FileKind::Record) {
    return add({Batch::Item::Kind::Path, std::make_shared<Source>(std::move(source)), size}, "");
  }
  try {
    if (!is_later_part(source.name)) visit_stream(source, open_file(source.name), 0);
  } catch (const ReadError& error) {
    fail(std::make_shared<Source>(source), Code::Unreadable, error.what());
  }
}

// An archive is read once: at its first part in a folder, and at the first of those that are named.
bool Walk::is_later_part(const std::string& path) {
  const std::optional<int> number = part_number(path);
  if (!number) return false;
  const std::vector<int> parts = list_parts(path);
  const bool is_later = std::ranges::any_of(parts, [&](int part) {
    return part < number && (!stack_.empty() || std::ranges::count(inputs_, part_path(path, part)) > 0);
  });
  is_input_empty_ &= !is_later;
  return is_later;
}

void Walk::visit_stream(Source source, std::unique_ptr<Stream> stream, std::size_t depth) {
  try {
    unwrap(source, std::move(stream), depth);
  } catch (const ReadError& error) {
    fail(std::make_shared<Source>(source), Code::Unreadable,
         error.what() + (depth == 0 ? ask_for_next_part(source.name) : ""));
  }
}

void Walk::unwrap(Source& source, std::unique_ptr<Stream> stream, std::size_t depth) {
  const FileKind kind = classify(source.name);
  const std::size_t head_size = kind == FileKind::Json ? foreign::kJsonHead : kPeeked;
  auto peeked = std::make_unique<PeekStream>(std::move(stream), head_size);
  if (depth > 0 && kind == FileKind::ArchivePart)
    throw ReadError("this is one part of a split archive; unpack the archive that holds it first");
  if ((kind == FileKind::ArchivePart && !part_number(source.name)) ||
      (kind == FileKind::Archive && zip_layout(*peeked) == ZipLayout::Split))
    throw ReadError("this is one part of a split archive; join the parts first, as \"zip -s 0\" or 7z does");
  if (peeked->head().starts_with(kIndexMagic))
    throw ReadError("this is an index, which can only be an input by itself, in a file that ends in .sgfx");
  const std::size_t deepest = options_.read.limits.archive_depth;
  for (std::size_t layers = 0; sniff(peeked->head()) != ContainerKind::None; ++layers) {
    if (depth >= deepest || layers > deepest) {
      return fail(std::make_shared<Source>(source), Code::Limit,
                  fmt::format("archives nest more than {} deep (--max-archive-depth)", deepest));
    }
    source.is_plain_file = false;
    const ContainerKind container_kind = sniff(peeked->head());
    if (container_kind == ContainerKind::Tar || container_kind == ContainerKind::Indexed) {
      const bool is_input = depth == 0 &&
                            source.below_input + base_name(source.name).size() == source.name.size() &&
                            stack_.empty();
      if (is_input && member_.empty()) source.below_input = source.name.size() + 1;
      return descend(std::make_unique<ArchiveCursor>(source, std::move(peeked), container_kind, depth));
    }
    stream = container_kind == ContainerKind::Gzip
                 ? gunzip(std::move(peeked))
                 : std::make_unique<Archive>(std::move(peeked), container_kind);
    peeked = std::make_unique<PeekStream>(std::move(stream), head_size);
  }
  if (depth == 0 && !member_.empty()) return;  // no archive, so it has no members
  const bool is_named = stack_.empty() || source.name == member_;
  if (kind == FileKind::Json && !is_named && !holds_games_of_ogs(peeked->head())) return pass_over();
  if (peeked->is_whole() && peeked->head().size() <= options_.read.limits.game_bytes) {
    return add({Batch::Item::Kind::File, std::make_shared<Source>(std::move(source)), peeked->head().size()},
               peeked->head());
  }
  descend(open_games(source, std::move(peeked)));
}

bool Walk::is_asked_for(std::string_view name) const {
  return member_.empty() || name == member_ || is_below(name, member_);
}

bool Walk::wants_member(std::string_view name) {
  if (member_.empty()) return true;
  const bool asked_for = is_asked_for(name);
  member_found_ |= asked_for;
  return asked_for || is_below(member_, name);
}

void Walk::add(Batch::Item item, std::string_view bytes) {
  is_input_empty_ = false;
  if (const Shard& shard = options_.shard; shard.count > 1) {
    if (options_.on_file && item.source != last_source_) options_.on_file(*item.source);
    if (!shard.whole_files || item.source != last_source_) ++dealt_;
    last_source_ = item.source;
    if ((dealt_ - 1) % shard.count != shard.index) return;
  }
  batch_->weight += item.size + kWeightOfAnItem;
  item.offset = batch_->bytes.size();
  batch_->items.push_back(std::move(item));
  batch_->bytes += bytes;
}

void Walk::fail(std::shared_ptr<const Source> source, Code code, std::string message, Frame frame) {
  add({Batch::Item::Kind::Game, std::move(source), 0, frame,
       std::make_shared<Diagnostic>(Diagnostic{code, Severity::Error, std::move(message)})},
      "");
}

}  // namespace sgfkit::sgf
