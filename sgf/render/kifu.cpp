
#include <fmt/format.h>
#include <algorithm>

#include "sgf/analysis/common/properties.h"
#include "sgf/record/position.h"
#include "sgf/render/html/page.h"
#include "sgf/render/messages.h"
#include "sgf/render/svg.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::size_t kNoteWidth = 64;

class Figure {
 public:
  Figure(const Record& record, int first, int last) : diagram{go::Board(record.info.size)} {
    const go::Game& game = record.game;
    std::map<int, Code> faults;
    for (const Diagnostic& each : record.findings.diagnostics()) {
      if (is_illegal_move(record, each)) faults[each.move] = each.code;
    }
    int number = 0;
    for (std::size_t step = 0; step < game.steps() && (number < last || number == 0); ++step) {
      const go::Move move = game.move(step);
      if (move.color != go::Color::None && ++number > last) break;
      if (number < first) {
        for (const go::Change& change : game.changes(step)) shown_[change.point] = change.after;
      } else if (move.color == go::Color::None) {
        notes.push_back(fmt::format("stones are set up after {}", number));
      } else {
        const auto fault = faults.find(number);
        add(move, number, fault != faults.end() ? name(fault->second) : "");
      }
    }
    std::vector<go::Placement> stones;
    stones.reserve(shown_.size());
    for (const auto& [point, color] : shown_) stones.push_back({point, color});
    diagram.board.edit(stones);
  }

  Diagram diagram;
  std::vector<std::string> notes;  ///< "45 at 39"

 private:
  void add(go::Move move, int number, std::string_view fault) {
    const go::Size size = diagram.board.size();
    std::string note;
    if (!size.contains(move.point)) {
      note = fault.empty() ? " is a pass" : "";
    } else if (shown_[move.point] == go::Color::None) {
      shown_[move.point] = move.color;
      diagram.labels[move.point] = std::to_string(number);
    } else {
      note.append(" at ").append(diagram.labels.contains(move.point) ? diagram.labels[move.point]
                                                                     : go::name(move.point, size));
    }
    if (!fault.empty()) note += fmt::format(" is illegal ({})", fault);
    if (!fault.empty() && size.contains(move.point)) diagram.unsettled.insert(move.point);
    if (!note.empty()) notes.push_back(std::to_string(number) + note);
  }

  std::map<go::Point, go::Color> shown_;
};

std::string join_known(std::vector<std::string> parts) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " · "));
}

std::string header_html(const Record& record) {
  const auto with = [](std::string_view word, const std::string& value) {
    return value.empty() ? "" : fmt::format("{}{}", word, value);
  };
  const auto stated = [&](std::string_view word, std::string_view property) {
    return with(word, property_text(record, property));
  };
  const auto player = [&](go::Color color) {
    return fmt::format("{}{}", record.player(color).empty() ? "?" : record.player(color),
                       with(" ", std::string(record.rank_text(color))));
  };
  const Info& info = record.info;
  const std::string occasion =
      join_known({stated("", "EV"),
                  stated(text::is_digit(text::peek(property_text(record, "RO"), 0)) ? "Round " : "", "RO"),
                  stated("", "DT"), stated("", "PC")});
  const std::string terms =
      join_known({with("Komi ", info.komi ? info.komi->to_string() : ""),
                  with("Handicap ", info.handicap > 0 ? std::to_string(info.handicap) : ""),
                  stated("Rules: ", "RU"), counted(record.moves, "move"),
                  info.result ? with("Result: ", info.result->to_string()) : stated("Result: ", "RE")});
  return fmt::format("<h2>{} (Black) against {} (White)</h2>\n{}{}", escape_markup(player(go::Color::Black)),
                     escape_markup(player(go::Color::White)),
                     occasion.empty() ? "" : html::paragraph(occasion), html::paragraph(terms));
}

}  // namespace

std::string draw_kifu(const Record& record, int first, int last) {
  const Figure figure(record, first, last);
  const std::string result = record.info.result ? ". " + record.info.result->to_string() : "";
  std::vector<std::string> caption{describe_players(record),
                                   fmt::format("Moves {} to {}{}", first, last, result)};
  for (const std::string& note : figure.notes) {
    const bool fits = caption.size() > 2 && caption.back().size() + 2 + note.size() <= kNoteWidth;
    (fits ? caption.back() += ", " : caption.emplace_back()) += note;
  }
  return draw_svg(figure.diagram, caption.front(), caption);
}

std::string kifu_section(const Record& record, int first, int last, int each) {
  std::string figures;
  for (int from = first, number = 1; from <= last || number == 1;
       from += std::min(each, last + 1), ++number) {
    const int to = from + std::min(each - 1, last - from);
    const Figure figure(record, from, to);
    const std::string title =
        to < from ? "No moves" : fmt::format("Figure {}: moves {} to {}", number, from, to);
    figures += fmt::format("<figure>{}<figcaption><b>{}.</b> {}</figcaption></figure>\n",
                           draw_svg(figure.diagram, title), title, fmt::join(figure.notes, ", "));
  }
  return fmt::format(R"(<section class="kifu">{}<div class="figures">{}</div></section>)"
                     "\n",
                     header_html(record), figures);
}

}  // namespace sgfkit::sgf
