#include "tools/files/rewriter.h"

#include <fmt/core.h>

#include "sgf/collection/file_names.h"
#include "sgf/text/strings.h"
#include "tools/output/console.h"
#include "tools/output/text.h"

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

void Rewriter::start(const std::vector<std::string>& inputs) {
  inputs_ = inputs;
  if (int{!out_.empty()} + int{in_place_} + int{!join_.empty()} != 1) {
    throw UsageError("say where to write, in one way: --out DIR or --in-place");
  }
  if (split_ && out_.empty()) throw UsageError("--split needs --out");
  std::error_code error;
  if (!out_.empty() && !fs::create_directories(out_, error) && error) {
    throw WriteError(fmt::format("cannot make the folder {}: {}", out_, error.message()));
  }
}

void Rewriter::add(const Revision& revision) {
  const bool ends_file = join_.empty() && (revision.is_last || split_);
  try {
    if (!abandoned_) append(revision);
    if (ends_file) close();
  } catch (const WriteError& error) {
    tell("sgfkit: " + printable(error.what()) + '\n');
    ++failed_;
    file_.reset();
    abandoned_ = true;
  }
  if (ends_file) {
    abandoned_ = changed_ = false;
    obstacle_ = "";
  }
}

void Rewriter::append(const Revision& revision) {
  changed_ |= revision.is_changed;
  if (in_place_) {
    target_ = revision.source.name;
    if (obstacle_.empty()) obstacle_ = revision.obstacle;
    if (!obstacle_.empty() || (revision.is_last && !changed_)) return file_.reset();
  } else if (revision.bytes.empty()) {
    return;
  }
  if (!file_) {
    if (!in_place_) target_ = join_.empty() ? choose_name(revision) : join_;
    std::error_code reported_on_opening;
    fs::create_directories(fs::path(target_).parent_path(), reported_on_opening);
    file_.emplace(target_);
  }
  file_->write(revision.bytes);
  if (!join_.empty() && !revision.bytes.ends_with('\n')) file_->write("\n");
}

void Rewriter::close() {
  if (!obstacle_.empty() && changed_) {
    tell(fmt::format("sgfkit: {} is left as it is: {}\n", printable(target_), obstacle_));
    ++left_;
  }
  if (!file_) return;
  std::error_code error;
  if (in_place_ || !fs::exists(fs::symlink_status(target_, error))) {
    file_->commit();
  } else if (!file_->equals_target()) {
    if (is_input(target_, inputs_))
      throw WriteError(fmt::format("will not overwrite {}: it is an input", target_));
    if (!overwrite_) throw WriteError(fmt::format("{} exists and differs; --overwrite replaces it", target_));
    file_->commit();
  }
  file_.reset();
  ++written_;
}

std::string Rewriter::choose_name(const Revision& revision) {
  std::string stem = safe_stem(revision.source);
  if (split_ && (revision.number > 1 || !revision.is_last)) stem += fmt::format("-{:04}", revision.number);
  std::string name = stem + ".sgf";
  for (int copy = 2; !names_.insert(text::lower(name)).second; ++copy)
    name = fmt::format("{}~{}.sgf", stem, copy);
  return fs::path(out_) / name;
}

std::string Rewriter::finish() {
  if (!abandoned_) close();
  std::string summary = counted(written_, "file") + " written";
  if (left_ > 0) summary += fmt::format(", {} left alone", with_commas(left_));
  if (failed_ > 0) summary += fmt::format(", {} could not be", with_commas(failed_));
  return summary;
}

}  // namespace sgfkit::tools
