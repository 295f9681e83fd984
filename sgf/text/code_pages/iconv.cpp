#include "sgf/text/code_pages/iconv.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "sgf/text/code_pages/tables.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text::tables {
namespace {

/// One direction of one encoding.
class Codec {
 public:
  virtual ~Codec() = default;

  /// Returns how much of the input is one character, or 0.
  virtual std::size_t decode_first(std::string_view input, std::string& utf8) const = 0;
  virtual bool encode(char32_t code, std::string& bytes) const = 0;

  /// Takes note of the bytes that have been decoded or encoded, and of an end with none.
  virtual void advance(std::string_view /*bytes*/) {}
  virtual std::string_view ending() const { return ""; }
};

class TableCodec final : public Codec {
 public:
  TableCodec(std::size_t page, bool encodes) {
    const std::span<const unsigned char> tables = code_page_tables();
    for (std::size_t at = 0; at < tables.size(); at += sizeof(CodeRun)) {
      CodeRun run;
      std::memcpy(&run, &tables[at], sizeof run);
      if (encodes) std::swap(run.key, run.code);
      if (run.page == page && (run.is_preferred || !encodes)) runs_.push_back(run);
    }
    if (encodes) std::ranges::sort(runs_, {}, &CodeRun::key);
  }

  std::size_t decode_first(std::string_view input, std::string& utf8) const override {
    for (std::size_t size = 1; size <= std::min<std::size_t>(input.size(), 4); ++size) {
      if (const std::optional<std::uint32_t> code = look_up(key_of(input.substr(0, size)))) {
        append_utf8(utf8, *code);
        return size;
      }
    }
    return 0;
  }

  bool encode(char32_t code, std::string& bytes) const override {
    const std::optional<std::uint32_t> key = look_up(code);
    if (key) bytes += bytes_of(*key);
    return key.has_value();
  }

 private:
  std::optional<std::uint32_t> look_up(std::optional<std::uint32_t> key) const {
    const auto after = key ? std::ranges::upper_bound(runs_, *key, {}, &CodeRun::key) : runs_.begin();
    if (after == runs_.begin() || *key - after[-1].key >= after[-1].length) return std::nullopt;
    return after[-1].code + (*key - after[-1].key);
  }

  std::vector<CodeRun> runs_;  // by what is looked up
};

class WideCodec final : public Codec {
 public:
  WideCodec(std::size_t unit, bool is_big_endian) : unit_(unit), is_big_endian_(is_big_endian) {}

  std::size_t decode_first(std::string_view input, std::string& utf8) const override {
    if (input.size() < unit_) return 0;
    char32_t code = unit_at(input);
    const char32_t next = unit_ == 2 && input.size() >= 4 ? unit_at(input.substr(2)) : 0;
    const bool is_pair = code >> 10U == kHigh >> 10U && next >> 10U == kLow >> 10U;
    if (is_pair) code = kFirstPaired + ((code - kHigh) << 10U | (next - kLow));
    if (code >> 11U == kHigh >> 11U || code > U'\U0010FFFF') return 0;
    append_utf8(utf8, code);
    return is_pair ? 4 : unit_;
  }

  bool encode(char32_t code, std::string& bytes) const override {
    if (unit_ == 2 && code >= kFirstPaired)
      return encode(kHigh + ((code - kFirstPaired) >> 10U), bytes) && encode(kLow + (code & 0x3FFU), bytes);
    for (std::size_t index = 0; index < unit_; ++index) bytes += static_cast<char>(code >> shift_of(index));
    return true;
  }

 private:
  static constexpr char32_t kHigh = 0xD800;
  static constexpr char32_t kLow = 0xDC00;
  static constexpr char32_t kFirstPaired = 0x10000;

  std::size_t shift_of(std::size_t index) const { return 8 * (is_big_endian_ ? unit_ - 1 - index : index); }

  char32_t unit_at(std::string_view input) const {
    char32_t code = 0;
    for (std::size_t index = 0; index < unit_; ++index)
      code |= char32_t{static_cast<unsigned char>(input[index])} << shift_of(index);
    return code;
  }

  std::size_t unit_;
  bool is_big_endian_;
};

/// Its characters of two bytes are those of EUC-JP, without their high bits.
class Iso2022JpCodec final : public Codec {
 public:
  Iso2022JpCodec(std::size_t euc_page, bool encodes) : euc_(euc_page, encodes) {}

  std::size_t decode_first(std::string_view input, std::string& utf8) const override {
    if (is_escape(input)) return kAscii.size();
    if (is_high(input[0])) return 0;
    if (is_double() && input[0] > ' ' && input[0] != '\x7F') {
      if (input.size() < 2 || is_high(input[1])) return 0;
      return euc_.decode_first(std::string{flipped(input[0]), flipped(input[1])}, utf8);
    }
    const bool is_roman = set_ == kRoman;
    utf8 += is_roman && input[0] == '\\' ? "¥" : is_roman && input[0] == '~' ? "‾" : input.substr(0, 1);
    return 1;
  }

  bool encode(char32_t code, std::string& bytes) const override {
    std::string own;
    if (!euc_.encode(code, own) || (code >= 0x80 && (own.size() != 2 || own[0] == '\x8E'))) return false;
    if (is_double() != (own.size() == 2)) bytes += is_double() ? kAscii : kKanji;
    bytes += own.size() == 2 ? std::string{flipped(own[0]), flipped(own[1])} : own;
    return true;
  }

  void advance(std::string_view bytes) override {
    if (bytes.empty() || is_escape(bytes)) set_ = bytes.empty() ? kAscii : bytes.substr(0, kAscii.size());
  }
  std::string_view ending() const override { return set_ == kAscii ? "" : kAscii; }

 private:
  static constexpr std::string_view kAscii = "\x1B(B";
  static constexpr std::string_view kRoman = "\x1B(J";
  static constexpr std::string_view kKanji = "\x1B$B";

  static bool is_escape(std::string_view input) {
    return is_one_of(input.substr(0, 3), {kAscii, kRoman, kKanji, "\x1B$@"});
  }
  static char flipped(char byte) { return static_cast<char>(byte ^ 0x80); }
  bool is_double() const { return set_[1] == '$'; }

  TableCodec euc_;
  std::string set_{kAscii};
};

// "Windows-1250" and "cp_1250" are both "cp1250".
std::string key_of_name(std::string_view name) {
  std::string key = lower(name);
  std::erase_if(key, [](char c) { return c == '-' || c == '_'; });
  for (const auto& [other, own] : {std::pair{"windows", "cp"},
                                   {"ibm", "cp"},
                                   {"latin2", "iso88592"},
                                   {"latin5", "iso88599"},
                                   {"latin9", "iso885915"},
                                   {"ucs2", "utf16"},
                                   {"unicode", "utf16"}})
    replace_all(key, other, own);
  return key;
}

std::unique_ptr<Codec> codec_of(std::string_view name, bool encodes) {
  const std::string key = key_of_name(name);
  if (is_one_of(key, {"utf16", "utf16le", "utf16be", "utf32", "utf32le", "utf32be"}))
    return std::make_unique<WideCodec>(key[3] == '1' ? 2 : 4, key.ends_with("be"));
  const auto page = static_cast<std::size_t>(
      std::ranges::find(kTabulated, key == "iso2022jp" ? "eucjp" : key, key_of_name) - kTabulated.begin());
  if (page == kTabulated.size()) return nullptr;
  if (key == "iso2022jp") return std::make_unique<Iso2022JpCodec>(page, encodes);
  return std::make_unique<TableCodec>(page, encodes);
}

struct Converter {
  std::unique_ptr<Codec> codec;  // null from UTF-8 to itself
  bool encodes = false;

  std::size_t convert_first(std::string_view input, std::string& output) const {
    if (!encodes) return codec->decode_first(input, output);
    const Character character = first_character(input);
    if (character.valid && !codec) output = input.substr(0, character.size);
    return character.valid && (!codec || codec->encode(character.code, output)) ? character.size : 0;
  }
};

bool give(std::string_view bytes, char** out, std::size_t* out_left) {
  if (bytes.size() > *out_left) return false;
  *out = std::ranges::copy(bytes, *out).out;
  *out_left -= bytes.size();
  return true;
}

std::size_t fail_with(int error) {
  errno = error;
  return kNowhere;
}

}  // namespace

iconv_t iconv_open(const char* to, const char* from) {
  const bool encodes = std::string_view(from) == "UTF-8";
  std::unique_ptr<Codec> codec = codec_of(encodes ? to : from, encodes);
  if (codec || (encodes && std::string_view(to) == from)) return new Converter{std::move(codec), encodes};
  return reinterpret_cast<iconv_t>(-1);  // NOLINT(performance-no-int-to-ptr): as iconv fails
}

std::size_t iconv(iconv_t handle, char** in, std::size_t* in_left, char** out, std::size_t* out_left) {
  const Converter& converter = *static_cast<Converter*>(handle);
  Codec* const codec = converter.codec.get();
  if (in == nullptr && codec != nullptr) {
    if (out != nullptr && converter.encodes && !give(codec->ending(), out, out_left)) return fail_with(E2BIG);
    codec->advance("");
  }
  for (std::string output; in != nullptr && *in_left > 0; output.clear()) {
    const std::size_t taken = converter.convert_first({*in, *in_left}, output);
    if (taken == 0) return fail_with(*in_left < 4 ? EINVAL : EILSEQ);
    if (!give(output, out, out_left)) return fail_with(E2BIG);
    if (codec != nullptr)
      codec->advance(converter.encodes ? std::string_view(output) : std::string_view(*in, taken));
    *in += taken;
    *in_left -= taken;
  }
  return 0;
}

int iconv_close(iconv_t handle) {
  delete static_cast<Converter*>(handle);
  return 0;
}

}  // namespace sgfkit::text::tables
