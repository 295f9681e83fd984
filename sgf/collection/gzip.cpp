#ifdef SGFKIT_HAS_ISAL
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

#include <cstdint>
#include <vector>

#include "sgf/collection/stream.h"

namespace sgfkit::sgf {

std::string gzip(std::string bytes) {
  std::string packed(bytes.size() + bytes.size() / 8 + 1024, '\0');
  const auto connect = [&](auto& stream) {
    stream.next_in = reinterpret_cast<std::uint8_t*>(bytes.data());
    stream.avail_in = static_cast<std::uint32_t>(bytes.size());
    stream.next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream.avail_out = static_cast<std::uint32_t>(packed.size());
  };
#ifdef SGFKIT_HAS_ISAL
  isal_zstream stream{};
  isal_deflate_stateless_init(&stream);
  std::vector<std::uint8_t> tables(ISAL_DEF_LVL2_DEFAULT);
  stream.level = 2;
  stream.level_buf = tables.data();
  stream.level_buf_size = ISAL_DEF_LVL2_DEFAULT;
  stream.gzip_flag = IGZIP_GZIP;
  stream.end_of_stream = 1;
  connect(stream);
  const bool is_done = isal_deflate_stateless(&stream) == COMP_OK;
#else
  z_stream stream{};
  connect(stream);
  const bool is_done = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8,
                                    Z_DEFAULT_STRATEGY) == Z_OK &&
                       deflate(&stream, Z_FINISH) == Z_STREAM_END;
  deflateEnd(&stream);
#endif
  if (!is_done) throw std::bad_alloc();
  packed.resize(stream.total_out);
  return packed;
}

}  // namespace sgfkit::sgf
