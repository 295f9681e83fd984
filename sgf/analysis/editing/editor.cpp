#include "sgf/analysis/editing/editor.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>
#include <memory>

#include "sgf/analysis/common/properties.h"
#include "sgf/analysis/common/written_count.h"
#include "sgf/analysis/editing/editor_steps.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/nodes.h"
#include "sgf/record/numbers.h"
#include "sgf/record/properties.h"
#include "sgf/record/rewrite.h"
#include "sgf/text/convert.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

using Refusal = Edited::Refusal;

class Editor {
 public:
  Editor(const Record& record, const EditOptions& options, Edited& edited)
      : record_(record), tree_(record.tree), options_(options), edited_(edited) {
    removed.all = options.forgets;
  }

  // With `spells_out`, komi and result are written as they are read, where they are not changed anyway.
  std::vector<Edit> run(bool spells_out) {
    const std::map<std::string, std::string> wanted = wanted_properties();
    for (const auto& [name, text] : wanted) set(name, text);
    substitute_all(wanted);
    for (const Field field : {Field::Komi, Field::Result}) {
      const std::string name(property_name(field));
      const std::optional<std::string> text =
          spells_out && !removed.names.contains(name) ? spell_out(field, record_) : std::nullopt;
      if (!text) continue;
      edited_.changes.push_back({name, property_text(record_, name), *text});
      write(name, *text);
    }
    const go::Symmetry symmetry = options_.turns ? standard_orientation(record_) : go::Symmetry();
    const std::size_t before_moves = edited_.changes.size();
    change_moves(symmetry);
    if (edited_.changes.size() > before_moves && read_written_count(record_)) {
      std::ranges::move(remove_count(record_), std::back_inserter(edits_));
      edited_.changes.push_back({"XF", "the count of the old moves", ""});
    }
    if (symmetry.flips_x || symmetry.flips_y || symmetry.transposes) turn(symmetry);
    mind_diagrams();
    mind_encoding();
    return std::move(edits_);
  }

  RemovedValues removed;  ///< What the changes leave in XO.

 private:
  void refuse(Refusal refusal, std::string subject = "") {
    edited_.refusal = refusal;
    edited_.subject = std::move(subject);
  }

  std::map<std::string, std::string> wanted_properties() const {
    std::map<std::string, std::string> wanted;
    for (const go::Color color : go::kPlayers) {
      const std::string_view name =
          options_.aliases != nullptr ? options_.aliases->player(record_, color) : "";
      if (!name.empty() && name != record_.player(color))
        wanted[color == go::Color::Black ? "PB" : "PW"] = name;
    }
    for (const auto& [name, text] : options_.properties) wanted[name] = text;
    // Where one value holds both a name and a rank, a change to either leaves the other.
    for (const auto& [color, name, rank] :
         {std::tuple{go::Color::Black, "PB", "BR"}, {go::Color::White, "PW", "WR"}}) {
      if (record_.rank_text(color).empty() || !property_text(record_, rank).empty()) continue;
      if (wanted.contains(rank)) wanted.try_emplace(name, record_.player(color));
      if (wanted.contains(name)) wanted.try_emplace(rank, record_.rank_text(color));
    }
    return wanted;
  }

  void note_change(std::string_view name, std::string before, std::string after) {
    constexpr std::size_t kMostTextsSought = 100;
    if (!before.empty() && removed.texts.size() < kMostTextsSought) removed.texts.push_back(before);
    if (name == "PB" || name == "PW") {
      const std::string_view player = record_.player(name == "PB" ? go::Color::Black : go::Color::White);
      if (player.size() > 2 && player != after && removed.players.size() < kMostTextsSought)
        removed.players.emplace_back(player);
    }
    removed.names.emplace(name);
    edited_.changes.push_back({std::string(name), std::move(before), std::move(after)});
  }

  // What a user replaces is not kept.
  void write(std::string_view name, std::string_view text) {
    for (Edit& each : set_property(record_, name, text))
      edits_.push_back({each.span, std::move(each.replacement)});
  }

  // A number that a user gives is in points.
  std::string written_form(const std::string& name, const std::string& text) const {
    const std::optional<go::Amount> komi = name == "KM" ? go::Amount::parse(text) : std::nullopt;
    const bool stands = property_text(record_, name) == text &&
                        go::Amount::parse(record_.header.text(Field::Komi)) == komi && !record_.komi_in_doubt;
    return !komi || stands || komi_text(*komi, record_) == komi->to_string() ? text
                                                                             : komi_text(*komi, record_);
  }

  void set(const std::string& name, const std::string& given) {
    const std::string text = written_form(name, given);
    removed.names.insert(name);
    write(name, text);
    const auto all = find_property(record_, name, text.empty());
    const bool has_old = !text.empty() && !all.empty() && has_name(tree_, all.front().front(), name);
    for (const std::span<const syntax::Value> gone : std::span(all).subspan(has_old ? 1 : 0))
      note_change(syntax::short_name(tree_.name_of(gone)), plain_value(tree_, gone.front()), "");
    const std::string old = has_old ? plain_value(tree_, all.front().front()) : "";
    if (old != text || (has_old && all.front().size() > 1)) note_change(name, old, text);
  }

  void substitute_all(const std::map<std::string, std::string>& already_set) {
    if (options_.substitutions.empty()) return;
    for (const Substitution& each : options_.substitutions)
      removed.parts.emplace_back(each.name, each.old_text);
    for (const syntax::Value& value : tree_.values) {
      const std::string_view raw = tree_.raw(value.span);
      const ValueType type = property_type(value.key).value;
      const bool is_composed =
          type == ValueType::Labels || type == ValueType::Application || type == ValueType::Figure;
      std::string text(raw);
      std::string_view name;
      for (const Substitution& each : options_.substitutions) {
        const std::optional<Field> field = find_field(each.name);
        const bool is_meant =
            has_name(tree_, value, each.name) || (field && record_.header.value(*field) == &value);
        if (!is_meant || already_set.contains(each.name)) continue;
        text = substitute(text, each.old_text, each.new_text, is_composed);
        name = each.name;
      }
      if (text == raw) continue;
      note_change(name, plain_value(tree_, value), std::string(text::trim(syntax::simple_text(text))));
      edits_.push_back({value.span, std::move(text)});
    }
  }

  std::optional<MoveChange> read_request(const MoveRequest& request, std::size_t moves) {
    const std::size_t last = moves + (request.kind == MoveChange::Kind::Insert ? 1 : 0);
    const bool has_point = request.kind != MoveChange::Kind::Remove && text::lower(request.point) != "pass";
    const go::Point point =
        has_point ? parse_any_point(request.point, record_.info.size).value_or(go::kPass) : go::kPass;
    if (request.number < 1 || static_cast<std::size_t>(request.number) > last)
      refuse(Refusal::NoSuchMove, std::to_string(request.number));
    if (has_point && !record_.info.size.contains(point)) refuse(Refusal::NoSuchPoint, request.point);
    return edited_.refusal == Refusal::None ? std::optional(MoveChange{request.kind, request.number, point})
                                            : std::nullopt;
  }

  // Points are named as the record has them before it is turned.
  void change_moves(go::Symmetry symmetry) {
    if (options_.moves.empty()) return;
    std::vector<const syntax::Value*> values;
    for (const syntax::Value& value : tree_.values_before(tree_.main_line)) {
      if (mover(value.key) != go::Color::None) values.push_back(&value);
    }
    const std::vector<go::Move> moves = MainLine(record_).moves;
    const go::Size size = record_.info.size;
    std::map<int, go::Color> next_inserted;
    for (const MoveRequest& request : options_.moves) {
      const std::optional<MoveChange> change = read_request(request, std::min(values.size(), moves.size()));
      if (!change) return;
      const auto index = static_cast<std::size_t>(change->number) - 1;
      const std::string letters =
          to_sgf(change->point == go::kPass ? go::kPass : symmetry.apply(change->point, size));
      const std::string number = std::to_string(change->number);
      if (change->kind == MoveChange::Kind::Insert) {
        go::Color& color =
            next_inserted.try_emplace(change->number, color_before(moves, change->number)).first->second;
        insert(index < values.size() ? values[index] : nullptr, fmt::format("{}[{}]", to_sgf(color), letters),
               number);
        edited_.changes.push_back({number, "", go::name(change->point, size)});
        color = opponent(color);
      } else if (change->kind == MoveChange::Kind::Remove || change->point != moves[index].point) {
        replace(*values[index], moves[index], *change, letters);
      }
    }
  }

  void replace(const syntax::Value& value, go::Move move, const MoveChange& change,
               const std::string& letters) {
    const go::Size size = record_.info.size;
    const std::string number = std::to_string(change.number);
    const bool removes = change.kind == MoveChange::Kind::Remove;
    const std::uint32_t node = tree_.node_at(value.name);
    const bool takes_node = tree_.values_of(node).size() == 1 && node > 0 &&
                            tree_.nodes[node].offset + 1 == value.name &&
                            text::peek(text::trim(tree_.text.substr(value.span.end + 1)), 0) == ';';
    const syntax::Span whole{value.name - (takes_node ? 1 : 0), value.span.end + 1};
    edits_.push_back({removes ? whole : value.span, removes ? "" : letters,
                      Original{Original::Kind::Move,
                               fmt::format("{}:{}[{}]", number, to_sgf(move.color), tree_.raw(value.span))}});
    edited_.changes.push_back(
        {number,
         size.contains(move.point) || move.is_pass() ? go::name(move.point, size) : plain_value(tree_, value),
         removes ? "" : go::name(change.point, size)});
  }

  // In a node of its own, before that of a move, or after the last.
  void insert(const syntax::Value* before, const std::string& move, const std::string& number) {
    const std::uint32_t node = before != nullptr ? tree_.node_at(before->name) : 0;
    const syntax::Offset at = before == nullptr ? tree_.end_of(tree_.main_line - 1)
                              : node > 0        ? tree_.nodes[node].offset
                                                : before->name;
    edits_.push_back({{at, at},
                      before != nullptr && node == 0 ? move + ';' : ';' + move,
                      Original{Original::Kind::Move, number + ':'}});
  }

  void turn(go::Symmetry symmetry) {
    if (record_.findings.find(Code::OffBoard) != nullptr) return refuse(Refusal::OffBoard);
    std::vector<syntax::Span> changed;
    for (const Edit& each : edits_) {
      if (each.span.begin < each.span.end) changed.push_back(each.span);
    }
    std::ranges::sort(changed, {}, &syntax::Span::begin);
    for (Edit& each : turn_points(record_, symmetry)) {
      const auto later = std::ranges::upper_bound(changed, each.span.begin, {}, &syntax::Span::begin);
      if (later == changed.begin() || later[-1].end < each.span.end) edits_.push_back(std::move(each));
    }
    const std::string how = fmt::format("{}{}{}", symmetry.flips_x ? "x" : "", symmetry.flips_y ? "y" : "",
                                        symmetry.transposes ? "t" : "");
    edits_.push_back(keep_original(record_, {Original::Kind::Turned, how}));
    edited_.changes.push_back({"", "", how});
  }

  // They are no part of the tree until fix has made them variations.
  void mind_diagrams() {
    for (const syntax::Problem& problem : tree_.problems) {
      const auto holds = [&](const auto& change) {
        return text::contains(tree_.raw(problem.span), change.name + '[');
      };
      const auto takes_out = [&](const PropertyChange& change) {
        return change.text.empty() && holds(change);
      };
      if (problem.kind == syntax::Problem::Kind::Diagram &&
          (options_.turns || std::ranges::any_of(options_.properties, takes_out) ||
           std::ranges::any_of(options_.substitutions, holds)))
        refuse(Refusal::Diagrams);
    }
  }

  void mind_encoding() {
    const auto beyond_ascii = std::ranges::find_if(
        edited_.changes, [](const Edited::Change& change) { return !text::is_ascii(change.after); });
    if (beyond_ascii == edited_.changes.end() || !record_.frame.wide_encoding.empty()) return;
    if (record_.encoding.empty() || record_.encoding == "UTF-8" || record_.is_imported) {
      if (text::lower(record_.header.text(Field::Charset)) != "utf-8")
        std::ranges::move(set_field(record_, Field::Charset, "UTF-8"), std::back_inserter(edits_));
      return;
    }
    for (const Edited::Change& change : edited_.changes) {
      std::string again;
      text::decode(text::encode(change.after, record_.encoding), record_.encoding, again);
      if (again != change.after) refuse(Refusal::Unwritable, change.after);
    }
  }

  const Record& record_;
  const syntax::Tree& tree_;
  const EditOptions& options_;
  Edited& edited_;
  std::vector<Edit> edits_;
};

/// A record as some edits leave it.
struct Revised {
  Revised(const Record& before, const std::vector<Edit>& edits, const ReadOptions& reading)
      : text(before.frame.wide_encoding.empty() ? apply_to_file_bytes(before, edits) : apply(before, edits)) {
    Frame frame = before.frame;
    frame.bytes = text;
    read(frame, reading, record);
  }

  std::string text;
  Record record;
};

bool is_stated_in_words(const Record& record, const Diagnostic& fault) {
  return std::ranges::any_of(std::array{Field::BlackRank, Field::WhiteRank, Field::Time}, [&](Field field) {
    return record.header.value(field) != nullptr && record.header.offset(field) == fault.offset;
  });
}

// A keeper may correct the moves one by one, so errors count only if there are more of them, and the first
// comes no later.
void refuse_new_faults(const Record& before, const Record& after, Edited& edited) {
  const auto worse = [&](auto test) -> const Diagnostic* {
    const auto of_before = [&](const Diagnostic& each) { return test(before, each); };
    const auto of_after = [&](const Diagnostic& each) { return test(after, each); };
    const std::vector<Diagnostic>& old_ones = before.findings.diagnostics();
    const std::vector<Diagnostic>& all = after.findings.diagnostics();
    const auto first = std::ranges::find_if(all, of_after);
    const auto old_first = std::ranges::find_if(old_ones, of_before);
    const bool has_more = std::ranges::count_if(all, of_after) > std::ranges::count_if(old_ones, of_before);
    return has_more && (old_first == old_ones.end() || first->move <= old_first->move) ? &*first : nullptr;
  };
  if (const Diagnostic* fault = worse([](const Record& record, const Diagnostic& each) {
        return each.code == Code::BadValue && !is_stated_in_words(record, each);
      })) {
    edited = {Refusal::BadValue, fault->message};
  } else if (const Diagnostic* error = worse([](const Record& /*record*/, const Diagnostic& each) {
               return each.severity == Severity::Error;
             })) {
    edited = {Refusal::MoreErrors, error->message};
  }
}

// KM or RE, if it has come to mean something else without being changed: a server's dialect is known by other
// properties.
std::string_view find_side_effect(const Record& before, const Record& after, const RemovedValues& changed) {
  if (before.info.komi != after.info.komi && !changed.names.contains("KM") && !changed.names.contains("KO"))
    return "KM";
  return before.info.result != after.info.result && !changed.names.contains("RE") ? "RE" : "";
}

bool is_new_result_misread(const Record& after, const RemovedValues& changed) {
  const std::optional<Result> written = Result::parse(property_text(after, "RE"));
  return changed.names.contains("RE") && written != after.info.result && has_margin_in_stones(after);
}

// Null if nothing is to change.
std::unique_ptr<Revised> revise(const Record& record, const EditOptions& options, const ReadOptions& reading,
                                Edited& edited) {
  for (const bool spells_out : {false, true}) {
    edited = {};
    Editor editor(record, options, edited);
    const std::vector<Edit> edits = editor.run(spells_out);
    if (edited.refusal != Refusal::None) return nullptr;
    auto revised = edits.empty() ? nullptr : std::make_unique<Revised>(record, edits, reading);
    const Record& changed = revised ? revised->record : record;
    if (const std::vector<Edit> dropped = forget(changed, editor.removed); !dropped.empty()) {
      if (edits.empty() || !forget(record, editor.removed).empty())
        edited.changes.push_back({std::string(Originals::kName), "", ""});
      revised = std::make_unique<Revised>(changed, dropped, reading);
    }
    const Record& after = revised ? revised->record : record;
    const std::string_view side_effect = find_side_effect(record, after, editor.removed);
    if (!spells_out && (!side_effect.empty() || is_new_result_misread(after, editor.removed))) continue;
    if (!revised) return nullptr;
    refuse_new_faults(record, after, edited);
    if (record.read_failure() != nullptr || record.encoding_in_doubt) edited = {Refusal::Damaged};
    if (edited.refusal == Refusal::None && !side_effect.empty())
      edited = {Refusal::SideEffect, std::string(side_effect)};
    return edited.refusal == Refusal::None ? std::move(revised) : nullptr;
  }
  return nullptr;
}

}  // namespace

Edited edit(const Record& record, const EditOptions& options, const ReadOptions& reading) {
  Edited edited;
  const std::unique_ptr<Revised> revised =
      record.playable ? revise(record, options, reading, edited) : nullptr;
  const Record& after = revised ? revised->record : record;
  if (edited.refusal != Refusal::None) {
    edited.changes.clear();
  } else if (record.playable && !options.name_template.empty()) {
    edited.name = fill_template(options.name_template, after);
  }
  const bool stays_narrow = !record.frame.wide_encoding.empty() && (options.narrows || record.is_imported);
  edited.bytes = record.tree.nodes.empty() ? std::string(record.frame.bytes)
                 : stays_narrow            ? apply(after, {})
                                           : apply_to_file_bytes(after, {});
  return edited;
}

}  // namespace sgfkit::sgf
