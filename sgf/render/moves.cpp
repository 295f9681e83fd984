#include "sgf/render/moves.h"

#include <fmt/format.h>
#include <cmath>

#include "sgf/analysis/common/properties.h"
#include "sgf/analysis/moves/move_facts.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/properties.h"
#include "sgf/record/rewrite.h"
#include "sgf/render/games.h"

namespace sgfkit::sgf {
namespace {

// "597.5", not "597.500".
Datum seconds_datum(std::optional<double> seconds) {
  Datum datum(seconds.value_or(std::nan("")), 3);
  while (datum.text.ends_with('0')) datum.text.pop_back();
  if (datum.text.ends_with('.')) datum.text.pop_back();
  return datum;
}

bool is_called(const Cell& cell, std::string_view name) {
  return std::ranges::equal(cell.column.name, name, {}, [](char c) { return c == '.' ? '_' : c; });
}

// Such as BM or N, and a private property that the root lacks.
bool belongs_to_moves(const Record& record, const std::string& name) {
  if (!is_property_name(name) || record.tree.nodes.empty()) return false;
  const PropertyType type = property_type(syntax::key(name));
  if (type.value == ValueType::Unknown)
    return property_text(record.tree, 0, name).empty() &&
           property_text(record.tree, info_node(record.tree), name).empty();
  return type.scope != PropertyScope::Root && type.scope != PropertyScope::GameInfo;
}

/// There are hundreds of times as many moves as games, so one row is filled again and again.
class MoveRow {
 public:
  MoveRow(const Record& record, const Aliases& aliases, const Evaluations& evaluations,
          const MoveLayout& layout, Format format)
      : tree_(record.tree),
        size_(record.info.size),
        evaluations_(evaluations),
        layout_(layout),
        format_(format) {
    row_ = {{{"file"}, record.file()}, {{"game"}, record.frame.number}};
    fill({});
    std::vector<std::string> properties = layout.headers;
    std::erase_if(properties, [](const std::string& name) { return !is_property_name(name); });
    const Row info = layout.headers.empty() ? Row() : info_row(record, aliases, properties);
    for (const std::string& name : layout.headers) {
      const Datum value =
          std::ranges::find_if(info, [&](const Cell& cell) { return is_called(cell, name); })->value;
      if (belongs_to_moves(record, name)) own_columns_.push_back(row_.size());
      row_.push_back({{name, name, Align::Left, 16}, value});
    }
    row_.push_back({{"", "File"}, label(GameName(record))});
  }

  const Row& row() const { return row_; }

  void fill(const MoveFacts& facts) {
    const go::Move move = facts.move;
    const bool has_stone = size_.contains(move.point);
    const auto line = [&](int value) { return has_stone ? std::optional(value) : std::nullopt; };
    next_ = 2;
    put("move", "Move", 4, facts.number);
    put("color", "", 0, to_sgf(move.color));
    put("point", "", 0, to_sgf(move.point));
    put("", "Point", 6,
        format_ != Format::Text ? ""
                                : fmt::format("{} {}", to_sgf(move.color),
                                              facts.error == Code::BadMove  ? "?"
                                              : has_stone || move.is_pass() ? go::name(move.point, size_)
                                                                            : "off"));
    put("x", "", 0, line(move.point.x));
    put("y", "", 0, line(move.point.y));
    put("pass", "", 0, facts.error == Code::BadMove ? std::nullopt : std::optional(move.is_pass()));
    put("captured", "Took", 4, facts.captured);
    put("liberties", "Libs", 4, facts.liberties);
    put("atari", "", 0, facts.gives_atari);
    put("ko", "", 0, facts.takes_ko);
    put("error", "", 0, facts.error ? name(*facts.error) : "");
    put("", "Note", 5, facts.error ? "error" : facts.takes_ko ? "ko" : facts.gives_atari ? "atari" : "");
    put("time_left", "Clock", 8, seconds_datum(facts.clock.time_left));
    put("periods", "", 0, facts.clock.periods);
    put("seconds", "Spent", 7, seconds_datum(facts.seconds));
    if (layout_.with_evaluations) fill_evaluation(facts);
    if (layout_.with_variations)
      put("variation", "Variation", 9, fmt::format("{}", fmt::join(facts.branches, ".")));
    put("comment", "", 0, facts.comment);
    for (const std::size_t column : own_columns_)
      row_[column].value = facts.node ? property_text(tree_, *facts.node, row_[column].column.name) : "";
  }

 private:
  void fill_evaluation(const MoveFacts& facts) {
    const auto number = static_cast<std::size_t>(facts.number);
    const bool is_known = facts.branches.empty() && is_judged(evaluations_, number);
    put("win_rate", "Black", 6, {is_known ? evaluations_[number].win_rate : std::nan(""), 4});
    put("score", "Lead", 7, is_known ? std::optional(evaluations_[number].lead) : std::nullopt);
    put("points_lost", "Lost", 6,
        is_known ? std::optional(points_lost(evaluations_, number, facts.move.color)) : std::nullopt);
  }

  void put(const char* name, const char* heading, std::size_t width, Datum value) {
    if (next_ == row_.size()) row_.push_back({{name, heading, Align::Right, width}, {}});
    row_[next_++].value = std::move(value);
  }

  const syntax::Tree& tree_;
  go::Size size_;
  const Evaluations& evaluations_;
  const MoveLayout& layout_;
  Format format_;
  Row row_;
  std::vector<std::size_t> own_columns_;  // for the properties of each move's node
  std::size_t next_ = 0;
};

}  // namespace

bool is_header_column(const std::string& name) {
  const auto is_it = [&](const Cell& cell) { return is_called(cell, name); };
  return is_property_name(name) || (!name.empty() && name != "file" && name != "game" &&
                                    std::ranges::any_of(info_row(blank_record(), {}), is_it));
}

void append_moves_header(const MoveLayout& layout, Sink& out) {
  out.add_header(MoveRow(blank_record(), {}, {}, layout, out.format()).row());
}

void append_moves(const Record& record, const Aliases& aliases, const Evaluations& evaluations,
                  const MoveLayout& layout, Sink& out) {
  MoveRow row(record, aliases, evaluations, layout, out.format());
  for_each_move(record, layout.with_variations, [&](const MoveFacts& facts) {
    row.fill(facts);
    out.add_row(row.row());
  });
}

}  // namespace sgfkit::sgf
