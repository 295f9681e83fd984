#include "tools/files/rewriter.h"

#include <fmt/core.h>

#include "sgf/collection/file_names.h"
#include "sgf/text/strings.h"
#include "tools/output/console.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

namespace fs = std::filesystem;

// The path below the input without its extension, and without any way out of the output folder.
std::string safe_stem(const sgf::Source& source) {
  std::string stem;
  for (const std::string_view part :
       text::split(std::string_view(source.name).substr(source.below_input), '/')) {
    if (part.empty() || part == ".") continue;
    stem.append(stem.empty() ? "" : "/").append(part == ".." ? "__" : part);
  }
  if (sgf::classify(stem) != sgf::FileKind::Other)
    stem = fs::path(sgf::without_compression(stem)).replace_extension();
  return stem == "-" ? "stdin" : stem;
}

}  // namespace

Revision::Revision(const sgf::Record& record, std::string new_bytes)
    : source(*record.frame.source),
      number(record.frame.number),
      is_last(record.frame.is_last),
      is_changed(new_bytes != record.frame.bytes || !record.frame.wide_encoding.empty()),
      is_too_large(record.frame.failure != nullptr && record.frame.failure->code == sgf::Code::Limit),
      bytes(std::move(new_bytes)) {
  if (!source.is_plain_file) {
    obstacle = "it is not a plain file; use --out";
  } else if (record.is_imported) {
    obstacle = "it is not SGF; use --out";
  } else if (record.loss() != nullptr && record.loss()->code != sgf::Code::NotGo) {
    obstacle = "it is damaged";
  } else if (record.encoding_in_doubt) {
    obstacle = "its encoding is in doubt; name it with --encoding";
  }
}

Option Rewriter::overwrite_option() {
  return reading_.overwrite_option("Replace earlier output that differs; never an input");
}

void Rewriter::start() {
  if (int{!out_.empty()} + int{in_place_} + int{!join_.empty()} != 1) {
    throw UsageError("say where to write, in one way: --out DIR or --in-place");
  }
  if (out_ == "-") std::swap(out_, join_);
  if (split_ && out_.empty()) throw UsageError("--split needs --out with a folder");
  if (!reading_.shard().empty()) start_shard();
  if (in_place_) outlive_reader();
  if (!out_.empty()) reading_.outputs().reserve_folder(out_);
  reading_.outputs().reserve("--join", join_, Outputs::Content::Records);
}

void Rewriter::start_shard() {
  if (!join_.empty() && join_ != "-" && reading_.outputs().overwrites())
    throw UsageError("with --shard, --join --overwrite would let each shard replace the last one's games");
  const auto is_out = [&](const std::string& input) {
    std::error_code error;
    return fs::equivalent(input, out_, error);
  };
  if (std::ranges::any_of(reading_.inputs(), is_out))
    throw UsageError("with --shard, --out cannot be an input: each shard would read the others' files");
  if (!out_.empty()) reading_.watch_files([this](const sgf::Source& source) { note_name(source); });
}

// --split turns "x" into "x-0001", which another file may be called.
void Rewriter::note_name(const sgf::Source& source) {
  const std::string stem = text::lower(safe_stem(source));
  const std::size_t dash = stem.rfind('-');
  const bool looks_split =
      split_ && dash != text::kNowhere && stem.size() - dash > 4 && text::to_number(stem.substr(dash + 1));
  const std::scoped_lock lock(mutex_);
  if (!stems_.insert(stem).second || split_stems_.contains(stem) ||
      (looks_split && stems_.contains(stem.substr(0, dash))))
    latecomers_.insert(source.name);
  if (looks_split) split_stems_.insert(stem.substr(0, dash));
}

void Rewriter::add(const Revision& revision) {
  const bool ends_file = join_.empty() && (revision.is_last || split_);
  try {
    if (!abandoned_) append(revision);
    if (ends_file) close();
  } catch (const WriteError& error) {
    give_up(error.what());
  }
  if (ends_file) {
    abandoned_ = changed_ = false;
    obstacle_ = "";
  }
}

void Rewriter::give_up(std::string_view message) {
  tell("sgfkit: " + printable(message) + '\n');
  ++failed_;
  file_.reset();
  abandoned_ = true;
}

void Rewriter::append(const Revision& revision) {
  changed_ |= revision.is_changed || revision.is_too_large;
  if (in_place_) {
    present_ = revision.source.name;
    if (obstacle_.empty()) obstacle_ = revision.obstacle;
    if (!obstacle_.empty() || (revision.is_last && !changed_)) return file_.reset();
  } else if (revision.is_too_large) {
    tell(fmt::format("sgfkit: game {} of {} is not written: it is beyond a limit\n",
                     std::max<std::size_t>(revision.number, 1), printable(revision.source.name)));
    ++failed_;
    return;
  } else if (revision.bytes.empty()) {
    return;
  }

  if (!file_) {
    const std::string target = in_place_ ? present_ : join_.empty() ? choose_name(revision) : join_;
    std::error_code reported_on_opening;
    fs::create_directories(fs::path(target).parent_path(), reported_on_opening);
    file_.emplace(target);
  }
  file_->write(revision.bytes);
  if (!join_.empty() && !revision.bytes.ends_with('\n')) file_->write("\n");
}

void Rewriter::close() {
  if (!obstacle_.empty() && changed_) {
    tell(fmt::format("sgfkit: {} is left as it is: {}\n", printable(present_), obstacle_));
    ++left_;
  }
  if (!file_) return;
  reading_.outputs().commit(*file_, in_place_ ? Outputs::Content::InPlace : Outputs::Content::Records);
  file_.reset();
  ++written_;
}

std::string Rewriter::choose_name(const Revision& revision) {
  if (const std::scoped_lock lock(mutex_); latecomers_.contains(revision.source.name)) {
    throw WriteError(
        fmt::format("{} is not written: an earlier file has its name, and only a run without --shard can "
                    "give it another",
                    revision.source.name));
  }
  std::string stem = safe_stem(revision.source);
  if (split_ && (revision.number > 1 || !revision.is_last)) stem += fmt::format("-{:04}", revision.number);
  std::string name = stem + ".sgf";
  for (int copy = 2; !names_.insert(text::lower(name)).second; ++copy)
    name = fmt::format("{}~{}.sgf", stem, copy);
  return fs::path(out_) / name;
}

std::string Rewriter::finish() {
  try {
    if (!join_.empty() && join_ != "-" && !abandoned_) {
      reading_.require_whole_input(join_);
      if (!file_ && reading_.shard().empty())
        throw WriteError(join_ + " is not written: there is no game to put into it");
    }
    if (!abandoned_) close();
  } catch (const WriteError& error) {
    give_up(error.what());
  }
  if (reading_.outputs().hid_earlier_files())
    tell(fmt::format("sgfkit: {} takes the output, so the files in it were not read\n", printable(out_)));
  std::string summary = counted(written_, "file") + " written";
  if (left_ > 0) summary += fmt::format(", {} left alone", with_commas(left_));
  if (failed_ > 0) summary += fmt::format(", {} could not be", with_commas(failed_));
  return summary;
}

}  // namespace sgfkit::tools
