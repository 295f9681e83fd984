#include "sgf/record/file_names.h"

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

std::string extension(std::string_view name) {
  return text::lower(name.substr(std::min(name.rfind('.'), name.size())));
}

}  // namespace

std::string_view without_compression(std::string_view name) {
  return text::is_one_of(extension(name), {".gz", ".bz2", ".xz", ".zst"}) ? name.substr(0, name.rfind('.'))
                                                                          : name;
}

FileKind classify(std::string_view name) {
  name = base_name(name);
  if (name.starts_with("._")) return FileKind::Other;
  if (name.ends_with(".sgf")) return FileKind::Record;
  const std::string_view plain = without_compression(name);
  const std::string type = extension(plain);
  if (text::is_one_of(type, {".sgf", ".sgfs", ".mgt", ".gib", ".ngf", ".ugf", ".ugi"})) {
    return plain == name ? FileKind::Record : FileKind::CompressedRecord;
  }
  if (text::is_one_of(type, {".json", ".jsonl", ".ndjson"})) return FileKind::Json;
  if (type.size() == 4 && text::is_digit(type[2]) && text::is_digit(type[3])) {
    const bool is_numbered =
        text::is_digit(type[1]) && classify(plain.substr(0, plain.size() - 4)) == FileKind::Archive;
    if (is_numbered || type[1] == 'z' || type[1] == 'r') return FileKind::ArchivePart;
  }
  const bool packs =
      text::is_one_of(type, {".zip", ".7z", ".rar", ".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst"});
  return packs ? FileKind::Archive : FileKind::Other;
}

std::string safe_stem(std::string_view path) {
  std::string stem;
  for (const std::string_view part : text::split(path, '/')) {
    if (part.empty() || part == ".") continue;
    stem.append(stem.empty() ? "" : "/").append(part == ".." ? "__" : part);
  }
  if (classify(stem) != FileKind::Other) {
    stem.resize(without_compression(stem).size());
    if (base_name(stem).rfind('.') > 0) stem.resize(stem.rfind('.'));
  }
  return stem == "-" ? "stdin" : stem;
}

std::string FreeNames::claim(const std::string& stem) {
  std::string name = stem + ".sgf";
  if (claimed_.insert(text::lower(name)).second) return name;
  int& copy = last_copies_.try_emplace(text::lower(stem), 1).first->second;
  do {
    name = stem + '~' + std::to_string(++copy) + ".sgf";
  } while (!claimed_.insert(text::lower(name)).second);
  return name;
}

void FreeNames::reserve(const std::string& stem) { claimed_.insert(text::lower(stem) + ".sgf"); }

}  // namespace sgfkit::sgf
