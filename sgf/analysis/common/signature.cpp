#include "sgf/analysis/common/signature.h"

#include <fmt/core.h>

#include "sgf/analysis/common/bytes.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kChecksumDigits = 16;

}  // namespace

std::string sign(std::string table) {
  return table.insert(table.rfind(kSignature) + kSignature.size(),
                      fmt::format("{:016x}", stable_hash(table)));
}

bool is_own_output(std::string_view bytes) {
  if (bytes.starts_with(kPageStart)) return true;
  if (bytes.starts_with("<!DOCTYPE html>") && text::contains(bytes, kPublishedGames)) return true;
  if (bytes.starts_with("<svg ")) return bytes.substr(0, bytes.find('>')).ends_with(kPictureAttributes);
  const std::size_t signature = bytes.rfind(kSignature);
  return signature != text::kNowhere &&
         sign(std::string(bytes).erase(signature + kSignature.size(), kChecksumDigits)) == bytes;
}

}  // namespace sgfkit::sgf
