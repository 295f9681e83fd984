#pragma once

#include "tools/python/native/bindings.h"

namespace sgfkit::python {

/// Bytes that Python, and so NumPy and Arrow, can use where they lie.
class Buffer {
 public:
  template <typename Items>
  explicit Buffer(Items items) {
    const auto owned = std::make_shared<Items>(std::move(items));
    owned->reserve(1);  // so that there is an address
    data_ = owned->data();
    size_ = static_cast<py::ssize_t>(owned->size() * sizeof(typename Items::value_type));
    owner_ = owned;
  }

  py::buffer_info describe() const { return {static_cast<std::uint8_t*>(data_), size_}; }

 private:
  std::shared_ptr<void> owner_;
  void* data_ = nullptr;
  py::ssize_t size_ = 0;
};

}  // namespace sgfkit::python
