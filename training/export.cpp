// sgfkit-export MODE NET INPUT…: writes training examples to standard output. NET is a file of weights, or
// "none".
#include <fstream>
#include <iterator>

#include "sgf/collection/pipeline.h"
#include "training/examples.h"

namespace sgfkit::training {
namespace {

constexpr std::size_t kBatchBytes = 4096;  // a game takes milliseconds

std::optional<go::Net> load_net(const std::string& path) {
  if (path == "none") return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  return go::Net(std::vector<unsigned char>(std::istreambuf_iterator<char>(file), {}));
}

void run(const std::vector<std::string>& arguments) {
  const std::string& mode = arguments.at(0);
  const std::optional<go::Net> net = load_net(arguments.at(1));
  const auto each = [&](const sgf::Record& record, std::string& out) {
    if (!record.playable) return;
    if (mode == "keys") return append_number(opening_key(record), out);
    if (mode == "positions") return append_positions(record, net ? &*net : nullptr, out);
    if (mode == "predictions") return append_prediction(record, net.value(), out);
    if (mode == "endings") return append_ending(record, net.value(), out);
    throw std::invalid_argument("the modes are keys, positions, predictions and endings");
  };
  const auto write = [](const std::string& out) { std::cout << out; };
  const sgf::Totals totals = sgf::process<std::string>({arguments.begin() + 2, arguments.end()},
                                                       {.batch_bytes = kBatchBytes}, each, write);
  if (!totals.missing.empty())
    throw std::invalid_argument(totals.missing.front() + ": no such file or folder");
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
}

}  // namespace
}  // namespace sgfkit::training

int main(int argc, char** argv) { return sgfkit::training::run_program(sgfkit::training::run, argc, argv); }
