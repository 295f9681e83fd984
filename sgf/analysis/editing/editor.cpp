#include "sgf/analysis/editing/editor.h"

#include <fmt/core.h>
#include <algorithm>
#include <map>

#include "sgf/analysis/common/properties.h"
#include "sgf/analysis/editing/naming.h"
#include "sgf/analysis/editing/turning.h"
#include "sgf/document/coordinates.h"
#include "sgf/record/broken_bytes.h"
#include "sgf/record/nodes.h"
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
      : record_(record), tree_(record.tree), options_(options), edited_(edited) {}

  std::vector<Edit> run() {
    std::map<std::string, std::string> wanted;
    for (const go::Color color : go::kPlayers) {
      const std::string_view name =
          options_.aliases != nullptr ? options_.aliases->player(record_, color) : "";
      if (!name.empty() && name != record_.player(color))
        wanted[color == go::Color::Black ? "PB" : "PW"] = name;
    }
    for (const auto& [name, text] : options_.properties) wanted[name] = text;
    for (const auto& [name, text] : wanted) set(name, text);
    substitute(wanted);
    const go::Symmetry symmetry = options_.turns ? standard_orientation(record_) : go::Symmetry();
    change_moves(symmetry);
    if (symmetry.flips_x || symmetry.flips_y || symmetry.transposes) turn(symmetry);
    keep_broken_bytes();
    mind_encoding();
    for (Edit& each : edits_) each.original = options_.forgets ? "" : each.original;
    return std::move(edits_);
  }

 private:
  void refuse(Refusal refusal, std::string subject = "") {
    edited_.refusal = refusal;
    edited_.subject = std::move(subject);
  }

  std::vector<std::span<const syntax::Value>> find_all(std::string_view name, std::size_t nodes) const {
    std::vector<std::span<const syntax::Value>> found;
    const auto is_named = [&](const syntax::Value& value) { return has_name(tree_, value, name); };
    for (std::size_t node = 0; node < nodes; ++node) {
      if (std::ranges::none_of(tree_.values_of(node), is_named)) continue;
      for (const std::span<const syntax::Value> property : tree_.properties_of(node)) {
        if (is_named(property.front())) found.push_back(property);
      }
    }
    return found;
  }

  // A line of the header is kept as fix keeps it. Anything else is kept as it is written, with its node's
  // number.
  std::string original_of(std::string_view name, std::span<const syntax::Value> property) const {
    const std::size_t node = tree_.node_at(property.front().name);
    if (name == "XO") return "";
    if (property.size() == 1 && (node == 0 || node == info_node(tree_)) &&
        !text::contains_any(tree_.raw(property.front().span), {"\n", "\r"}))
      return fmt::format("{}:{}", name, syntax::simple_text(tree_.raw(property.front().span)));
    return fmt::format("node:{}:{}", node, tree_.raw(syntax::extent(property)));
  }

  void remove(std::string_view name, std::span<const syntax::Value> property) {
    edits_.push_back({syntax::extent(property), "", original_of(name, property)});
    edited_.changes.push_back({std::string(name), plain_value(tree_, property.front()), ""});
  }

  // Without a text, it goes from every node. With one, it is set in the header, once.
  void set(const std::string& name, const std::string& text) {
    const Place place = property_type(syntax::key(name)).place;
    const std::size_t header = place == Place::GameInfo ? info_node(tree_) : 0;
    const auto all = find_all(name, text.empty()               ? tree_.nodes.size()
                                    : place == Place::GameInfo ? tree_.main_line
                                                               : 1);
    for (const std::span<const syntax::Value> property :
         std::span(all).subspan(text.empty() || all.empty() ? 0 : 1))
      remove(name, property);
    const std::optional<Field> field = find_field(name);
    if (text.empty()) {
      const syntax::Value* const alias = field && all.empty() ? record_.header.value(*field) : nullptr;
      if (alias != nullptr) remove(tree_.name_of({alias, 1}), {alias, 1});
      return;
    }
    // An entry in XO, even an empty one, tells the reader to take a number as it stands.
    const bool is_number = text::is_one_of(name, {"KM", "HA", "RE", "TM"});
    if (!all.empty() && all.front().size() == 1 && plain_value(tree_, all.front().front()) == text) {
      if (name != "KM" || go::Amount::parse(text) == record_.info.komi || remembers(record_, "KM:")) return;
      edits_.push_back(remember(record_, "KM:" + text));
      return edited_.changes.push_back({name, std::string(record_.header.text(Field::Komi)), text});
    }
    if (all.empty()) {
      edits_.push_back({{tree_.end_of(header), tree_.end_of(header)},
                        syntax::property(name, text),
                        is_number ? name + ':' : ""});
    } else {
      edits_.push_back({{all.front().front().span.begin, all.front().back().span.end},
                        syntax::escape(text),
                        original_of(name, all.front())});
    }
    edited_.changes.push_back({name, all.empty() ? "" : plain_value(tree_, all.front().front()), text});
  }

  // On the text as it is written, so that a comment keeps its line breaks.
  void substitute(const std::map<std::string, std::string>& already_set) {
    if (options_.substitutions.empty()) return;
    for (const syntax::Value& value : tree_.values) {
      const std::string_view raw = tree_.raw(value.span);
      std::string text(raw);
      std::string_view name;
      for (const Substitution& each : options_.substitutions) {
        if (!has_name(tree_, value, each.name) || already_set.contains(each.name)) continue;
        text::replace_all(text, syntax::escape(each.old_text), syntax::escape(each.new_text));
        name = each.name;
      }
      if (text == raw) continue;
      edited_.changes.push_back(
          {std::string(name), plain_value(tree_, value), std::string(text::trim(syntax::simple_text(text)))});
      edits_.push_back({value.span, std::move(text), original_of(name, {&value, 1})});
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
    const std::vector<go::Move> moves = Line(record_).moves;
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
                      fmt::format("move:{}:{}[{}]", number, to_sgf(move.color), tree_.raw(value.span))});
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
                      fmt::format("move:{}:", number)});
  }

  void turn(go::Symmetry symmetry) {
    if (record_.findings.find(Code::OffBoard) != nullptr) return refuse(Refusal::OffBoard);
    const std::size_t own = edits_.size();
    for (Edit& each : turn_points(record_, symmetry)) {
      const auto covers = [&](const Edit& other) {
        return other.span.begin <= each.span.begin && each.span.end <= other.span.end;
      };
      if (std::ranges::none_of(std::span(edits_).first(own), covers)) edits_.push_back(std::move(each));
    }
    const std::string how = fmt::format("{}{}{}", symmetry.flips_x ? "x" : "", symmetry.flips_y ? "y" : "",
                                        symmetry.transposes ? "t" : "");
    edits_.push_back(remember(record_, "turned:" + how));
    edited_.changes.push_back({"", "", how});
  }

  void keep_broken_bytes() {
    for (const Edit& each : std::vector(edits_)) {
      const std::string bytes = list_broken_bytes(record_, each.span);
      if (!bytes.empty()) edits_.push_back(remember(record_, "bytes:edited:" + bytes));
    }
  }

  void mind_encoding() {
    const auto beyond_ascii = std::ranges::find_if(
        edited_.changes, [](const Edited::Change& change) { return !text::is_ascii(change.after); });
    if (beyond_ascii == edited_.changes.end() || !record_.frame.wide_encoding.empty()) return;
    if (record_.encoding.empty() || record_.encoding == "UTF-8" || record_.is_imported) {
      if (text::lower(record_.header.text(Field::Charset)) != "utf-8")
        edits_.push_back(set_field(record_, Field::Charset, "UTF-8"));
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

// A keeper may correct the moves one by one, so errors count only if there are more of them, and the first
// comes no later.
void compare_readings(const Record& before, const Record& after, Edited& edited) {
  const auto worse = [&](auto test) -> const Diagnostic* {
    const std::vector<Diagnostic>& old_ones = before.findings.diagnostics();
    const std::vector<Diagnostic>& all = after.findings.diagnostics();
    const auto first = std::ranges::find_if(all, test);
    const auto old_first = std::ranges::find_if(old_ones, test);
    const bool has_more = std::ranges::count_if(all, test) > std::ranges::count_if(old_ones, test);
    return has_more && (old_first == old_ones.end() || first->move <= old_first->move) ? &*first : nullptr;
  };
  if (const Diagnostic* fault = worse([](const Diagnostic& each) { return each.code == Code::BadValue; })) {
    edited = {Refusal::BadValue, fault->message};
  } else if (const Diagnostic* error =
                 worse([](const Diagnostic& each) { return each.severity == Severity::Error; })) {
    edited = {Refusal::MoreErrors, error->message};
  }
  // A server's dialect is known by other properties.
  for (const auto& [name, alias, is_same] : {std::tuple{"KM", "KO", before.info.komi == after.info.komi},
                                             {"RE", "RE", before.info.result == after.info.result}}) {
    if (edited.refusal == Refusal::None && !is_same &&
        std::ranges::count(edited.changes, name, &Edited::Change::what) +
                std::ranges::count(edited.changes, alias, &Edited::Change::what) ==
            0)
      edited = {Refusal::SideEffect, name};
  }
}

}  // namespace

Edited edit(const Record& record, const EditOptions& options, const ReadOptions& reading) {
  Edited edited;
  std::vector<Edit> edits = record.playable ? Editor(record, options, edited).run() : std::vector<Edit>();
  if (!edits.empty() && (record.loss() != nullptr || record.encoding_in_doubt))
    edited.refusal = Refusal::Damaged;
  Record after;
  std::string text;
  if (edited.refusal == Refusal::None && !edits.empty()) {
    Frame frame = record.frame;
    frame.bytes = text =
        frame.wide_encoding.empty() ? apply_to_file_bytes(record, edits) : apply(record, edits);
    read(frame, reading, after);
    compare_readings(record, after, edited);
  }
  if (edited.refusal != Refusal::None) {
    edited.changes.clear();
    edits.clear();
  } else if (record.playable && !options.name_template.empty()) {
    edited.name = fill_template(options.name_template, edits.empty() ? record : after);
  }
  edited.bytes = record.tree.nodes.empty() ? std::string(record.frame.bytes)
                 : options.narrows && !record.frame.wide_encoding.empty()
                     ? apply(record, edits)
                     : apply_to_file_bytes(record, edits);
  return edited;
}

}  // namespace sgfkit::sgf
