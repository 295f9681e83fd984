#include "sgf/engine/gtp.h"

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestAnswer = std::size_t{1} << 16U;

}  // namespace

std::optional<std::string> GtpEngine::ask(const std::string& command, Deadline deadline) {
  process_.send(command + '\n', deadline);
  std::string answer;
  while (!answer.ends_with("\n\n")) {
    process_.receive(answer, deadline);
    std::erase(answer, '\r');
    answer.erase(0, text::skip(answer, 0, text::is_space));
    if (answer.size() > kLongestAnswer ||
        (!answer.empty() && answer.front() != '=' && answer.front() != '?')) {
      throw EngineError("it does not speak GTP");
    }
  }
  if (answer.front() == '?') return std::nullopt;
  return std::string(text::trim(std::string_view(answer).substr(1)));
}

}  // namespace sgfkit::sgf
