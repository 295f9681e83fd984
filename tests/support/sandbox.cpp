#include "tests/support/sandbox.h"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sgfkit::testing {

std::vector<Json> Outcome::rows() const {
  std::vector<Json> rows;
  std::istringstream lines(out);
  for (std::string line; std::getline(lines, line);) rows.push_back(Json::parse(line));
  return rows;
}

Json Outcome::column(const std::string& name) const {
  Json values = Json::array();
  for (const Json& row : rows()) values.push_back(row.at(name));
  return values;
}

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "sgfkit-test-XXXXXX";
  root_ = ::mkdtemp(pattern.data());
  std::filesystem::create_directory(root_ / "work");
}

Sandbox::~Sandbox() {
  std::error_code left_behind;
  std::filesystem::remove_all(root_, left_behind);
}

Outcome Sandbox::run(const std::string& command) const {
  std::ofstream(root_ / "script") << "PATH=${SGFKIT_PROGRAM_FOLDER:-"
                                  << std::filesystem::path(SGFKIT_PROGRAM).parent_path() << "}:$PATH\n"
                                  << "ROOT='" SGFKIT_ROOT "' GNUGO='" SGFKIT_GNUGO "'\n"
                                  << command << '\n';
  const std::string line = "cd '" + path("").string() + "' && bash ../script </dev/null >../out 2>../err";
  const int status = std::system(line.c_str());  // NOLINT(concurrency-mt-unsafe): tests run one at a time
  Outcome outcome{WEXITSTATUS(status), read_file(root_ / "out"), read_file(root_ / "err")};
  EXPECT_THAT(outcome.err, Not(::testing::ContainsRegex("Sanitizer|runtime error"))) << command;
  return outcome;
}

std::string Sandbox::browse(const std::string& page, const std::string& script) const {
  write("visited.html", read(page) + "<script>" + script + "</script>");
  const Outcome outcome =
      run("'" SGFKIT_CHROMIUM
          "' $( ((EUID == 0)) && echo --no-sandbox) --headless --disable-gpu --disable-quic "
          "--no-first-run --disable-background-networking --disable-component-update --disable-sync "
          "--user-data-dir=$PWD/profile "
          "--enable-logging=stderr --virtual-time-budget=1000 --dump-dom file://$PWD/visited.html");
  EXPECT_THAT(outcome.err, Not(HasSubstr(":CONSOLE")));
  return outcome.out;
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

}  // namespace sgfkit::testing
