// ISA-L inflates more than twice as fast as zlib. Without it we call zlib, and not libarchive, which would
// not test the checksum.
#ifdef SGFKIT_HAS_ISAL
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

#include <cstdint>
#include <vector>

#include "sgf/collection/stream.h"

namespace sgfkit::sgf {
namespace {

#ifdef SGFKIT_HAS_ISAL
struct Inflater : inflate_state {
  Inflater() : inflate_state() {
    isal_inflate_init(this);
    crc_flag = ISAL_GZIP;
  }
  void start_member() {
    isal_inflate_reset(this);
    crc_flag = ISAL_GZIP;
  }
  bool advance() { return isal_inflate(this) == ISAL_DECOMP_OK; }
  bool has_ended() const { return block_state == ISAL_BLOCK_FINISH; }
};
#else
struct Inflater : z_stream {
  Inflater() : z_stream() {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    if (inflateInit2(this, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(this); }

  void start_member() { status = inflateReset(this); }
  bool advance() {
    status = inflate(this, Z_NO_FLUSH);
    return status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR;
  }
  bool has_ended() const { return status == Z_STREAM_END; }

  int status = Z_OK;
};
#endif

class GzipStream final : public Stream {
 public:
  explicit GzipStream(std::unique_ptr<Stream> source) : source_(std::move(source)) {}

  std::size_t read(std::span<char> into) override {
    state_.next_out = reinterpret_cast<std::uint8_t*>(into.data());
    state_.avail_out = static_cast<std::uint32_t>(into.size());
    while (state_.avail_out == into.size()) {
      if (damaged_) throw ReadError("the compressed data is damaged");
      const bool has_input = state_.avail_in > 0 || refill();
      if (state_.has_ended()) {
        if (!has_input || !skip_padding()) break;
        if (*state_.next_in != kFirstByte) throw ReadError(std::string(kTrailingData));
        state_.start_member();
      }
      damaged_ = !state_.advance();
      if (!has_input && state_.avail_out == into.size() && !state_.has_ended()) {
        throw ReadError("the compressed data is cut off");
      }
    }
    return into.size() - state_.avail_out;
  }

 private:
  static constexpr std::uint8_t kFirstByte = 0x1F;

  // Zeros may follow any member, as on tape. Returns whether anything else does.
  bool skip_padding() {
    for (; state_.avail_in > 0 || refill(); ++state_.next_in, --state_.avail_in) {
      if (*state_.next_in != 0) return true;
    }
    return false;
  }

  bool refill() {
    state_.next_in = reinterpret_cast<std::uint8_t*>(input_.data());
    state_.avail_in = static_cast<std::uint32_t>(source_->read(input_));
    return state_.avail_in > 0;
  }

  std::unique_ptr<Stream> source_;
  std::vector<char> input_ = std::vector<char>(std::size_t{1} << 16U);
  Inflater state_;
  bool damaged_ = false;
};

}  // namespace

std::unique_ptr<Stream> gunzip(std::unique_ptr<Stream> source) {
  return std::make_unique<GzipStream>(std::move(source));
}

}  // namespace sgfkit::sgf
