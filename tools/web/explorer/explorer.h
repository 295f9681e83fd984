// All that the explorer's screens can ask. The page's type ExplorerCalls lists the requests and their
// answers.
#pragma once

#include "tools/web/desk/reply.h"
#include "tools/web/explorer/player_views.h"

namespace sgfkit::web {

class Explorer {
 public:
  /// `bytes` are those of the file that the request is about, if any.
  Reply call(std::string_view request, std::string_view bytes);

 private:
  Json answer(const Json& request, std::string_view bytes);
  Json work();
  Json describe_base() const;
  Json describe_game(const Json& request);
  std::size_t find_game(const std::string& id) const;

  GameBase base_;
  Selection selection_;
  std::optional<BoardSearch> search_;
  RatingWork ratings_;
};

}  // namespace sgfkit::web
