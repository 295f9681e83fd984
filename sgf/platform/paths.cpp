#include "sgf/platform/paths.h"

#include <algorithm>
#include <cerrno>

#include "sgf/platform/files.h"
#include "sgf/text/strings.h"

namespace sgfkit::platform {
namespace {

std::vector<std::string_view> parts_of(std::string_view path) {
  const std::size_t root = root_size(path);
  std::vector<std::string_view> parts;
  for (const std::string_view part : text::split(path.substr(root), '/')) {
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (!part.empty() && part != "." && (part != ".." || root == 0)) {
      parts.push_back(part);
    }
  }
  return parts;
}

std::string from_parts(std::string_view root, const std::vector<std::string_view>& parts) {
  std::string path(root);
  for (const std::string_view part : parts)
    path.append(path.empty() || path.ends_with('/') ? "" : "/").append(part);
  return path.empty() ? "." : path;
}

std::string_view without_last_slashes(std::string_view path) {
  return path.substr(0, std::max(path.find_last_not_of('/') + 1, root_size(path)));
}

}  // namespace

std::string parent_of(std::string_view path) {
  path = without_last_slashes(path);
  return std::string(without_last_slashes(path.substr(0, std::max(path.rfind('/') + 1, root_size(path)))));
}

std::string join(std::string_view folder, std::string_view path) {
  if (folder.empty() || root_size(path) > 0) return std::string(path);
  return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(path);
}

std::string normal(std::string_view path) {
  return from_parts(path.substr(0, root_size(path)), parts_of(path));
}

std::string relative(std::string_view path, std::string_view folder) {
  if (path.substr(0, root_size(path)) != folder.substr(0, root_size(folder))) return std::string(path);
  const std::vector<std::string_view> to = parts_of(path);
  const std::vector<std::string_view> from = parts_of(folder);
  const auto [own, other] = std::mismatch(to.begin(), to.end(), from.begin(), from.end());
  std::vector<std::string_view> way(static_cast<std::size_t>(from.end() - other), "..");
  way.insert(way.end(), own, to.end());
  return from_parts("", way);
}

std::string absolute(const std::string& path) {
  return root_size(path) > 0 ? path : join(current_folder(), path);
}

std::string resolved(const std::string& path) {
  const std::string whole = absolute(path);
  for (std::string start = whole;; start = parent_of(start)) {
    if (const std::optional<std::string> real = real_path(start))
      return normal(*real + '/' + whole.substr(start.size()));
    if (parent_of(start) == start) return normal(whole);
  }
}

bool make_folders(const std::string& path) {
  if (path.empty() || is_folder(path)) return true;
  if (parent_of(path) != path && !make_folders(parent_of(path))) return false;
  if (make_folder(path)) return true;
  if (errno != EEXIST) return false;
  const bool is_made_by_now = is_folder(path);
  errno = ENOTDIR;
  return is_made_by_now;
}

}  // namespace sgfkit::platform
