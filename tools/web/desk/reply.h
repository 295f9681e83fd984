// The answer to one request of the page.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

namespace sgfkit::web {

struct Reply {
  std::string json;   ///< With `answer`, or with a message in `error`.
  std::string bytes;  ///< Those of the files that the answer lists, one after another.
};

/// Whatever `answer` throws becomes the error.
Reply reply_with(const std::function<nlohmann::json(std::string& files)>& answer);

}  // namespace sgfkit::web
