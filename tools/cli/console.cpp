#include "tools/cli/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "sgf/collection/writing/descriptor.h"

namespace sgfkit::cli {
namespace {

std::atomic<bool> outlives_reader = false;
std::atomic<bool> is_diverted = false;

thread_local Host* present_host = nullptr;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value != nullptr ? value : "";
}

}  // namespace

Hosted::Hosted(Host* host) : before_(std::exchange(present_host, host)) {}

Hosted::~Hosted() { present_host = before_; }

Host* Hosted::host() { return present_host; }

void print(std::string_view text) {
  if (present_host != nullptr) return present_host->take_results(text);
  if (is_diverted) return print_message(text);
  try {
    sgf::write_all(STDOUT_FILENO, text, "the output");
  } catch (const sgf::ClosedPipe&) {
    if (!outlives_reader) throw;
  }
}

void outlive_reader() { outlives_reader = true; }

void divert_results() { is_diverted = true; }

void print_ignored(std::string_view option, std::string_view reason) {
  print_message(fmt::format("sgfkit: {} has no effect {}\n", option, reason));
}

void print_message(std::string_view text) {
  if (present_host != nullptr) return present_host->take_message(text);
  if (!text.empty()) static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

sgf::Style terminal_style() {
  return {present_host == nullptr && ::isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
          environment("TERM") != "dumb"};
}

}  // namespace sgfkit::cli
