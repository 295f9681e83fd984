// The parts of the module sgfkit._native, on which the package's Python files build.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <map>
#include <string>
#include <vector>

#include "sgf/record/record.h"
#include "tools/commands/common/command.h"

namespace sgfkit::python {

namespace py = pybind11;
using namespace tools;  // a front end uses all of it

/// What a command is to read, and its options by their names on the command line.
struct Request {
  std::vector<std::string> paths;
  std::map<std::string, std::string> texts;  ///< The bytes that some of the paths stand for.
  std::map<std::string, std::variant<bool, std::vector<std::string>>> options;

  /// Throws UsageError.
  void run(Command&& command, Sink& out) const;
};

/// Any bytes as a str. Those that are no UTF-8 survive as os.fsdecode() has them.
py::str to_str(std::string_view bytes);

/// "pd" or "Q16"; None for a pass. Throws ValueError unless it is on the board.
go::Point to_point(const std::optional<std::string>& text, go::Size size);

/// "B" or "W".
go::Color to_color(std::string_view text);

void bind_game(py::module_& module);
void bind_document(py::module_& module);
void bind_records(py::module_& module);
void bind_tables(py::module_& module);
void bind_batches(py::module_& module);

}  // namespace sgfkit::python
