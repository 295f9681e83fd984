// What the WebAssembly module exports. The caller fills the two inputs, calls, and reads the two outputs.
#include <array>

#include "tools/web/desk/desk.h"
#include "tools/web/explorer/explorer.h"

namespace {

/// The request, a file's bytes, the answer, and the bytes of its files.
std::string& buffer(std::size_t index) {
  static std::array<std::string, 4> buffers;
  return buffers.at(index);
}

template <typename Answerer>
void call() {
  static Answerer answerer;
  sgfkit::web::Reply reply = answerer.call(buffer(0), buffer(1));
  std::string().swap(buffer(1));
  buffer(2) = std::move(reply.json);
  buffer(3) = std::move(reply.bytes);
}

}  // namespace

extern "C" {

char* desk_resize(std::size_t index, std::size_t size) {
  std::string(size, '\0').swap(buffer(index));
  return buffer(index).data();
}

char* desk_data(std::size_t index) { return buffer(index).data(); }

std::size_t desk_size(std::size_t index) { return buffer(index).size(); }

void desk_call() { call<sgfkit::web::Desk>(); }

void explorer_call() { call<sgfkit::web::Explorer>(); }
}
