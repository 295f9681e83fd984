#include "sgf/analysis/copies/copy_details.h"

#include <algorithm>

#include "libgo/random.h"
#include "sgf/analysis/common/bytes.h"
#include "sgf/analysis/common/indexed_facts.h"
#include "sgf/analysis/common/written_count.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/nodes.h"
#include "sgf/record/properties.h"
#include "sgf/record/rewrite.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

// A node's hash stands for the whole way to it, in any orientation.
std::vector<std::uint64_t> hash_study(const Record& record) {
  const syntax::Tree& tree = record.tree;
  if (tree.main_line == tree.nodes.size() && tree.plain_tail <= tree.values_of(0).size()) return {};
  const go::Size size = record.info.size;
  std::vector<std::pair<std::uint64_t, go::Point>> ways;
  std::vector<std::uint64_t> study;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    auto [way, last] = node == 0 ? std::pair(std::uint64_t{0}, go::kPass) : ways[tree.nodes[node].parent];
    for (const syntax::Value& value : tree.values_of(node)) {
      const std::string_view raw = text::trim(tree.raw(value.span));
      const go::Point point = parse_point(raw).value_or(go::kPass);
      if (mover(value.key) != go::Color::None && size.contains(point)) {
        way = go::Random(way + move_token({mover(value.key), point}, last == go::kPass ? point : last, size))
                  .next();
        last = point;
      } else if (node >= tree.main_line && is_setup(value.key)) {
        way = go::Random(way + value.key + stable_hash(raw)).next();
      } else if (node > 0 && value.key == syntax::key("C") && !raw.empty()) {
        study.push_back(stable_hash(syntax::simple_text(raw)));
      } else if (const ExclusiveGroup kind = property_type(value.key).group;
                 kind == ExclusiveGroup::Marks || kind == ExclusiveGroup::Labels) {
        if (point != last) study.push_back(go::Random(way + value.key).next());  // servers mark the last move
      }
    }
    if (node >= tree.main_line) study.push_back(way);
    ways.emplace_back(way, last);
  }
  return study;
}

}  // namespace

std::uint64_t move_token(go::Move move, go::Point previous, go::Size size) {
  const int x = std::min<int>(move.point.x, size.width - 1 - move.point.x);
  const int y = std::min<int>(move.point.y, size.height - 1 - move.point.y);
  const int distance = std::abs(move.point.x - previous.x) + std::abs(move.point.y - previous.y);
  const int place = (std::min(x, y) * 32 + std::max(x, y)) * 128 + distance;
  return static_cast<std::uint64_t>(place) * 4 + static_cast<std::uint64_t>(move.color);
}

bool has_lost_characters(std::string_view value) {
  return text::contains_any(value, {text::kReplacement, "???"});
}

CopyDetails::CopyDetails(const Record& record) {
  if (record.indexed != nullptr) {
    *this = unpack(record.indexed->copy_details);
    return;
  }
  text_size = record.tree.text.size();
  study = hash_study(record);
  for (const syntax::Problem& problem : record.tree.problems) {
    if (problem.kind == syntax::Problem::Kind::Diagram)
      study.push_back(stable_hash(record.tree.raw(problem.span)));
  }
  bool has_stones = false;
  for (std::size_t step = 0; step < record.game.steps() && !has_stones; ++step)
    has_stones = record.info.size.contains(record.game.move(step).point);
  const syntax::Tree& tree = record.tree;
  for (const syntax::Value& value : tree.values_of(info_node(tree))) {
    const std::string_view raw = text::trim(tree.raw(value.span));
    if (value.key == syntax::key("C") && !raw.empty() && info_node(tree) == 0) headers += "C ";
    if (property_type(value.key).scope != PropertyScope::GameInfo || raw.empty()) continue;
    headers.append({static_cast<char>(value.key >> 8U), static_cast<char>(value.key & 0xFFU), ' '});
    is_garbled |= has_lost_characters(raw);
  }
  has_errors = worst(record.findings.diagnostics()) == Severity::Error;
  is_garbled |= record.encoding_in_doubt;
  white_starts = !has_stones && record.to_move == go::Color::White;
  // What a problem asks is in its first comment.
  if (const syntax::Value* task = !has_stones ? record.header.find(syntax::key("C")) : nullptr)
    study.push_back(stable_hash(syntax::simple_text(tree.raw(task->span))));
  // A board that is set up to be counted has its prisoners.
  if (!has_stones && !written_prisoners(record).empty())
    study.push_back(stable_hash(written_prisoners(record)));
}

std::string CopyDetails::pack() const {
  std::string out;
  append_number<std::uint32_t>(text_size, out);
  append_number<std::uint8_t>((has_errors ? 1U : 0U) | (is_garbled ? 2U : 0U) | (white_starts ? 4U : 0U),
                              out);
  append_text(headers, out);
  for (const std::uint64_t hash : study) append_number<std::uint64_t>(hash, out);
  return out;
}

CopyDetails CopyDetails::unpack(std::string_view bytes) {
  ByteReader in(bytes);
  CopyDetails copy_details;
  copy_details.text_size = in.number<std::uint32_t>();
  const unsigned flags = in.number<std::uint8_t>();
  copy_details.has_errors = (flags & 1U) != 0;
  copy_details.is_garbled = (flags & 2U) != 0;
  copy_details.white_starts = (flags & 4U) != 0;
  copy_details.headers = in.text();
  while (!in.empty()) copy_details.study.push_back(in.number<std::uint64_t>());
  return copy_details;
}

}  // namespace sgfkit::sgf
