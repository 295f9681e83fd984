#include "sgf/render/columns.h"
#include "tools/cli/commands/commands.h"
#include "tools/python/native/buffer.h"
#include "tools/python/native/producer.h"

namespace sgfkit::python {
namespace {

using Table = std::vector<TypedColumn>;

// For each column its name, type, which values are known, the values, and the texts that they choose among.
// Then the messages.
py::tuple run_for_table(const Request& request) {
  Producer<Table> producer(request, [&](Producer<Table>& self) {
    Columns columns;
    self.on_results = [&](std::string_view cells) { columns.add(cells); };
    const Commands commands = all_commands();
    parse_request(commands, request).run();
    self.push(std::move(columns).finish());
  });
  constexpr std::array kTypeNames{"str", "bool", "int", "float", "str"};
  py::list columns;
  for (TypedColumn& column : producer.pop().value_or(Table())) {
    if (column.type == Datum::Type::Unknown) column.values.assign(4 * column.is_known.size(), '\xFF');
    columns.append(py::make_tuple(column.name, kTypeNames[static_cast<std::size_t>(column.type)],
                                  Buffer(std::move(column.is_known)), Buffer(std::move(column.values)),
                                  column.texts));
  }
  return py::make_tuple(columns, producer.messages());
}

}  // namespace

void bind_tables(py::module_& module) {
  py::class_<Buffer>(module, "Buffer", py::buffer_protocol()).def_buffer(&Buffer::describe);
  module.def("run_for_table", run_for_table);
}

}  // namespace sgfkit::python
