

#include "sgf/collection/stream.h"
#include "sgf/document/coordinates.h"
#include "sgf/text/text_file.h"
#include "tools/python/native/producer.h"

namespace sgfkit::python {

py::str to_str(std::string_view bytes) {
  return py::reinterpret_steal<py::str>(
      PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "surrogateescape"));
}

go::Point to_point(const std::optional<std::string>& text, go::Size size) {
  if (!text || text::lower(*text) == "pass") return go::kPass;
  const std::optional<go::Point> point = parse_any_point(*text, size);
  if (!point || !size.contains(*point))
    throw py::value_error('"' + *text + "\" is no point of the board, such as \"dd\" or \"D4\"");
  return *point;
}

go::Color to_color(std::string_view text) {
  if (text != "B" && text != "W") throw py::value_error(R"(a colour is "B" or "W")");
  return text == "B" ? go::Color::Black : go::Color::White;
}

void Request::run(Command&& command, Sink& out) const {
  const Definition definition = command.define();
  std::vector<Option> known;
  for (const std::vector<OptionGroup>& groups : {definition.groups, command.inputs.options()}) {
    for (const OptionGroup& group : groups)
      known.insert(known.end(), group.options.begin(), group.options.end());
  }
  for (const auto& given : options) {
    const std::string& name = given.first;
    const auto option = std::ranges::find(known, name, &Option::name);
    if (option == known.end()) throw UsageError("there is no option " + name + " here");
    const bool* const flag = std::get_if<bool>(&given.second);
    const std::vector<std::string> values =
        flag != nullptr ? std::vector<std::string>{*flag ? "yes" : "no"} : std::get<1>(given.second);
    if (flag != nullptr && !option->value_name.empty()) throw UsageError(name + " takes a value");
    if (values.size() > 1 && !option->is_list()) throw UsageError(name + " takes only one value");
    for (const std::string& value : values) option->assign(value);
  }
  if (paths.empty() && definition.needs_inputs) throw UsageError("there is no input");
  command.inputs.paths = paths;
  command.inputs.texts = texts;
  command.run(out);
}

namespace {

void translate_error(
    std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): as pybind11 has it
  const auto raise = [](PyObject* type, const std::exception& error) {
    PyErr_SetObject(type, to_str(error.what()).ptr());
  };
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const UsageError& error) {
    raise(PyExc_ValueError, error);
  } catch (const InputError& error) {
    raise(PyExc_ValueError, error);
  } catch (const ReadError& error) {
    raise(PyExc_OSError, error);
  } catch (const RefusalError& error) {
    raise(PyExc_ValueError, error);
  } catch (const WriteError& error) {
    raise(PyExc_OSError, error);
  }
}

void wait_for_work() {
  ExitGuard::is_exiting = true;
  for (int tries = 0; ExitGuard::count > 0 && tries < 200; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

// Python's own way to pickle these would abort.
void refuse_pickling(py::module_& module) {
  for (const char* name : {"Request", "Game", "Node", "Record", "Records", "Buffer", "Batches"}) {
    const py::object type = module.attr(name);
    type.attr("__reduce_ex__") = py::cpp_function(
        [name](const py::object& /*self*/, int /*protocol*/) {
          throw py::type_error(std::string("sgfkit cannot pickle a ") + name +
                               "; pass on a table, a document or plain values");
        },
        py::is_method(type));
  }
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  module.attr("version") = SGFKIT_VERSION;
  py::register_local_exception_translator(translate_error);
  py::class_<Request>(module, "Request")
      .def(py::init<decltype(Request::paths), decltype(Request::texts), decltype(Request::options)>());
  bind_game(module);
  bind_document(module);
  bind_records(module);
  bind_tables(module);
  bind_batches(module);
  refuse_pickling(module);
  Py_AtExit(wait_for_work);
  prepare_for_forks();
  sgfkit::platform::on_fork(nullptr, nullptr, [] { ExitGuard::count = 0; });
}

}  // namespace sgfkit::python
