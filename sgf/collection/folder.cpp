#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "sgf/collection/walk.h"
#include "sgf/record/file_names.h"

namespace sgfkit::sgf {
namespace {

class FolderCursor final : public Cursor {
 public:
  FolderCursor(Source folder, const FolderCursor* parent)
      : folder_(std::move(folder)), parent_(parent), directory_(::opendir(folder_.name.c_str()), ::closedir) {
    if (!directory_ || ::fstat(::dirfd(directory_.get()), &identity_) != 0)
      throw ReadError::from_errno("open the folder");
    for (const FolderCursor* above = parent_; above != nullptr; above = above->parent_) {
      if (above->identity_.st_ino == identity_.st_ino && above->identity_.st_dev == identity_.st_dev) {
        throw ReadError("a symbolic link leads back to " + above->folder_.name);
      }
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
      } else if (struct stat status{}; !examine(name.c_str(), status)) {
        throw ReadError::from_errno("open");
      } else if (!S_ISREG(status.st_mode)) {
        throw ReadError("not a regular file");
      } else {
        walk.visit_file(std::move(source), last_size_ = static_cast<std::size_t>(status.st_size));
      }
    } catch (const ReadError& error) {
      walk.fail(
          std::make_shared<Source>(Source{folder_.name + name, folder_.below_input, false, source.visit}),
          Code::Unreadable, error.what());
    }
    return true;
  }

 private:
  bool examine(const char* name, struct stat& status) const {
    return ::fstatat(::dirfd(directory_.get()), name, &status, 0) == 0;
  }

  // A folder's name gets a slash, so that the order of names is the order of whole paths.
  void list() {
    for (;;) {
      errno = 0;
      const dirent* const entry =
          ::readdir(directory_.get());  // NOLINT(concurrency-mt-unsafe): one reader a stream
      if (entry == nullptr) break;
      std::string name = entry->d_name;
      if (name == "." || name == "..") continue;
      struct stat status {};
      const bool unsure = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
      // A link that cannot be followed is tried as a folder, which reports it.
      const bool is_folder = unsure
                                 ? (examine(name.c_str(), status) ? S_ISDIR(status.st_mode) : errno == ELOOP)
                                 : entry->d_type == DT_DIR;
      entries_.emplace_back(is_folder ? name + '/' : std::move(name), entry->d_type == DT_REG);
    }
    if (errno != 0) throw ReadError::from_errno("list the folder");
    std::ranges::sort(entries_, {}, &std::pair<std::string, bool>::first);
  }

  Source folder_;
  const FolderCursor* parent_;
  std::unique_ptr<DIR, int (*)(DIR*)> directory_;
  struct stat identity_ {};
  std::vector<std::pair<std::string, bool>> entries_;  // with whether it is known to be a regular file
  std::size_t last_size_ = 0;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<Cursor> open_folder(Source folder) {
  return std::make_unique<FolderCursor>(std::move(folder), nullptr);
}

}  // namespace sgfkit::sgf
