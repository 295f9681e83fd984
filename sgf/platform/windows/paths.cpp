#include "sgf/platform/paths.h"

#include <algorithm>

#include "sgf/platform/files.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::platform {
namespace {

bool is_device(std::string_view name) {
  const std::string stem = text::lower(text::trim(name.substr(0, name.find('.'))));
  const bool is_port =
      (stem.starts_with("com") || stem.starts_with("lpt")) && stem.size() == 4 && text::is_digit(stem[3]);
  return is_port || text::is_one_of(stem, {"con", "prn", "aux", "nul", "conin$", "conout$"});
}

std::string allowed_name(std::string_view name) {
  std::string allowed = is_device(name) ? "_" : "";
  while (!name.empty()) {
    const text::Character character = text::first_character(name);
    const std::string_view bytes = name.substr(0, character.size);
    allowed +=
        character.valid && character.code >= U' ' && !text::contains(R"(\:*?"<>|)", bytes) ? bytes : "_";
    name.remove_prefix(character.size);
  }
  if (allowed.ends_with('.') || allowed.ends_with(' ')) allowed.back() = '_';
  return allowed;
}

// Both are folded. After a mismatch, the last * takes one more character.
bool fits_pattern(std::string_view name, std::string_view pattern) {
  std::optional<std::pair<std::string_view, std::string_view>> after_star;
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      after_star = {name, pattern};
    } else if (pattern.starts_with('?') || pattern.starts_with(name.front())) {
      name.remove_prefix(pattern.starts_with('?') ? text::first_character(name).size : 1);
      pattern.remove_prefix(1);
    } else if (after_star) {
      after_star->first.remove_prefix(text::first_character(after_star->first).size);
      std::tie(name, pattern) = *after_star;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == text::kNowhere;
}

// As in a Unix shell, a name that begins with a dot fits only a pattern that does.
std::vector<std::string> paths_that_fit(const std::string& folder, std::string_view pattern) {
  if (pattern.find_first_of("*?") == text::kNowhere) return {join(folder, pattern)};
  const std::optional<Folder> opened = Folder::open(folder.empty() ? "." : folder);
  const std::string folded = pattern == "*.*" ? "*" : text::fold(pattern);
  std::vector<std::string> paths;
  for (const Folder::Entry& entry :
       (opened ? opened->list() : std::nullopt).value_or(std::vector<Folder::Entry>())) {
    if ((!entry.name.starts_with('.') || pattern.starts_with('.')) &&
        fits_pattern(text::fold(entry.name), folded))
      paths.push_back(join(folder, entry.name));
  }
  return paths;
}

}  // namespace

std::size_t root_size(std::string_view path) {
  if (text::is_letter(text::peek(path, 0)) && text::peek(path, 1) == ':')
    return text::peek(path, 2) == '/' ? 3 : 2;
  if (!path.starts_with("//")) return path.starts_with('/') ? 1 : 0;
  const std::size_t server = path.find('/', 2);
  const std::size_t share = server == text::kNowhere ? server : path.find('/', server + 1);
  return share == text::kNowhere ? path.size() : share + 1;
}

std::string allowed_path(std::string_view path) {
  std::string allowed;
  for (const std::string_view name : text::split(path, '/'))
    allowed.append(allowed.empty() ? "" : "/").append(allowed_name(name));
  return allowed;
}

std::string typed_path(std::string_view word) {
  std::string path(word);
  std::ranges::replace(path, '\\', '/');
  // PowerShell gives "My games\" to a program with a quotation mark for the last backslash.
  if (path.ends_with('"')) path.back() = '/';
  return path;
}

std::vector<std::string> expand_wildcards(std::string_view word) {
  const std::string path = typed_path(word);
  const std::size_t root = root_size(path);
  if (path.find_first_of("*?", root) == text::kNowhere) return {path};
  std::vector<std::string> found{path.substr(0, root)};
  for (const std::string_view pattern : text::split(std::string_view(path).substr(root), '/')) {
    std::vector<std::string> deeper;
    for (const std::string& folder : found)
      std::ranges::move(paths_that_fit(folder, pattern), std::back_inserter(deeper));
    found = std::move(deeper);
  }
  std::erase_if(
      found, [](const std::string& each) { return each.ends_with('/') ? !is_folder(each) : !exists(each); });
  std::ranges::sort(found);
  return found.empty() ? std::vector{path} : found;
}

}  // namespace sgfkit::platform
