#include "sgf/text/detect.h"

#include <array>
#include <cmath>
#include <vector>

#include "sgf/text/convert.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text {
namespace {

constexpr std::size_t kSampleBytes = 600;
constexpr double kWorthOfALabel =
    12;  // nearly any bytes decode as GBK or Latin-1, so a label can be outweighed
constexpr double kWorthOfTheDefault = 4;  // programs write ISO-8859-1 without looking
constexpr std::size_t kSampleValues = 20;
constexpr double kCostOfABracket = 20;
constexpr double kTossUp = 2.5;
constexpr double kPlainlyUtf8 = 6;

// The first runs of bytes outside ASCII, each with its neighbours, which may be trail bytes or letters.
std::string sample(std::string_view bytes) {
  std::string runs;
  const auto is_plain = [](char c) { return !is_high(c); };
  for (std::size_t at = skip(bytes, 0, is_plain); at < bytes.size() && runs.size() < kSampleBytes;) {
    std::size_t end = at;
    while (end < bytes.size() && end - at < kSampleBytes &&
           (is_high(bytes[end]) || is_high(peek(bytes, end + 1))))
      ++end;
    const std::size_t first = at - std::min<std::size_t>(at, 1);
    runs.append(bytes.substr(first, end + 2 - first)) += ' ';
    at = skip(bytes, end, is_plain);
  }
  return runs;
}

// Of the characters that take two bytes, those that names are written with.
bool is_usual_letter(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 13> kRanges{{{0xA0, 0x17F},
                                                                   {0x1A0, 0x1A1},
                                                                   {0x1AF, 0x1B0},
                                                                   {0x1CD, 0x1DC},
                                                                   {0x218, 0x21B},
                                                                   {0x2BB, 0x2BC},
                                                                   {0x300, 0x30C},
                                                                   {0x386, 0x3CE},
                                                                   {0x400, 0x45F},
                                                                   {0x490, 0x491},
                                                                   {0x531, 0x587},
                                                                   {0x5D0, 0x5EA},
                                                                   {0x620, 0x6CC}}};
  return std::ranges::any_of(kRanges,
                             [&](const auto& range) { return code >= range.first && code <= range.second; });
}

// The logarithm of the odds that a text is UTF-8, whole or damaged, or any value from `enough` on. Other
// encodings form one of its sequences of two bytes every fifth time, and a longer one every thirtieth; no
// character of theirs holds a question mark.
double evidence_of_utf8(std::string_view bytes, double enough = HUGE_VAL) {
  double evidence = 0;
  const auto is_plain = [](char c) { return !is_high(c); };
  for (bytes.remove_prefix(skip(bytes, 0, is_plain)); !bytes.empty() && evidence < enough;
       bytes.remove_prefix(skip(bytes, 0, is_plain))) {
    const Character character = first_character(bytes);
    const std::string_view taken = bytes.substr(0, character.valid ? character.size : broken_size(bytes));
    bytes.remove_prefix(taken.size());
    const bool goes_on = std::ranges::count_if(taken, is_high) > 1;
    if (character.valid) {
      evidence += taken.size() > 2 ? 3.4 : is_usual_letter(character.code) ? 1.6 : -2;
    } else if (contains(taken, "?")) {
      evidence += goes_on ? 3.4 : 0;
    } else {
      evidence -= goes_on && !is_high(peek(bytes, 0)) ? 1 : 3;  // a field of fixed length may cut one off
    }
  }
  return evidence;
}

// The runs of bytes outside ASCII that end where a value plainly does, each with its bracket.
std::vector<std::string_view> value_ends(std::string_view bytes) {
  std::vector<std::string_view> runs;
  for (std::size_t at = bytes.find(']', 1); at != kNowhere && runs.size() < kSampleValues;
       at = bytes.find(']', at + 1)) {
    if (!is_high(bytes[at - 1])) continue;
    const std::size_t next =
        skip(bytes, at + 1, [](char c) { return is_space(c) || c == ';' || c == '(' || c == ')'; });
    const std::size_t name_end = skip(bytes, next, is_upper);
    if (next < bytes.size() && (name_end == next || peek(bytes, name_end) != '[')) continue;
    // No trail byte is as low as a digit.
    std::size_t first = at;
    while (first > 0 && at - first < kSampleBytes && (is_high(bytes[first - 1]) || bytes[first - 1] >= '0'))
      --first;
    if (at - first < kSampleBytes) runs.push_back(bytes.substr(first, at + 1 - first));
  }
  return runs;
}

bool swallows_bracket(std::string_view run, const std::string& encoding) {
  std::string text;
  decode(run, encoding, text);
  return !text.ends_with(']');
}

// A label for UTF-16 or EBCDIC cannot be right if it could be read.
bool keeps_ascii(const std::string& encoding) {
  constexpr std::string_view kSyntax = "(;AB[az]\\+~)";
  std::string decoded;
  decode(kSyntax, encoding, decoded);
  return decoded == kSyntax;
}

Detection detect_legacy_encoding(std::string_view bytes, std::string_view label) {
  const std::string declared = resolve_encoding(label).value_or("UTF-8");
  const std::span<const std::string> guessable = guessable_encodings();
  if (declared != "UTF-8" && std::ranges::find(guessable, declared) == guessable.end() &&
      keeps_ascii(declared)) {
    if (std::string text; decode(bytes, declared, text).empty())
      return {declared, Detection::Basis::Declared};
  }

  const std::string runs = sample(bytes);
  const std::vector<std::string_view> ends = value_ends(bytes);
  std::vector<std::pair<double, std::string>> ranked;
  for (const std::string& encoding : guessable) {
    const double bonus = encoding != declared   ? 0
                         : encoding == "CP1252" ? kWorthOfTheDefault
                                                : kWorthOfALabel;
    const auto swallowed =
        std::ranges::count_if(ends, [&](std::string_view run) { return swallows_bracket(run, encoding); });
    ranked.emplace_back(
        log_likelihood(runs, encoding) + bonus - kCostOfABracket * static_cast<double>(swallowed), encoding);
  }
  std::ranges::sort(ranked, std::greater());
  if (ranked[0].second == declared) return {declared, Detection::Basis::Declared};
  return {ranked[0].second, Detection::Basis::Guessed,
          ranked[0].first - ranked[1].first < kTossUp ? ranked[1].second : ""};
}

}  // namespace

bool is_plainly_utf8(std::string_view bytes) {
  return bytes.starts_with(kByteOrderMark) || evidence_of_utf8(bytes) >= kPlainlyUtf8;
}

bool is_iso_2022_jp(std::string_view ascii) {
  return contains_any(ascii.substr(std::min(ascii.find('\x1B'), ascii.size())), {"\x1B$B", "\x1B$@"});
}

Detection detect_encoding(std::string_view bytes, std::string_view label) {
  if (is_ascii(bytes) && is_iso_2022_jp(bytes))
    return {std::string(kIso2022Jp),
            resolve_encoding(label) == kIso2022Jp ? Detection::Basis::Declared : Detection::Basis::Guessed};
  if (is_utf8(bytes)) {
    // A name or two in GBK can be valid UTF-8 by chance, of letters that nobody writes.
    if (evidence_of_utf8(bytes, kPlainlyUtf8) >= 0 || resolve_encoding(label) == "UTF-8" ||
        is_plainly_utf8(bytes))
      return {};
    Detection legacy = detect_legacy_encoding(bytes, label);
    return legacy.basis == Detection::Basis::Declared ? legacy
                                                      : Detection{legacy.encoding, legacy.basis, "UTF-8"};
  }
  if (is_plainly_utf8(bytes)) return {};

  Detection legacy = detect_legacy_encoding(bytes, label);
  const double odds = evidence_of_utf8(bytes) + (resolve_encoding(label) == "UTF-8" ? kTossUp : 0);
  if (odds <= 0 || (legacy.basis == Detection::Basis::Declared && legacy.encoding != "CP1252")) return legacy;
  return {"UTF-8", Detection::Basis::Guessed, odds < kTossUp ? legacy.encoding : ""};
}

}  // namespace sgfkit::text
