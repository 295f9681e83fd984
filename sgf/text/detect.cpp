#include "sgf/text/detect.h"

#include <vector>

#include "sgf/text/convert.h"
#include "sgf/text/likelihood.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::text {
namespace {

constexpr std::size_t kSampleBytes = 600;
constexpr double kWorthOfALabel =
    12;  // nearly any bytes decode as GBK or Latin-1, so a label can be outweighed
constexpr double kWorthOfTheDefault = 4;  // programs write ISO-8859-1 without looking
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

// The logarithm of the odds that a text is UTF-8, whole or damaged. Other encodings form one of its sequences
// of two bytes every fifth time, and a longer one every thirtieth; no character of theirs holds a question
// mark.
double evidence_of_utf8(std::string_view bytes) {
  double evidence = 0;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    const std::string_view taken = bytes.substr(0, character.valid ? character.size : broken_size(bytes));
    bytes.remove_prefix(taken.size());
    const bool goes_on = std::ranges::count_if(taken, is_high) > 1;
    if (character.valid) {
      evidence += taken.size() == 1 ? 0 : taken.size() == 2 ? 1.6 : 3.4;
    } else if (contains(taken, "?")) {
      evidence += goes_on ? 3.4 : 0;
    } else {
      evidence -= goes_on && !is_high(peek(bytes, 0)) ? 1 : 3;  // a field of fixed length may cut one off
    }
  }
  return evidence;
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
  std::vector<std::pair<double, std::string>> ranked;
  for (const std::string& encoding : guessable) {
    const double bonus = encoding != declared   ? 0
                         : encoding == "CP1252" ? kWorthOfTheDefault
                                                : kWorthOfALabel;
    ranked.emplace_back(log_likelihood(runs, encoding) + bonus, encoding);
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

Detection detect_encoding(std::string_view bytes, std::string_view label) {
  if (is_utf8(bytes) || is_plainly_utf8(bytes)) return {};

  const Detection legacy = detect_legacy_encoding(bytes, label);
  const double odds = evidence_of_utf8(bytes) + (resolve_encoding(label) == "UTF-8" ? kTossUp : 0);
  if (odds <= 0 || (legacy.basis == Detection::Basis::Declared && legacy.encoding != "CP1252")) return legacy;
  return {"UTF-8", Detection::Basis::Guessed, odds < kTossUp ? legacy.encoding : ""};
}

}  // namespace sgfkit::text
