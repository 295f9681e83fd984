#include <algorithm>
#include <cerrno>

#include "sgf/collection/identity.h"
#include "sgf/collection/walk.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {
namespace {

class FolderCursor final : public Cursor {
 public:
  FolderCursor(Source folder, const FolderCursor* parent)
      : folder_(std::move(folder)), parent_(parent), directory_(open(folder_.name)) {
    identity_ = FileIdentity::of(directory_.status());
    for (const FolderCursor* above = parent_; above != nullptr; above = above->parent_) {
      if (identity_ && above->identity_ == identity_)
        throw ReadError("a symbolic link leads back to " + above->folder_.name);
    }
    if (!folder_.name.ends_with('/')) folder_.name += '/';
    if (parent_ == nullptr) folder_.below_input = folder_.name.size();
    list();
  }

  bool step(Walk& walk) override {
    if (next_ == entries_.size()) return false;
    const auto& [name, is_regular] = entries_[next_++];
    const bool is_folder = name.ends_with('/');
    Source source{"", folder_.below_input};
    source.name.reserve(folder_.name.size() + name.size());
    source.name.append(folder_.name).append(name);
    try {
      if (is_folder) source.name.pop_back();
      if (walk.options().skips && walk.options().skips(source.name)) return true;
      const FileKind kind = classify(name);
      if (!is_folder && kind == FileKind::Other) {
        walk.pass_over();
        return true;
      }
      if (!walk.begin_visit(source)) return true;
      if (is_folder) {
        walk.descend(std::make_unique<FolderCursor>(source, this));
      } else if (is_regular && kind == FileKind::Record && walk.may_assume(last_size_)) {
        walk.visit_file(std::move(source), last_size_);
      } else {
        const std::optional<platform::FileStatus> status = directory_.status_of(name.c_str());
        if (!status) throw ReadError::from_errno("open");
        if (status->type != platform::FileType::Regular) throw ReadError("not a regular file");
        walk.visit_file(std::move(source), last_size_ = status->size);
      }
    } catch (const ReadError& error) {
      walk.fail(
          std::make_shared<Source>(Source{folder_.name + name, folder_.below_input, false, source.visit}),
          Code::Unreadable, error.what());
    }
    return true;
  }

 private:
  static platform::Folder open(const std::string& path) {
    std::optional<platform::Folder> folder = platform::Folder::open(path);
    if (!folder) throw ReadError::from_errno("open the folder");
    return std::move(*folder);
  }

  // A link that cannot be followed is tried as a folder, which reports it.
  bool leads_to_folder(const std::string& name) const {
    const std::optional<platform::FileStatus> status = directory_.status_of(name.c_str());
    return status ? status->type == platform::FileType::Folder : errno == ELOOP;
  }

  // A folder's name gets a slash, so that the order of names is the order of whole paths.
  void list() {
    std::optional<std::vector<platform::Folder::Entry>> listed = directory_.list();
    if (!listed) throw ReadError::from_errno("list the folder");
    entries_.reserve(listed->size());
    for (auto& [name, type] : *listed) {
      if (type ? type == platform::FileType::Folder : leads_to_folder(name)) name += '/';
      entries_.emplace_back(std::move(name), type == platform::FileType::Regular);
    }
    std::ranges::sort(entries_, {}, &std::pair<std::string, bool>::first);
  }

  Source folder_;
  const FolderCursor* parent_;
  platform::Folder directory_;
  std::optional<FileIdentity> identity_;
  std::vector<std::pair<std::string, bool>> entries_;  // with whether it is known to be a regular file
  std::size_t last_size_ = 0;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<Cursor> open_folder(Source folder) {
  return std::make_unique<FolderCursor>(std::move(folder), nullptr);
}

}  // namespace sgfkit::sgf
