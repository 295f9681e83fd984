#include "sgf/analysis/merging/headers.h"

#include <algorithm>

#include "sgf/analysis/copies/copy_details.h"
#include "sgf/analysis/editing/difference.h"
#include "sgf/document/originals.h"
#include "sgf/text/fold.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr auto kOfPlayers =
    std::to_array<std::string_view>({"PB", "PW", "BR", "WR", "BT", "WT", "BS", "WS", "BC", "WC"});

void exchange_players(NodeValue& header) {
  header.name = counterpart(kOfPlayers, header.name);
  if (std::string& result = header.values.front(); header.name == "RE" && text::peek(result, 1) == '+')
    result.front() = result.front() == 'B' ? 'W' : 'B';
}

// "?" beside anything, "2004" beside "2004-03-15", "B+" beside "B+R", "9p" beside "9p, Meijin", or "1" beside
// "Round 1".
bool is_vaguer(std::string_view name, std::string_view one, std::string_view other) {
  if (one.empty() || one == "?") return true;
  if (name == "DT" || (name == "RE" && one.ends_with('+'))) return other.starts_with(one);
  const bool has_addition = other.starts_with(std::string(one) + ',');
  return (has_addition && text::is_one_of(name, {"BR", "WR", "PC"})) ||
         (name == "RO" && text::lower(other) == "round " + std::string(one));
}

bool fit(const std::optional<go::Amount>& komi, const std::optional<Result>& result) {
  const std::optional<go::Amount> margin = result ? result->margin() : std::nullopt;
  return !komi || !margin || (*komi + *margin).hundredths() % 100 == 0;
}

}  // namespace

MergedHeaders::MergedHeaders(Node& root, Node& holder, const Info& info)
    : root_(root), holder_(holder), info_(info) {
  const std::vector<std::string> own = root.texts(Originals::kName);
  for (const std::vector<std::string>& some : {own, carried_over(own)})
    history_.insert(some.begin(), some.end());
}

void MergedHeaders::merge(std::span<Node* const> main_line, Info info, bool exchanges_players,
                          Contribution& contribution) {
  if (exchanges_players && info.result && is_player(info.result->winner))
    info.result->winner = opponent(info.result->winner);
  std::vector<NodeValue> headers;
  for (const Node* node : main_line) {
    for (NodeValue& header : read_values(*node, false)) {
      if (exchanges_players) exchange_players(header);
      if (is_header(header.name, node->parent() == nullptr)) headers.push_back(std::move(header));
    }
  }
  const auto names = [&](std::string_view own, std::string_view of_copy) {
    const auto found = std::ranges::find(headers, of_copy, &NodeValue::name);
    const std::string name = text::fold(holder_.text(own).value_or(""));
    return found != headers.end() && !text::is_one_of(name, {"", "?"}) &&
           text::fold(found->values.front()) == name;
  };
  has_other_sides_ = (names("PB", "PW") || names("PW", "PB")) && !names("PB", "PB") && !names("PW", "PW");
  for (const NodeValue& header : headers) merge_one(header, info, contribution);
}

void MergedHeaders::merge_one(const NodeValue& header, const Info& info, Contribution& contribution) {
  const std::string& name = header.name;
  if (text::is_one_of(name, {"FF", "GM", "CA", "SZ", "AP", "ST"})) return;  // they are about the file
  if (name == Originals::kName) {
    for (const std::string& entry : carried_over(header.values)) keep_in_history(entry);
    return;
  }
  Node& node = root_.text(name) || !is_header(name, false) ? root_ : holder_;
  if (name == "GC") {
    Contribution comment;
    merge_value(header, std::array{&node}, node, 0, comment);
    if (comment.comments > 0) contribution.headers.push_back(name);
    return;
  }
  choose_value(header, info, node, contribution);
}

void MergedHeaders::choose_value(const NodeValue& header, const Info& info, Node& node,
                                 Contribution& contribution) {
  const std::string& name = header.name;
  std::string own(text::trim(describe_values(node.texts(name))));
  if (const std::optional<std::string> implied = contrary_implication(name, info); implied && own.empty())
    own = *implied;
  const std::string other(text::trim(describe_values(header.values)));
  if (own == other || (!own.empty() && is_vaguer(name, other, own))) return;
  const bool is_fuller = is_vaguer(name, own, other) && !has_lost_characters(other);
  const bool is_better = is_fuller || (has_lost_characters(own) && !has_lost_characters(other));
  if (!is_better && name != "DT" && !own.empty() && means_the_same(name, info_, info)) return;
  if (!is_fuller) {
    keep_in_history(history_entry(is_better ? NodeValue{name, node.texts(name)} : header));
    if (own.empty() || text::fold(own) != text::fold(other))
      contribution.conflicts.push_back({name, 0, is_better ? other : own, is_better ? own : other});
  }
  if (!is_better) return;
  take(header, info, node);
  contribution.headers.push_back(name);
}

// Without HA the board tells the handicap, without RU the komi tells the rules, and a margin
// has a half point only if the komi has.
std::optional<std::string> MergedHeaders::contrary_implication(std::string_view name,
                                                               const Info& info) const {
  if (name == "HA" && info.handicap != info_.handicap) return std::to_string(info_.handicap);
  const bool is_other_komi =
      info_.komi ? info.komi != info_.komi : info.result != info_.result && !fit(info.komi, info_.result);
  const bool has_other_rules = info.rules.rules != info_.rules.rules;
  const bool is_of_a_side = name == "RE" || std::ranges::count(kOfPlayers, name) > 0;
  const bool is_contrary = (has_other_sides_ && is_of_a_side) || (name == "KM" && is_other_komi) ||
                           (name == "RU" && is_other_komi && has_other_rules) ||
                           (name == "RE" && is_other_komi && !fit(info_.komi, info.result));
  return is_contrary ? std::optional<std::string>("none") : std::nullopt;
}

void MergedHeaders::take(const NodeValue& header, const Info& info, Node& node) {
  node.set_all(header.name, header.values);
  if (header.name == "KM") info_.komi = info.komi;
  if (header.name == "RE") info_.result = info.result;
  if (header.name == "TM") info_.seconds = info.seconds;
}

void MergedHeaders::keep_in_history(const std::string& entry) {
  if (history_.insert(entry).second) root_.add(Originals::kName, entry);
}

}  // namespace sgfkit::sgf
