#include "sgf/collection/writing/outputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <system_error>

#include "sgf/analysis/common/bytes.h"
#include "sgf/analysis/common/signature.h"
#include "sgf/collection/archive.h"
#include "sgf/platform/paths.h"
#include "sgf/record/file_names.h"
#include "sgf/record/record.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLargestOwnTable = std::size_t{16} << 20U;

std::string head_of(const std::string& path, std::size_t most) {
  try {
    return read_file(path, most);
  } catch (const ReadError& error) {
    throw WriteError(fmt::format("will not overwrite {}: {}", path, error.what()));
  }
}

// Calls `look` if the bytes are one game and nothing else.
template <typename Look>
void read_only_game(std::string_view bytes, Look look) {
  const Source source{.name = "", .is_plain_file = true};
  if (sniff(bytes) != ContainerKind::None) return;
  for_each_frame(source, bytes, [&](const Frame& frame) {
    if (frame.number > 1 || !frame.is_last) return;
    Record record;
    read(frame, {}, record);
    if (record.frame.number > 0) look(record);
  });
}

// Empty for a record without a move, which could be any game.
std::vector<go::Move> main_line_of(std::string_view bytes) {
  std::vector<go::Move> moves;
  read_only_game(bytes, [&](const Record& record) {
    for (std::size_t step = 0; record.playable && record.moves > 0 && step < record.game.steps(); ++step)
      moves.push_back(record.game.move(step));
  });
  return moves;
}

}  // namespace

std::string_view obstacle_to_replacing(const Record& record) {
  if (!record.frame.source->is_plain_file) return "it is not a plain file";
  if (record.is_imported) return "it is not SGF";
  if (record.read_failure() != nullptr && record.read_failure()->code != Code::NotGo) return "it is damaged";
  return record.encoding_in_doubt ? "its encoding is in doubt; name it with --encoding" : "";
}

Output::Output(std::string path) : path_(std::move(path)) {
  if (path_ != "-") file_.emplace(path_);
}

void Output::write(std::string_view bytes) { file_ ? file_->write(bytes) : print(bytes); }

void Outputs::add_inputs(const std::vector<std::string>& inputs) {
  std::ranges::copy_if(inputs, std::back_inserter(inputs_),
                       [](const std::string& input) { return !input.empty(); });
  files_read_.reset();
}

bool Outputs::reserve(const std::string& path, Content content) {
  const std::optional<FileIdentity> redirected =
      FileIdentity::of_open(platform::File::standard(platform::StandardStream::Output));
  if (!reserved_.insert(path == "-" ? path : platform::resolved(path)).second ||
      (path != "-" && redirected && redirected == FileIdentity::of_path(path))) {
    return false;
  }
  if (path == "-") {
    if (redirected) written_.insert(*redirected);
    return true;
  }
  if (content == Content::Records) platform::make_folders(platform::parent_of(path));
  const Output trial(path);
  protect_inputs(path);
  if (content == Content::Page || content == Content::Index) protect_other_file(path, content);
  return true;
}

void Outputs::reserve_folder(const std::string& path) {
  if (!platform::make_folders(path))
    throw WriteError(
        fmt::format("cannot make the folder {}: {}", path, std::generic_category().message(errno)));
  folder_ = FileIdentity::of_path(path);
  const std::optional<platform::Folder> folder = platform::Folder::open(path);
  const auto entries = folder ? folder->list() : std::nullopt;
  folder_had_files_ = !entries || !entries->empty();
}

bool Outputs::is_own(const std::string& path) {
  if (is_draft(path)) return true;
  const std::optional<FileIdentity> identity = FileIdentity::of_path(path);
  if (!identity) return false;
  const std::scoped_lock lock(mutex_);
  hid_earlier_files_ |= identity == folder_ && folder_had_files_;
  return identity == folder_ || written_.contains(*identity);
}

bool Outputs::is_first_visit(const std::string& path) {
  const std::optional<std::string> real = platform::real_path(path);
  return !real || visited_.insert(*real).second;
}

void Outputs::protect_inputs(const std::string& path) {
  const std::optional<FileIdentity> identity = FileIdentity::of_path(path);
  if (!identity) return;
  if (!files_read_)
    files_read_ = files_behind(expand_(inputs_), [this](const std::string& each) { return is_own(each); });
  if (std::ranges::binary_search(*files_read_, *identity))
    throw WriteError(fmt::format("will not overwrite {}: it is an input", path));
}

void Outputs::protect_other_file(const std::string& path, Content content) const {
  if (overwrite_ || state_of(path).value_or(FileState()).size == 0) return;
  if (content == Content::Records || content == Content::Copy)
    throw WriteError(fmt::format("{} exists and differs; --overwrite replaces it", path));
  const bool is_index = content == Content::Index;
  if (is_index ? head_of(path, kIndexMagic.size()).starts_with(kIndexMagic)
               : is_own_output(head_of(path, kLargestOwnTable)))
    return;
  throw WriteError(fmt::format("will not overwrite {}: it is not {}; --overwrite replaces it", path,
                               is_index ? "an index" : "a page or table as sgfkit wrote it"));
}

void Outputs::commit(Output& output, Content content) {
  if (!output.file_) return;
  const std::optional<FileState> old = state_of(output.path_);
  if (old && output.file_->equals_target()) return;
  protect_inputs(output.path_);
  protect_other_file(output.path_, content);
  {
    const std::scoped_lock lock(mutex_);
    if (old && written_.contains({old->device, old->inode}))
      throw WriteError(
          fmt::format("will not overwrite {}: this run has written it under another name", output.path_));
    written_.insert(output.file_->identity());
  }
  output.file_->commit(old);
}

void Outputs::replace_input(Output& output, const Source& input) { output.file_.value().commit(input.state); }

bool Outputs::is_free_for(const std::string& path, std::string_view game) const {
  if (!platform::is_regular_file(path)) return !platform::exists(path) && !platform::is_link(path);
  const std::string old = head_of(path, overwrite_ ? Limits().game_bytes : game.size());
  if (old == game) return true;
  if (!overwrite_) return false;
  const std::vector<go::Move> old_moves = main_line_of(old);
  return !old_moves.empty() && old_moves == main_line_of(game);
}

void Outputs::write_game(const std::string& path, std::string_view bytes,
                         std::optional<std::uint64_t> read) const {
  AtomicFile file(path);
  file.write(bytes);
  const std::optional<FileState> old = state_of(path);
  if (old && file.equals_target()) return;
  if (!old || old->size == 0 || overwrite_) return file.commit(old);
  std::string_view obstacle = "it is not the one game that was read, or has changed since";
  read_only_game(head_of(path, Limits().game_bytes), [&](const Record& record) {
    if (stable_hash(record.frame.bytes) != read) return;
    obstacle = record.broken_characters.empty() ? obstacle_to_replacing(record) : "it has broken characters";
  });
  if (!obstacle.empty()) throw RefusalError(fmt::format("{} is not replaced: {}", path, obstacle));
  file.commit(old);
}

void Outputs::write(const std::vector<Page>& pages) {
  std::deque<std::pair<Output, Content>> drafts;
  for (const Page& page : pages) {
    if (page.path.empty() || page.path == "-") continue;
    Output& draft =
        drafts.emplace_back(std::piecewise_construct, std::tuple(page.path), std::tuple(page.content)).first;
    draft.write(page.bytes);
    if (!draft.file_.value().equals_target()) protect_other_file(page.path, page.content);
  }
  for (auto& [draft, content] : drafts) commit(draft, content);
  for (const Page& page : pages) {
    if (page.path == "-") Output(page.path).write(page.bytes);
  }
}

}  // namespace sgfkit::sgf
