#include "tools/commands/common/saved_event.h"

#include <fmt/core.h>

#include "sgf/collection/archive.h"
#include "sgf/record/file_names.h"

namespace sgfkit::tools {
namespace {

constexpr std::size_t kMostEventBytes = std::size_t{512} << 20U;

bool holds_event(const std::string& path) {
  constexpr std::size_t kHead = 64;

  if (classify(path) == FileKind::Record || !platform::is_regular_file(path)) return false;
  try {
    return is_event_file(PeekStream(std::make_unique<FileStream>(path), kHead).head());
  } catch (const ReadError&) {
    return false;  // the run will name it
  }
}

std::map<std::string, std::string> unpack(const std::string& path) {
  std::map<std::string, std::string> members;
  std::vector<char> buffer(std::size_t{1} << 16U);
  std::size_t size = 0;
  try {
    Archive zip(std::make_unique<FileStream>(path), ContainerKind::Indexed);
    while (const std::optional<Archive::Member> member = zip.next()) {
      std::string& bytes = members[member->name];
      while (const std::size_t count = zip.read(buffer)) {
        size += count;
        if (size > kMostEventBytes)
          throw ReadError(fmt::format("it holds more than {} MB", kMostEventBytes >> 20U));
        bytes.append(buffer.data(), count);
      }
    }
  } catch (const ReadError& error) {
    throw InputError(path + ": " + error.what());
  }
  return members;
}

}  // namespace

std::optional<SavedEvent> SavedEvent::take_from(Inputs& inputs) {
  std::vector<std::string>& paths = inputs.paths;
  const auto place = std::ranges::find_if(paths, holds_event);
  if (place == paths.end()) return std::nullopt;
  const std::string path = std::move(*place);
  if (const auto other = std::find_if(place + 1, paths.end(), holds_event); other != paths.end())
    throw UsageError(fmt::format("{} and {} are two events; give one", path, *other));

  std::map<std::string, std::string> members = unpack(path);
  const auto take = [&](std::string_view name) {
    auto member = members.extract(std::string(name));
    if (member.empty())
      throw InputError(fmt::format("{}: it is damaged or cut off: {} is missing", path, name));
    return std::move(member.mapped());
  };
  SavedEvent event{path, EventManifest::read(path, take(kEventManifest))};
  event.decisions = take(kEventDecisions);
  if (!event.manifest.pairings.empty()) event.pairings = take(kEventPairings);
  if (!event.manifest.players.empty()) event.players = take(kEventPlayers);
  const std::vector<std::string>& records = event.manifest.records;
  for (const std::string& name : records) inputs.texts[name] = take(std::string(kEventFolder) + name);
  for (std::string& other : paths) {
    if (inputs.texts.contains(other) && std::ranges::count(records, other) > 0) other.insert(0, "./");
  }
  paths.insert(paths.erase(place), records.begin(), records.end());
  return event;
}

}  // namespace sgfkit::tools
