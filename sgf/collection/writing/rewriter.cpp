#include "sgf/collection/writing/rewriter.h"

#include <fmt/core.h>

#include "sgf/platform/paths.h"
#include "sgf/record/file_names.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

Revision::Revision(const Record& record, std::string new_bytes)
    : source(*record.frame.source),
      number(record.frame.number),
      is_last(record.frame.is_last),
      is_changed(new_bytes != record.frame.bytes || !record.frame.wide_encoding.empty()),
      is_too_large(record.frame.failure != nullptr && record.frame.failure->code == Code::Limit),
      obstacle(obstacle_to_replacing(record)),
      bytes(std::move(new_bytes)) {}

// --split turns "x" into "x-0001", which another file may be called.
void Rewriter::note_name(const Source& source) {
  const std::string stem = text::lower(platform::allowed_path(safe_stem(source.path_below_input())));
  const std::size_t dash = stem.rfind('-');
  const bool looks_split = options_.splits && dash != text::kNowhere && stem.size() - dash > 4 &&
                           text::to_number(stem.substr(dash + 1));
  const std::scoped_lock lock(mutex_);
  if (!stems_.insert(stem).second || split_stems_.contains(stem) ||
      (looks_split && stems_.contains(stem.substr(0, dash))))
    latecomers_.insert(source.name);
  if (looks_split) split_stems_.insert(stem.substr(0, dash));
}

void Rewriter::add(const Revision& revision) {
  const bool ends_file = options_.joined.empty() && (revision.is_last || options_.splits);
  try {
    if (!abandoned_) append(revision);
    if (ends_file) close();
    if (options_.in_place && !abandoned_ && !revision.new_name.empty()) plan_renaming(revision);
  } catch (const WriteError& error) {
    give_up(error.what());
  }
  if (ends_file) {
    abandoned_ = changed_ = false;
    obstacle_ = "";
  }
}

void Rewriter::give_up(std::string_view message) {
  complain_(message);
  ++counts_.failed;
  file_.reset();
  abandoned_ = true;
}

void Rewriter::append(const Revision& revision) {
  changed_ |= revision.is_changed || revision.is_too_large;
  if (options_.in_place) {
    present_ = revision.source;
    if (obstacle_.empty()) obstacle_ = revision.obstacle;
    if (!obstacle_.empty() || (revision.is_last && !changed_)) return file_.reset();
  } else if (revision.is_too_large) {
    complain_(fmt::format("game {} of {} is not written: it is beyond a limit",
                          std::max<std::size_t>(revision.number, 1), revision.source.name));
    ++counts_.failed;
    return;
  } else if (revision.bytes.empty()) {
    return;
  }

  if (!file_) {
    const std::string target = options_.in_place         ? present_.name
                               : options_.joined.empty() ? choose_name(revision)
                                                         : options_.joined;
    platform::make_folders(platform::parent_of(target));  // a failure shows on opening
    file_.emplace(target);
  }
  file_->write(revision.bytes);
  if (!options_.joined.empty() && !revision.bytes.ends_with('\n')) file_->write("\n");
}

void Rewriter::close() {
  if (!obstacle_.empty() && changed_) {
    complain_(fmt::format("{} is left as it is: {}{}", present_.name, obstacle_,
                          obstacle_.starts_with("it is not") ? "; use --out" : ""));
    ++counts_.left_alone;
  }
  if (!file_) return;
  options_.in_place ? Outputs::replace_input(*file_, present_)
                    : outputs_.commit(*file_, Outputs::Content::Records);
  file_.reset();
  ++counts_.written;
}

std::string Rewriter::choose_name(const Revision& revision) {
  if (const std::scoped_lock lock(mutex_); latecomers_.contains(revision.source.name)) {
    throw WriteError(
        fmt::format("{} is not written: an earlier file has its name, and only a run without --shard can "
                    "give it another",
                    revision.source.name));
  }
  std::string stem = platform::allowed_path(
      revision.new_name.empty() ? safe_stem(revision.source.path_below_input()) : revision.new_name);
  if (options_.splits && revision.new_name.empty() && (revision.number > 1 || !revision.is_last))
    stem += fmt::format("-{:04}", revision.number);
  for (;;) {
    std::string path = platform::join(options_.folder, names_.claim(stem));
    if (revision.new_name.empty() || outputs_.is_free_for(path, revision.bytes)) return path;
  }
}

void Rewriter::plan_renaming(const Revision& revision) {
  const Source& source = revision.source;
  if (!revision.obstacle.empty() || revision.number > 1 || !revision.is_last) {
    if (!revision.is_last) return;
    complain_(fmt::format("{} keeps its name: {}", source.name,
                          revision.number > 1 ? "it holds several games; use --out" : revision.obstacle));
    ++counts_.left_alone;
    return;
  }
  const std::size_t folder =
      text::contains(revision.new_name, "/") ? source.below_input : source.name.rfind('/') + 1;
  to_rename_.emplace_back(source.name,
                          source.name.substr(0, folder) + platform::allowed_path(revision.new_name));
}

// To the first name that is free, unless the file has one of them already.
void Rewriter::rename(const std::string& path, const std::string& stem) {
  platform::make_folders(platform::parent_of(stem));
  if (platform::is_link(path)) throw WriteError(path + " keeps its name: it is a symbolic link");
  const bool has_number = path.starts_with(stem + '~') && path.ends_with(".sgf") &&
                          text::to_number(path.substr(stem.size() + 1, path.size() - stem.size() - 5));
  if (has_number || path == stem + ".sgf") return;
  std::string target;
  do {
    const int copy = ++copies_[stem];
    target = copy == 1 ? stem + ".sgf" : fmt::format("{}~{}.sgf", stem, copy);
  } while (!move_file(path, target));
  ++counts_.renamed;
  on_rename(path, target);
}

RewriteCounts Rewriter::finish() {
  for (const auto& [path, stem] : to_rename_) {
    try {
      rename(path, stem);
    } catch (const WriteError& error) {
      complain_(error.what());
      ++counts_.failed;
    }
  }
  try {
    if (!abandoned_) close();
  } catch (const WriteError& error) {
    give_up(error.what());
  }
  return counts_;
}

}  // namespace sgfkit::sgf
