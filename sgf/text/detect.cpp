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

// UTF-8 with a character cut in half, or a name pasted in from elsewhere. Other encodings seldom form long
// sequences by chance.
bool is_nearly_utf8(std::string_view bytes) {
  std::size_t credit = bytes.starts_with(kByteOrderMark) ? bytes.size() : 0;
  std::size_t strays = 0;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    credit += character.size == 3 ? 3 : character.size == 2 && character.code < 0x180 ? 2 : 0;
    strays += character.valid ? 0 : 1;
    bytes.remove_prefix(character.size);
  }
  return credit >= 3 * strays + 1;
}

// A label for UTF-16 or EBCDIC cannot be right if it could be read.
bool keeps_ascii(const std::string& encoding) {
  constexpr std::string_view kSyntax = "(;AB[az]\\+~)";
  std::string decoded;
  decode(kSyntax, encoding, decoded);
  return decoded == kSyntax;
}

}  // namespace

Detection detect_encoding(std::string_view bytes, std::string_view label) {
  if (is_utf8(bytes)) return {};
  if (is_nearly_utf8(bytes)) return {"UTF-8", Detection::Basis::Guessed};
  const std::string declared = resolve_encoding(label).value_or("UTF-8");
  const std::span<const std::string> guessable = guessable_encodings();
  if (declared != "UTF-8" && std::ranges::find(guessable, declared) == guessable.end() &&
      keeps_ascii(declared)) {
    if (std::string text; decode(bytes, declared, text) == 0) return {declared, Detection::Basis::Declared};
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

}  // namespace sgfkit::text
