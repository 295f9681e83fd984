#include <fmt/core.h>

#include <cstring>

#include "sgf/collection/walk.h"
#include "sgf/record/game_framer.h"
#include "sgf/text/convert.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kChunk = std::size_t{1} << 16U;

/// UTF-16 or UTF-32 as UTF-8.
class NarrowedStream final : public Stream {
 public:
  NarrowedStream(std::unique_ptr<Stream> source, std::string_view encoding)
      : source_(std::move(source)), encoding_(encoding) {}

  std::size_t read(std::span<char> into) override {
    for (std::size_t count = 1; narrow_.empty() && count > 0;) {
      const std::size_t kept = wide_.size();
      wide_.resize(kChunk);
      count = source_->read(std::span(wide_).subspan(kept));
      wide_.resize(kept + count);
      const std::size_t whole = count == 0 ? kept : text::whole_wide_characters(wide_, encoding_);
      text::decode(std::string_view(wide_).substr(0, whole), encoding_, narrow_);
      wide_.erase(0, whole);
    }
    const std::size_t given = narrow_.copy(into.data(), into.size());
    narrow_.erase(0, given);
    return given;
  }

 private:
  std::unique_ptr<Stream> source_;
  std::string encoding_;
  std::string wide_;
  std::string narrow_;
};

class GamesCursor final : public Cursor {
 public:
  GamesCursor(Source source, std::unique_ptr<PeekStream> stream)
      : source_(std::make_shared<Source>(std::move(source))),
        wide_encoding_(text::detect_wide_encoding(stream->head())),
        stream_(wide_encoding_.empty()
                    ? std::move(stream)
                    : std::make_unique<PeekStream>(
                          std::make_unique<NarrowedStream>(std::move(stream), wide_encoding_), kChunk)),
        unused_framer_(source_->name, stream_->head()) {}

  bool step(Walk& walk) override {
    const std::size_t limit = walk.options().read.limits.game_bytes;
    Frame frame{.number = ++games_,
                .start = location_,
                .wide_encoding = wide_encoding_,
                .is_json = unused_framer_.is_json()};
    GameFramer framer = unused_framer_;
    std::optional<std::size_t> next = framer.find_next_game(pending(), ended_);
    std::size_t forgotten = 0;
    while (!next && !ended_) {
      if (forgotten + pending().size() > limit + kChunk)
        forgotten += consume(framer.forget(pending())).size();
      refill();
      next = framer.find_next_game(pending(), ended_);
    }
    const std::string_view bytes = consume(next.value_or(pending().size()));
    frame.is_last = !next && error_.empty();
    if (forgotten + bytes.size() > limit) {
      walk.fail(source_, Code::Limit, fmt::format("the game is larger than {} bytes (--max-bytes)", limit),
                frame);
    } else if (!bytes.empty() || error_.empty()) {
      walk.add({Batch::Item::Kind::Game, source_, bytes.size(), frame}, bytes);
    }
    if (!next && !error_.empty())
      walk.fail(source_, Code::Unreadable, error_, {.number = 0, .start = location_});
    return next.has_value();
  }

 private:
  std::string_view pending() const { return {buffer_.data() + begin_, end_ - begin_}; }

  std::string_view consume(std::size_t count) {
    const std::string_view bytes = pending().substr(0, count);
    location_.advance(bytes);
    begin_ += count;
    return bytes;
  }

  void refill() {
    if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= begin_;
    begin_ = 0;
    if (buffer_.size() < end_ + kChunk) buffer_.resize(end_ + kChunk);
    std::size_t count = 0;
    try {
      count = stream_->read(std::span(buffer_).subspan(end_, kChunk));
    } catch (const ReadError& error) {
      error_ = error.what();
    }
    end_ += count;
    ended_ = count == 0;
  }

  std::shared_ptr<const Source> source_;
  std::string_view wide_encoding_;
  std::unique_ptr<PeekStream> stream_;
  GameFramer unused_framer_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::string error_;  // what ended the stream early
  std::size_t games_ = 0;
  text::Location location_;
};

}  // namespace

std::unique_ptr<Cursor> open_games(Source source, std::unique_ptr<PeekStream> stream) {
  return std::make_unique<GamesCursor>(std::move(source), std::move(stream));
}

}  // namespace sgfkit::sgf
