#include "tools/web/desk/reply.h"

#include "sgf/text/display.h"

namespace sgfkit::web {

Reply reply_with(const std::function<nlohmann::json(std::string& files)>& answer) {
  Reply reply;
  nlohmann::json json;
  try {
    json = {{"answer", answer(reply.bytes)}};
  } catch (const std::bad_alloc&) {
    json = {{"error", "it takes more memory than a tab has; the command line can do it"}};
  } catch (const std::exception& error) {
    json = {{"error", printable(error.what())}};
  }
  reply.json = json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return reply;
}

}  // namespace sgfkit::web
