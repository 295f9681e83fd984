// A temporary folder in which to run programs as a user would.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.h"

namespace sgfkit::testing {

using Json = nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  /// The output as JSON Lines.
  std::vector<Json> rows() const;

  /// One field of every row.
  Json column(const std::string& name) const;
};

class Sandbox : public ::testing::Test {
 protected:
  Sandbox();
  ~Sandbox() override;

  /// Runs a bash command in the folder, with sgfkit on the PATH. $ROOT is the project, $GNUGO is GNU Go. The
  /// variable SGFKIT_PROGRAM_FOLDER names a folder with another sgfkit to test.
  Outcome run(const std::string& command) const;

  /// Opens a page in Chromium, runs a script at its end, and returns the document as it then is. Fails the
  /// test if anything reaches the console.
  std::string browse(const std::string& page, const std::string& script) const;

  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const { return read_file(path(name)); }
  std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }

 private:
  std::filesystem::path root_;
};

}  // namespace sgfkit::testing
