#include "sgf/tournament/files/event_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "sgf/text/text_file.h"

namespace sgfkit::sgf {

bool is_event_file(std::string_view head) {
  constexpr std::size_t kFirstName = 30;  // in a zip
  return head.starts_with("PK\x03\x04") && head.size() > kFirstName &&
         head.substr(kFirstName).starts_with(kEventManifest);
}

EventManifest EventManifest::read(const std::string& file, std::string_view json) {
  using Object = nlohmann::json;
  constexpr int kDeepest = 16;
  const auto damaged = [&] { return InputError(fmt::format("{}: its {} is damaged", file, kEventManifest)); };
  try {
    const Object root =
        Object::parse(json, [&](int depth, Object::parse_event_t /*event*/, const Object& /*value*/) {
          if (depth > kDeepest) throw damaged();
          return true;
        });
    if (const int version = root.at("version"); version != kVersion)
      throw InputError(
          fmt::format("{}: it has version {} of the event file, and this sgfkit reads version {}", file,
                      version, kVersion));
    return {root.at("settings"), root.at("pairings"),     root.at("players"),    root.at("files"),
            root.at("records"),  root.at("idle_rulings"), root.at("desk").dump()};
  } catch (const Object::exception&) {
    throw damaged();
  }
}

std::string EventManifest::write() const {
  using Object = nlohmann::ordered_json;
  return Object{{"version", kVersion},
                {"settings", settings},
                {"pairings", pairings},
                {"players", players},
                {"files", files},
                {"records", records},
                {"idle_rulings", idle_rulings},
                {"desk", Object::parse(desk)}}
             .dump(1, ' ', false, Object::error_handler_t::replace) +
         '\n';
}

}  // namespace sgfkit::sgf
