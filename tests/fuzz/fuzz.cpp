// One libFuzzer target for each value of FUZZ_TARGET.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "sgf/import/import.h"
#include "sgf/syntax/parser.h"
#include "sgf/text/convert.h"
#include "sgf/text/detect.h"
#include "sgf/text/likelihood.h"
#include "sgf/text/utf8.h"
#include "tests/support/invariants.h"

namespace sgfkit::testing {
namespace {

std::string fuzz_decoders(std::string_view bytes) {
  std::vector<std::string> encodings{text::detect_encoding(bytes, bytes.substr(0, bytes.find(' '))).encoding,
                                     "UTF-16LE", "UTF-32BE"};
  encodings.insert(encodings.end(), text::guessable_encodings().begin(), text::guessable_encodings().end());
  for (const std::string& encoding : encodings) {
    std::string decoded;
    text::decode(bytes, encoding, decoded);
    if (!text::is_utf8(decoded)) return encoding + " gives no UTF-8";
  }
  return "";
}

std::string fuzz_importer(foreign::Format format, std::string_view bytes) {
  std::string decoded;
  text::decode(bytes, "UTF-8", decoded);
  const std::string sgf = foreign::convert(format, decoded).sgf;
  syntax::Tree tree;
  syntax::parse(sgf, {}, tree);
  if (tree.nodes.empty() || !tree.problems.empty() || !text::is_utf8(sgf))
    return "the importer wrote bad SGF: " + sgf;
  return check_invariants(sgf);
}

std::string fuzz(std::string_view target, std::string_view bytes) {
  if (target == "parser") return check_invariants(bytes);
  if (target == "decoders") return fuzz_decoders(bytes);
  return fuzz_importer(target == "gib"   ? foreign::Format::Gib
                       : target == "ngf" ? foreign::Format::Ngf
                                         : foreign::Format::Ugf,
                       bytes);
}

}  // namespace
}  // namespace sgfkit::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string broken = sgfkit::testing::fuzz(FUZZ_TARGET, {reinterpret_cast<const char*>(data), size});
  if (broken.empty()) return 0;
  std::cerr << broken << '\n';
  std::abort();
}
