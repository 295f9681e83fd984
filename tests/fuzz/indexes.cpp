#include "tests/fuzz/indexes.h"

#include "libgo/random.h"
#include "sgf/analysis/copies/fingerprint.h"
#include "sgf/index/blocks/block_reader.h"
#include "sgf/render/games.h"
#include "tests/support/records.h"

namespace sgfkit::testing {
namespace {

std::uint64_t no_checksum(std::string_view /*bytes*/) { return 0; }

class Describer {
 public:
  explicit Describer(std::vector<std::string> properties) : properties_(std::move(properties)) {}

  void add(const sgf::Record& record) {
    append_row(info_row(record, {}, properties_), sgf::Format::Json, text);
    text += name(worst(record.findings.diagnostics()));
    if (record.read_failure() != nullptr)
      text += format_diagnostic(record.file(), *record.read_failure(), {});
    if (record.playable)
      text += sgf::Fingerprint(record, {}).CopyDetails::pack() + std::to_string(record.game.board().hash());
  }

  std::string text;

 private:
  std::vector<std::string> properties_;
};

std::string describe_index(std::string_view index, const std::vector<std::string>& properties) {
  sgf::Searcher searcher(
      sgf::Query::of_pattern(
          {{2, 1}, {go::Pattern::allow(go::Color::Black), go::Pattern::allow(go::Color::White)}, 0}, {}),
      true);
  const sgf::IndexNeeds use{.steps = sgf::IndexNeeds::kAllSteps,
                            .properties = properties,
                            .has_copy_details = true,
                            .searcher = &searcher};
  Describer describer(properties);
  sgf::Record record;
  const sgf::ReadAt read = [&](std::uint64_t offset, std::span<char> into) {
    if (index.copy(into.data(), into.size(), offset) != into.size()) throw sgf::DamageError("it is cut off");
  };
  for (const sgf::IndexContents::Block& place :
       sgf::IndexContents::read(read, index.size(), no_checksum).blocks) {
    sgf::IndexBlock block(read, place, no_checksum);
    read_block(block, use, record, [&](const sgf::Record& game) { describer.add(game); });
  }
  return describer.text;
}

}  // namespace

std::string fuzz_index(std::string_view bytes) {
  const Records records(bytes);
  std::string index;
  sgf::IndexWriter writer([&](std::string_view more) { index += more; }, no_checksum);
  for (std::size_t game = 0; game < records.size(); ++game) writer.add(sgf::IndexEntry(records[game]));
  writer.finish();
  std::vector<std::string> properties{"PB", "KM", "GN", "C", "XO", "PC"};
  std::erase_if(properties, [&](const std::string& name) {
    return writer.contents.left_out.contains(name) || writer.contents.left_out.contains("*");
  });
  Describer direct(properties);
  for (std::size_t game = 0; game < records.size(); ++game) direct.add(records[game]);
  if (describe_index(index, properties) != direct.text) return "the index gives other rows";

  // Nearly all of a small index is footprints, any of which is as good as another.
  go::Random random(sgf::stable_hash(bytes));
  const std::size_t packed_games = 200 + 3 * bytes.size() / 5;
  const std::size_t others = index.size() - std::min(index.size(), go::GamesByPoint::kBytes);
  for (int trial = 0; trial < 4; ++trial) {
    std::string damaged = index;
    const std::size_t place = random.below(others + packed_games);
    damaged[(place < others ? place : damaged.size() - 1 - (place - others) % damaged.size())] =
        static_cast<char>(random.below(2) == 0 ? random.below(256) : '0' + random.below(10));
    try {
      describe_index(damaged, properties);
    } catch (const sgf::DamageError&) {  // NOLINT(bugprone-empty-catch): any other end is the fault
    }
  }
  return "";
}

}  // namespace sgfkit::testing
