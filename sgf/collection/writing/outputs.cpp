#include "sgf/collection/writing/outputs.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <fstream>

#include "sgf/collection/archive.h"
#include "sgf/record/file_names.h"
#include "sgf/record/frames.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

namespace fs = std::filesystem;

// By its name, by the name that a link leads to, or by how it begins. Our own pages may quote records.
std::string head_of(const std::string& path) {
  std::string head(std::size_t{1} << 14U, '\0');
  head.resize(static_cast<std::size_t>(
      std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount()));
  return head;
}

// A pairing program may have saved later rounds over our own earlier copy.
bool holds_pairings(const std::string& path) {
  std::error_code error;
  const std::string head = fs::is_regular_file(path, error) ? head_of(path) : "";
  return !head.starts_with("<!DOCTYPE html>") &&
         (text::contains(head, "<Tournament") ||
          (text::trim(head).starts_with('{') && text::contains(head, "\"pairing\"")));
}

bool holds_records(const std::string& path) {
  std::error_code error;
  if (classify(path) != FileKind::Other || classify(fs::canonical(path, error).string()) != FileKind::Other)
    return true;
  const std::string head = head_of(path);

  if (sniff(head) != Wrapping::None) return true;
  if (head.starts_with("<!DOCTYPE html>") || head.starts_with("<svg ")) return false;
  bool found = false;
  Record record;
  for_each_frame({}, head, [&](const Frame& frame) {
    read(frame, {}, record);
    found |= record.frame.number > 0;
  });
  return found;
}

}  // namespace

Output::Output(std::string path) : path_(std::move(path)) {
  if (path_ != "-") file_.emplace(path_);
}

void Output::write(std::string_view bytes) {
  file_ ? file_->write(bytes) : write_all(STDOUT_FILENO, bytes, "the output");
}

void Outputs::add_inputs(const std::vector<std::string>& inputs) {
  std::ranges::copy_if(inputs, std::back_inserter(inputs_),
                       [](const std::string& input) { return !input.empty(); });
}

bool Outputs::reserve(const std::string& path, Content content) {
  std::error_code error;
  const std::optional<FileIdentity> redirected = FileIdentity::of_descriptor(STDOUT_FILENO);
  if (!reserved_.insert(path == "-" ? path : fs::weakly_canonical(fs::absolute(path), error).string())
           .second ||
      (path != "-" && redirected && redirected == FileIdentity::of_path(path))) {
    return false;
  }
  if (path == "-") {
    if (redirected) written_.insert(*redirected);
    return true;
  }
  if (content == Content::Records) fs::create_directories(fs::path(path).parent_path(), error);
  const Output trial(path);
  protect(path, content);
  return true;
}

void Outputs::reserve_folder(const std::string& path) {
  std::error_code error;
  if (!fs::create_directories(path, error) && error)
    throw WriteError(fmt::format("cannot make the folder {}: {}", path, error.message()));

  folder_ = FileIdentity::of_path(path);
  folder_had_files_ = !fs::is_empty(path, error);
}

bool Outputs::is_own(const std::string& path) {
  if (is_draft(path)) return true;
  const std::optional<FileIdentity> identity = FileIdentity::of_path(path);
  if (!identity) return false;
  const std::scoped_lock lock(mutex_);
  hid_earlier_files_ |= identity == folder_ && folder_had_files_;
  return identity == folder_ || written_.contains(*identity);
}

void Outputs::protect(const std::string& path, Content content) {
  const std::optional<FileIdentity> identity = FileIdentity::of_path(path);
  if (!identity) return;
  if (!files_read_)
    files_read_ = files_behind(expand_(inputs_), [this](const std::string& each) { return is_own(each); });
  if (std::ranges::binary_search(*files_read_, *identity))
    throw WriteError(fmt::format("will not overwrite {}: it is an input", path));
  if (std::error_code error; fs::is_regular_file(path, error) && head_of(path).starts_with(kIndexMagic)) {
    if (content == Content::Page && !overwrite_)
      throw WriteError(fmt::format("will not overwrite {}: it is an index; --overwrite replaces it", path));
    return;
  }
  if ((content == Content::Page || content == Content::Index) && !overwrite_ && holds_records(path))
    throw WriteError(
        fmt::format("will not overwrite {}: it holds game records; --overwrite replaces it", path));
}

void Outputs::commit(Output& output, Content content) {
  if (!output.file_) return;
  if (content == Content::InPlace) return output.file_->commit(true);

  std::error_code error;
  const bool exists = fs::exists(output.path_, error);
  if (exists && content == Content::Records && output.file_->equals_target()) return;
  protect(output.path_, content);
  if (exists && content == Content::Records && !overwrite_)
    throw WriteError(fmt::format("{} exists and differs; --overwrite replaces it", output.path_));
  {
    const std::scoped_lock lock(mutex_);
    if (exists && written_.contains(FileIdentity::of_path(output.path_).value_or(FileIdentity())))
      throw WriteError(
          fmt::format("will not overwrite {}: this run has written it under another name", output.path_));
    written_.insert(output.file_->identity());
  }
  output.file_->commit(exists || fs::is_symlink(output.path_, error));
}

void Outputs::write(const std::vector<Page>& pages) {
  std::deque<Output> drafts;
  for (const Page& page : pages) {
    if (page.path.empty() || page.path == "-") continue;
    drafts.emplace_back(page.path).write(page.bytes);
    drafts.back().file_->flush();
    if (!overwrite_ && holds_pairings(page.path) && !drafts.back().file_->equals_target())
      throw WriteError(fmt::format(
          "will not overwrite {}: it holds a tournament's pairings; --overwrite replaces it", page.path));
  }
  for (Output& draft : drafts) commit(draft, Content::Page);
  for (const Page& page : pages) {
    if (page.path == "-") Output(page.path).write(page.bytes);
  }
}

}  // namespace sgfkit::sgf
