#include "sgfkit/sgf/document.h"
#include "sgf/analysis/common/bytes.h"
#include "sgf/collection/writing/outputs.h"
#include "sgf/document/coordinates.h"
#include "tools/python/native/bindings.h"

namespace sgfkit::python {
namespace {

/// Keeps its document alive. A node that is taken out of the tree lives on with it.
struct NodeHandle {
  std::shared_ptr<Document> document;
  Node* node = nullptr;

  NodeHandle other(Node* next) const { return {document, next}; }
};

NodeHandle parse_document(std::optional<std::string> text) {
  std::optional<Document> parsed = text ? Document::parse(std::move(*text)) : Document();
  if (!parsed) throw py::value_error("the text holds no game tree");
  auto document = std::make_shared<Document>(std::move(*parsed));
  return {document, &document->root()};
}

// Returns the hash by which the file will be known again.
std::uint64_t write_file(const std::string& path, std::string_view bytes, std::optional<std::uint64_t> read,
                         bool overwrite) {
  Outputs(overwrite, nullptr).write_game(path, bytes, read);
  return stable_hash(bytes);
}

}  // namespace

void bind_document(py::module_& module) {
  module.def("write_file", write_file);
  py::class_<NodeHandle>(module, "Node")
      .def(py::init(&parse_document))
      .def("identity", [](const NodeHandle& self) { return reinterpret_cast<std::uintptr_t>(self.node); })
      .def("document_text", [](const NodeHandle& self) { return self.document->to_string(); })
      .def("parent",
           [](const NodeHandle& self) {
             return self.node->parent() != nullptr ? std::optional(self.other(self.node->parent()))
                                                   : std::nullopt;
           })
      .def("children",
           [](const NodeHandle& self) {
             std::vector<NodeHandle> children;
             for (Node* const child : self.node->children()) children.push_back(self.other(child));
             return children;
           })
      .def("names", [](const NodeHandle& self) { return self.node->names(); })
      .def("texts",
           [](const NodeHandle& self, std::string_view name) {
             std::vector<std::string> texts = self.node->raw_values(name);
             for (std::string& text : texts) text = syntax::full_text(text);
             return texts;
           })
      .def("set", [](const NodeHandle& self, std::string_view name,
                     const std::vector<std::string>& texts) { self.node->set_all(name, texts); })
      .def("move",
           [](const NodeHandle& self) {
             const std::optional<go::Move> move = self.node->move();
             return move ? std::optional(std::pair(to_sgf(move->color), to_sgf(move->point))) : std::nullopt;
           })
      .def("add_child", [](const NodeHandle& self) { return self.other(&self.node->add_child()); })
      .def("remove_child",
           [](const NodeHandle& self, const NodeHandle& child) { self.node->remove_child(*child.node); });
}

}  // namespace sgfkit::python
