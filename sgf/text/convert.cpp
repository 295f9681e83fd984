#include "sgf/text/convert.h"

#ifdef SGFKIT_SELF_CONTAINED
#include "sgf/text/code_pages/iconv.h"
#else
#include <iconv.h>
#endif

#include <array>
#include <cerrno>
#include <map>
#include <memory>

#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text {
namespace {

#ifdef SGFKIT_SELF_CONTAINED
using namespace tables;
#endif

using Handle = std::unique_ptr<void, int (*)(iconv_t)>;

/// Null if there is no such conversion. Opening one costs more than converting a game, so they are kept.
iconv_t converter(const std::string& to, const std::string& from) {
  thread_local std::map<std::string, Handle> kept;
  const std::string key = to + ' ' + from;
  if (const auto found = kept.find(key); found != kept.end()) return found->second.get();
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return nullptr;
  return kept.emplace(key, Handle(opened, iconv_close)).first->second.get();
}

/// Converts `input` until `out` has `most` bytes, and returns what is left. At what cannot be converted it
/// calls `skip(rest)`, which returns how many bytes it took. `overrun` is a sequence that iconv refuses only
/// after it has passed it.
template <typename Skip>
std::string_view convert(iconv_t handle, std::string_view input, std::string& out, std::size_t most,
                         Skip skip, std::string_view overrun = "") {
  iconv(handle, nullptr, nullptr, nullptr, nullptr);
  std::array<char, 4096> chunk;
  for (bool flushed = false; !flushed && out.size() < most;) {
    // iconv converts far ahead of the room that it has, and no byte gives less than a quarter of one.
    const std::size_t held_back =
        input.size() - std::min(input.size(), 4 * std::min(chunk.size(), most - out.size()) + 8);
    const char* const before = input.data();
    char* from = const_cast<char*>(before);
    std::size_t left = input.size() - held_back;
    char* to = chunk.data();
    std::size_t room = std::min(chunk.size(), most - out.size());
    flushed = input.empty();
    const bool failed = iconv(handle, flushed ? nullptr : &from, &left, &to, &room) == kNowhere;
    const bool is_full = failed && (errno == E2BIG || (errno == EINVAL && held_back > 0));
    left += held_back;
    out.append(chunk.data(), to);
    if (failed && !is_full && input.substr(0, input.size() - left).ends_with(overrun)) left += overrun.size();
    input.remove_prefix(input.size() - left);
    if (is_full && to == chunk.data() && from == before) break;
    if (failed && !is_full && !input.empty() && out.size() < most) input.remove_prefix(skip(input));
  }
  return input;
}

std::string_view overrun_of([[maybe_unused]] std::string_view encoding) {
#if defined(__GLIBC__) && !defined(SGFKIT_SELF_CONTAINED)
  if (encoding == "CP949") return "\xA2\xE8";
#endif
  return "";
}

std::size_t unit_of(std::string_view encoding) {
  return encoding.starts_with("UTF-32") ? 4 : encoding.starts_with("UTF-16") ? 2 : 1;
}

std::string_view decode_up_to(std::size_t most, std::string_view bytes, const std::string& encoding,
                              std::string& utf8, std::vector<BrokenCharacter>& broken) {
  const auto replace = [&](std::string_view rest) {
    broken.push_back(
        {utf8.size(), rest.substr(0, encoding == "UTF-8" ? broken_size(rest) : unit_of(encoding))});
    utf8 += kReplacement;
    return broken.back().bytes.size();
  };
  if (encoding != "UTF-8")
    return convert(converter("UTF-8", encoding), bytes, utf8, most, replace, overrun_of(encoding));
  while (!bytes.empty() && utf8.size() < most) {  // iconv would let code points beyond Unicode through
    const std::string_view whole = bytes.substr(0, utf8_prefix(bytes.substr(0, most - utf8.size())));
    utf8 += whole;
    bytes.remove_prefix(whole.empty() ? replace(bytes) : whole.size());
  }
  return bytes;
}

}  // namespace

std::optional<std::string> resolve_encoding(std::string_view label) {
  std::string key = lower(label.substr(0, 40));
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
  if (is_one_of(key, {"utf8", "utf8bom"})) return "UTF-8";
  if (is_one_of(key, {"gb2312", "gb", "gbk", "cp936", "ms936", "euccn", "gb18030", "xgbk", "gb231280"}))
    return "GB18030";
  if (is_one_of(key, {"big5", "cp950", "ms950"})) return "CP950";
  // glibc's SHIFT_JIS turns the backslash into a yen sign.
  if (is_one_of(key, {"shiftjis", "sjis", "cp932", "ms932", "windows31j", "xsjis", "mskanji"}))
    return "CP932";
  if (is_one_of(key, {"euckr", "cp949", "ms949", "uhc", "ksc5601", "ksc56011987"})) return "CP949";
  if (is_one_of(key, {"iso88591", "latin1", "cp1252", "windows1252", "ascii", "usascii", "ansi"}))
    return "CP1252";
  if (is_one_of(key, {"cp1251", "windows1251", "win1251"})) return "CP1251";
  if (key == "eucjp") return "EUC-JP";
  if (key == "koi8r") return "KOI8-R";

  std::string name(label);
  std::ranges::transform(name, name.begin(), to_upper);
  const bool plain =
      std::ranges::all_of(name, [](char c) { return is_upper(c) || is_digit(c) || c == '-' || c == '_'; });
  if (key.empty() || !plain || converter("UTF-8", name) == nullptr) return std::nullopt;
  return name;
}

std::vector<BrokenCharacter> decode(std::string_view bytes, const std::string& encoding, std::string& utf8) {
  std::vector<BrokenCharacter> broken;
  decode_up_to(kNowhere, bytes, encoding, utf8, broken);
  return broken;
}

std::size_t source_size(std::string_view bytes, const std::string& encoding, std::size_t size) {
  std::string utf8;
  std::vector<BrokenCharacter> broken;
  return bytes.size() - decode_up_to(size, bytes, encoding, utf8, broken).size();
}

std::string encode(std::string_view utf8, const std::string& encoding) {
  std::string bytes;
  convert(converter(encoding, "UTF-8"), utf8, bytes, kNowhere, [&](std::string_view rest) {
    bytes += '?';
    return first_character(rest).size;
  });
  return bytes;
}

std::string_view detect_wide_encoding(std::string_view head) {
  using namespace std::string_view_literals;
  const auto is_plain = [](char c) { return c != 0 && !is_high(c); };
  if (head.size() < 4 || (is_plain(head[0]) && is_plain(head[1]))) return "";
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  const auto shows = [&](std::size_t at) {
    return is_plain(head[at]) && is_plain(head[at + 2]) && head[1 - at] == 0 && head[3 - at] == 0;
  };
  if (head.starts_with("\xFF\xFE") || shows(0)) return "UTF-16LE";
  return head.starts_with("\xFE\xFF") || shows(1) ? "UTF-16BE" : "";
}

std::size_t whole_wide_characters(std::string_view bytes, std::string_view encoding) {
  const std::size_t whole = bytes.size() - bytes.size() % unit_of(encoding);
  if (whole == 0 || unit_of(encoding) != 2) return whole;
  const bool half_a_pair = (bytes[whole - (encoding.ends_with("LE") ? 1 : 2)] & 0xFC) == 0xD8;
  return half_a_pair ? whole - 2 : whole;
}

}  // namespace sgfkit::text
