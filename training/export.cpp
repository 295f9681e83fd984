// sgfkit-export MODE NET INPUT…: writes training examples to standard output. NET is a file of weights, or
// "none".
#include <fstream>
#include <iterator>

#include "tools/output/console.h"
#include "tools/run/reading.h"
#include "training/examples.h"

namespace sgfkit::training {
namespace {

std::optional<go::Net> load_net(const std::string& path) {
  if (path == "none") return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  return go::Net(std::vector<unsigned char>(std::istreambuf_iterator<char>(file), {}));
}

void run(const std::vector<std::string>& arguments) {
  const std::string& mode = arguments.at(0);
  const std::optional<go::Net> net = load_net(arguments.at(1));
  const auto each = [&](const sgf::Record& record, tools::Nothing& /*part*/, std::string& out) {
    if (!record.playable) return;
    if (mode == "keys") return append_number(opening_key(record), out);
    if (mode == "positions") return append_positions(record, net ? &*net : nullptr, out);
    if (mode == "predictions") return append_prediction(record, net.value(), out);
    if (mode == "endings") return append_ending(record, net.value(), out);
    throw tools::UsageError("the modes are keys, positions, predictions and endings");
  };
  tools::Reading reading;
  reading.complete({}).inputs->assign(arguments.begin() + 2, arguments.end());
  reading.run(tools::Work<tools::Nothing>{each}, {.slow = true});
  tools::tell(mode + ": " + reading.summary() + '\n');
}

}  // namespace
}  // namespace sgfkit::training

int main(int argc, char** argv) {
  try {
    sgfkit::training::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    sgfkit::tools::tell(std::string("sgfkit-export: ") + error.what() + '\n');
    return 2;
  }
}
