#include "tools/commands/commands.h"
#include "tools/python/native/buffer.h"
#include "tools/python/native/producer.h"

namespace sgfkit::python {
namespace {

using Table = std::vector<TypedColumn>;

// For each column its name, type, which values are known, the values, and the texts that they choose among.
// Then the messages.
py::tuple run_for_table(const std::string& name, const Request& request) {
  Producer<Table> producer([&](Producer<Table>& self) {
    for (const std::unique_ptr<Command>& command : all_commands()) {
      if (command->define().name == name) request.run(std::move(*command), self);
    }
    self.push(self.finish());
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
