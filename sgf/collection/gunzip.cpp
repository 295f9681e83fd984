// ISA-L inflates more than twice as fast as the zlib inside libarchive.
#include <isa-l/igzip_lib.h>

#include <cstdint>
#include <vector>

#include "sgf/collection/stream.h"

namespace sgfkit::sgf {
namespace {

class GzipStream final : public Stream {
 public:
  explicit GzipStream(std::unique_ptr<Stream> source) : source_(std::move(source)) {
    isal_inflate_init(&state_);
    state_.crc_flag = ISAL_GZIP;
  }

  std::size_t read(std::span<char> into) override {
    state_.next_out = reinterpret_cast<std::uint8_t*>(into.data());
    state_.avail_out = static_cast<std::uint32_t>(into.size());
    while (state_.avail_out == into.size()) {
      if (damaged_) throw ReadError("the compressed data is damaged");
      const bool has_input = state_.avail_in > 0 || refill();
      if (state_.block_state == ISAL_BLOCK_FINISH) {
        if (!has_input || !skip_padding()) break;
        if (*state_.next_in != kFirstByte) throw ReadError(std::string(kTrailingData));
        isal_inflate_reset(&state_);
        state_.crc_flag = ISAL_GZIP;
      }
      damaged_ = isal_inflate(&state_) != ISAL_DECOMP_OK;
      if (!has_input && state_.avail_out == into.size() && state_.block_state != ISAL_BLOCK_FINISH) {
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
  inflate_state state_{};
  bool damaged_ = false;
};

}  // namespace

std::unique_ptr<Stream> gunzip(std::unique_ptr<Stream> source) {
  return std::make_unique<GzipStream>(std::move(source));
}

}  // namespace sgfkit::sgf
