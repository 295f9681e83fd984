// All that the page can ask. Its type Calls lists the requests and their answers.
#pragma once

#include "tools/web/desk/desk_tournament.h"
#include "tools/web/desk/reply.h"

namespace sgfkit::web {

class Desk {
 public:
  /// `bytes` are those of the file that the request is about, if any. A request that fails changes nothing.
  Reply call(std::string_view request, std::string_view bytes);

 private:
  Json answer(const Json& request, std::string_view bytes, std::string& files);
  Json add_records(const Json& request, std::string_view bytes);
  Json add_event_file(const std::string& name, std::string_view bytes);
  Json export_files(const Json& request, std::string& files);

  LoadedGames loaded_{{}};
  EventFiles event_files_;
};

}  // namespace sgfkit::web
