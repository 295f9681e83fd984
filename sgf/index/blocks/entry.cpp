#include "sgf/index/blocks/entry.h"

#include <fmt/core.h>
#include <algorithm>

#include "libgo/packed_game.h"
#include "sgf/analysis/copies/copy_details.h"
#include "sgf/analysis/statistics/tally.h"
#include "sgf/record/nodes.h"
#include "sgf/record/properties.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kLongestStoredValue = 200;
constexpr std::size_t kLongestStoredName = 100;
constexpr unsigned kInVariation = 128;

std::string pack_loss(const Diagnostic& loss) {
  std::string out;
  append_text(name(loss.code), out);
  append_number<std::uint64_t>(loss.line, out);
  append_number<std::uint64_t>(loss.column, out);
  return out + loss.message;
}

// The short values of the root, and game information wherever it stands. Each is the size of its name, the
// size of its text, the name, a bracket, and the text as it is written.
void pack_properties(const syntax::Tree& tree, IndexEntry& entry) {
  if (tree.nodes.empty()) return;
  std::string& out = entry.texts[kPropertiesColumn];
  const std::size_t in_root = tree.values_of(0).size();
  const std::size_t on_main_line = tree.values_before(tree.main_line).size();
  for (std::size_t index = 0, first = 0; index < std::min(tree.values.size(), tree.plain_tail); ++index) {
    const syntax::Value& value = tree.values[index];
    if (mover(value.key) != go::Color::None) continue;
    const std::string_view text = tree.raw(value.span);
    if (tree.values[first].name != value.name) first = index;
    const std::string name = value.key == syntax::kLongName
                                 ? syntax::short_name(tree.name_of({&tree.values[first], 1}))
                                 : syntax::key_name(value.key);
    const PropertyType type = property_type(value.key);
    if ((index >= in_root && type.scope != PropertyScope::GameInfo) || type.value >= ValueType::Move ||
        text.size() > kLongestStoredValue || name.size() > kLongestStoredName) {
      entry.left_out.insert(name.size() > kLongestStoredName ? "*" : name);
      continue;
    }
    append_number<std::uint8_t>(name.size() | (index < on_main_line ? 0 : kInVariation), out);
    append_number<std::uint8_t>(text.size(), out);
    out.append(name).append("[").append(text);
  }
}

}  // namespace

IndexEntry::IndexEntry(const Record& record) : visit(record.frame.source->visit) {
  const Info& info = record.info;
  const auto text_of = [](const auto& value) { return value ? value->to_string() : ""; };
  texts[kFileColumn] = record.file();
  for (const auto& [column, field] : kFieldColumns) texts[column] = record.header.text(field);
  for (const auto& [column, color] :
       {std::pair{kBlackColumn, go::Color::Black}, {kWhiteColumn, go::Color::White}}) {
    if (!record.name_marks[color].empty()) texts[column] += kBeforeNameMark + record.name_marks[color];
  }
  texts[kBlackRankColumn] = text_of(record.ranks.black);
  texts[kWhiteRankColumn] = text_of(record.ranks.white);
  texts[kKomiColumn] = text_of(info.komi);
  texts[kResultColumn] = text_of(info.result);
  texts[kDateColumn] = text_of(info.date);
  texts[kLastDateColumn] = text_of(info.last_date);
  texts[kTimeColumn] = info.seconds ? std::to_string(*info.seconds) : "";
  pack_properties(record.tree, *this);
  has_variations = record.tree.main_line < record.tree.nodes.size();

  const Diagnostic* const loss = record.left_out();
  if (loss != nullptr) texts[kLossColumn] = pack_loss(*loss);

  const Severity severity = worst(record.findings.diagnostics());
  numbers[kGameNumber] = static_cast<std::uint32_t>(record.frame.number);
  for (const auto& [flag, holds] : {std::pair{kIsPlayable, record.playable},
                                    {kIsLast, record.frame.is_last},
                                    {kHasInferredRules, info.rules_source == RulesSource::Inferred},
                                    {kHasWarning, severity == Severity::Warning},
                                    {kHasError, severity == Severity::Error},
                                    {kHasLoss, loss != nullptr}})
    numbers[kFlags] |= holds ? unsigned{flag} : 0U;
  if (!record.playable) return;

  texts[kSizeColumn] = fmt::format("{}x{}", info.size.width, info.size.height);
  texts[kRulesColumn] = go::to_string(info.rules);
  texts[kHandicapColumn] = record.handicap() ? std::to_string(info.handicap) : "";
  texts[kCopyDetailsColumn] = CopyDetails(record).pack();
  const GameFacts facts(record);
  for (const auto& [column, value] : {std::pair{kMoveCount, facts.moves},
                                      {kBlackCaptureCount, facts.captures.black},
                                      {kWhiteCaptureCount, facts.captures.white},
                                      {kKoFightCount, facts.ko_fights}})
    numbers[column] = static_cast<std::uint32_t>(value);
  packed_game = go::PackedGame::encode(record.game);
}

Diagnostic unpack_loss(std::string_view bytes) {
  ByteReader in(bytes);
  const std::span<const CodeInfo> all = codes();
  const auto code = std::ranges::find(all, in.text(), &CodeInfo::name);
  if (code == all.end()) throw DamageError("an error has no known code");
  Diagnostic loss{code->code, code->code == Code::OtherGame ? Severity::Warning : Severity::Error};
  loss.line = static_cast<std::size_t>(in.number<std::uint64_t>());
  loss.column = static_cast<std::size_t>(in.number<std::uint64_t>());
  loss.message = in.rest();
  return loss;
}

void unpack_properties(std::string_view bytes, syntax::Tree& tree) {
  tree.text = bytes;
  tree.nodes.clear();
  tree.values.clear();
  tree.nodes.push_back({});
  tree.main_line = 1;
  tree.plain_tail = 0;
  const auto offset = [&](const char* at) { return static_cast<syntax::Offset>(at - bytes.data()); };
  for (ByteReader in(bytes); !in.empty();) {
    const unsigned name_size = in.number<std::uint8_t>();
    const unsigned text_size = in.number<std::uint8_t>();
    const std::string_view name = in.bytes(name_size % kInVariation);
    const std::string_view text = in.bytes(1 + text_size).substr(1);
    if (name_size >= kInVariation && tree.nodes.size() == 1)
      tree.nodes.push_back({0, static_cast<std::uint32_t>(tree.values.size()), 0});
    tree.values.push_back(
        {syntax::key(name), offset(name.data()), {offset(text.data()), offset(text.data()) + text_size}});
  }
}

}  // namespace sgfkit::sgf
