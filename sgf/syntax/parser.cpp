#include "sgf/syntax/parser.h"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "sgf/syntax/lookahead.h"
#include "sgf/text/utf8.h"

namespace sgfkit::syntax {
namespace {

using Kind = Problem::Kind;
using text::kNowhere;

constexpr Offset offset(std::size_t at) { return static_cast<Offset>(at); }

constexpr std::size_t kLongestRun = 512;  // of short nodes, for which room is made at once

using Word = std::uint64_t;

constexpr Word word(std::array<unsigned char, sizeof(Word)> bytes) { return std::bit_cast<Word>(bytes); }

// Whether a Word of text begins with a node like ";B[pd]".
bool is_short_node(const char* text) {
  constexpr Word kMask = word({0xFF, 0, 0xFF, 0xE0, 0xE0, 0xFF});
  constexpr Word kForm = word({';', 0, '[', 'a', 'a', ']'}) & kMask;
  Word bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  return (bytes & kMask) == kForm && (text[1] == 'B' || text[1] == 'W');
}

// Where a property like "BL[59.5]" has its ], if it begins at a place and a move or another such follows;
// else 0.
std::size_t end_of_number(std::string_view text, std::size_t at) {
  const auto opens = [&](std::size_t name) {
    return name + 2 < text.size() && (text::is_upper(text[name]) || text[name] == ';') &&
           text::is_upper(text[name + 1]) && text[name + 2] == '[';
  };
  if (!opens(at) || text[at] == ';') return 0;
  const std::size_t end = text::skip(text, at + 3, [](char c) { return text::is_digit(c) || c == '.'; });
  return end > at + 3 && text::peek(text, end) == ']' && opens(text::skip(text, end + 1, text::is_space))
             ? end
             : 0;
}

// The fields of a Value, so that one addition gives all its places.
using ValueFields [[gnu::vector_size(sizeof(Value))]] = Offset;
constexpr ValueFields kPlacesInShortNode{0, 1, 3, 5};

class Parser {
 public:
  Parser(std::string_view text, const TreeLimits& limits, Tree& tree)
      : text_(text), limits_(limits), tree_(tree) {}

  void run() {
    const std::size_t start = text_.starts_with(text::kByteOrderMark) ? text::kByteOrderMark.size() : 0;
    at_ = find_bare_start(text_);
    if (at_ != kNowhere) {
      report(Kind::MissingFirstOpen, at_, at_);
      open_.push_back(kNoParent);
    } else {
      at_ = text_.find('(');
      while (at_ != kNowhere && !starts_tree(text_, at_)) at_ = text_.find('(', at_ + 1);
      if (at_ == kNowhere) return;
    }
    report_outside(start, at_);

    bool more = true;
    while (more && at_ < text_.size()) more = step();
    if (tree_.main_line == 0) tree_.main_line = tree_.nodes.size();
    if (stopped_) return;
    if (has_list_of_moves_) read_lists_as_setup();
    if (open_.empty()) {
      report_outside(at_, text_.size());
    } else {
      const std::size_t end = std::min(cut_, text_.find_last_not_of(" \t\r\n") + 1);
      report(Kind::MissingClose, end, end, open_.size() + implied_.size());
    }
  }

 private:
  enum class Expect : std::uint8_t { FirstNode, Anything, Variation };

  // Returns whether the tree goes on.
  bool step() {
    const char c = text_[at_];
    if (c == ';') return read_nodes();
    if (text::is_space(c)) {
      ++at_;
      return true;
    }
    if (c == '(') return open_variation();
    if (c == ')') return close_variation();
    if (starts_property(text_, at_)) return read_property();
    return skip_stray();
  }

  bool read_nodes() {
    if (expect_ == Expect::Anything && read_short_nodes()) return true;
    if (!add_node()) return false;
    ++at_;
    return true;
  }

  // Nearly all of a record is nodes of the form ";B[pd]", with or without a clock, so runs of them have a
  // loop of their own, on locals. Returns whether it read any.
  bool read_short_nodes() {
    const char* const text = text_.data();
    const std::size_t first = tree_.nodes.size();
    const std::size_t most = std::min(kLongestRun, limits_.nodes - first);
    const std::size_t end = std::min(at_ + 6 * most, text_.size() - std::min(text_.size(), sizeof(Word) - 1));
    Offset number = offset(first);
    Offset values_ahead = offset(tree_.values.size()) - number;
    Node* node = tree_.nodes.room_for(most);
    Value* value = tree_.values.room_for(2 * most);
    const Value* const first_value = value;
    std::size_t at = at_;
    while (at < end) {
      if (is_short_node(text + at)) {
        *value = std::bit_cast<Value>(kPlacesInShortNode + offset(at));
        value++->key = static_cast<unsigned char>(text[at + 1]);

        *node++ = {number - 1, number + values_ahead, offset(at)};
        ++number;
        at += 6;
      } else if (text[at] == '\n' || text[at] == '\r') {
        ++at;
      } else if (const std::size_t close = end_of_number(text_, at); close > 0) [[unlikely]] {
        *value++ = {key(text_.substr(at, 2)), offset(at), {offset(at + 3), offset(close)}};
        tree_.plain_tail = number + ++values_ahead;
        at = close + 1;
      } else {
        break;
      }
    }
    if (number == first) return false;
    tree_.nodes.grow(number - first);
    tree_.values.grow(static_cast<std::size_t>(value - first_value));
    tree_.nodes[first].parent = std::exchange(last_node_, number - 1);
    at_ = at;
    return true;
  }

  bool add_node() {
    if (tree_.nodes.size() >= limits_.nodes) return stop(Kind::TooManyNodes);
    if (expect_ == Expect::Variation) {
      report(Kind::MissingOpen, at_, at_);
      implied_.push_back(open_.size());
    }
    tree_.nodes.push_back({last_node_, offset(tree_.values.size()), offset(at_)});
    last_node_ = offset(tree_.nodes.size() - 1);
    expect_ = Expect::Anything;
    return true;
  }

  bool open_variation() {
    if (expect_ == Expect::FirstNode && !open_.empty()) {  // "((;": the inner one opens nothing new
      report(Kind::ExtraParenthesis, at_, at_ + 1);
    } else if (const std::size_t next = skip_blanks(text_, at_ + 1); text::peek(text_, next) == ')') {
      report(Kind::ExtraParenthesis, at_, next + 1);
      at_ = next;
    } else if (next == text_.size()) {
      return truncate(at_);
    } else if (starts_diagram(next)) {
      return skip_diagram();
    } else {
      if (open_.size() >= limits_.depth) return stop(Kind::TooDeep);
      open_.push_back(last_node_);
      expect_ = Expect::FirstNode;
    }
    ++at_;
    return true;
  }

  // Sina and Cyberoro head a diagram with its name and the move at which it parts from the game, and with no
  // semicolon.
  bool starts_diagram(std::size_t at) const {
    if (open_.empty() || !text_.substr(at).starts_with("RN[")) return false;
    constexpr std::size_t kLongestName = 200;
    const std::size_t end = text_.substr(0, at + kLongestName).find(']', at);
    return end != kNowhere && text_.substr(skip_blanks(text_, end + 1)).starts_with("PT[");
  }

  bool skip_diagram() {
    const std::size_t begin = at_;
    for (std::size_t depth = 0; at_ < text_.size(); ++at_) {
      if (text_[at_] == '[') at_ = std::min(find_value_end(at_ + 1), text_.size() - 1);
      depth += text_[at_] == '(' ? 1U : 0U;
      if (text_[at_] != ')' || --depth > 0) continue;
      report(Kind::Diagram, begin, ++at_);
      return true;
    }
    return truncate(begin);
  }

  // OGS exports a position that was forked from a game with B in place of AB. That is before the first move.
  void read_lists_as_setup() {
    const auto is_move = [](const Value& value) { return value.key == key("B") || value.key == key("W"); };
    const Value* const first = std::ranges::find_if(tree_.values, is_move);
    const std::span<const Value> node = tree_.values_of(tree_.node_at(first->name));
    const Key setup = first->key == key("B") ? key("AB") : key("AW");
    const auto is_in_list = [name = first->name](const Value& value) { return value.name == name; };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(node, is_in_list));
    if (count < 2 || std::ranges::count(node, setup == key("AB") ? key("AW") : key("AB"), &Value::key) == 0)
      return;
    report(Kind::SetupAsMove, first->name, first->span.begin - 1);
    const auto index = static_cast<std::size_t>(first - tree_.values.begin());
    for (std::size_t each = index; each < index + count; ++each) tree_.values[each].key = setup;
    tree_.plain_tail = std::max(tree_.plain_tail, index + count);
  }

  bool close_variation() {
    if (open_.size() == 1 && sequence_goes_on(text_, at_)) {
      report(Kind::ExtraParenthesis, at_, at_ + 1);
      ++at_;
      return true;
    }
    if (expect_ == Expect::FirstNode) {
      report(Kind::MissingSemicolon, at_, at_);
      if (!add_node()) return false;
    }
    if (tree_.main_line == 0) tree_.main_line = tree_.nodes.size();
    for (; !implied_.empty() && implied_.back() == open_.size(); implied_.pop_back()) {
      report(Kind::MissingClose, at_, at_);
    }
    last_node_ = open_.back();
    open_.pop_back();
    expect_ = Expect::Variation;
    ++at_;
    return !open_.empty();
  }

  bool read_property() {
    if (expect_ != Expect::Anything) {
      if (!add_node()) return false;
      report(Kind::MissingSemicolon, at_, at_);
    }
    const std::size_t name = at_;
    at_ = skip_name(text_, at_);
    const std::string_view letters = text_.substr(name, at_ - name);
    Key name_key = key(letters);
    if (std::ranges::any_of(letters, text::is_lower)) {
      name_key = key(short_name(letters));
      report(Kind::LongName, name, at_);
    }
    return read_values(name_key, name, name);
  }

  // `whole` is the end of what a cut would leave.
  bool read_values(Key name_key, std::size_t name, std::size_t whole) {
    for (at_ = text::skip(text_, at_, text::is_space); text::peek(text_, at_) == '[';) {
      const std::size_t end = find_value_end(at_ + 1);
      if (end == kNowhere) return truncate(whole);
      tree_.values.push_back({name_key, offset(name), {offset(at_ + 1), offset(end)}});
      if (name_key != key("B") && name_key != key("W")) {
        tree_.plain_tail = tree_.values.size();
      } else {
        has_list_of_moves_ |= whole != name;
      }
      whole = end + 1;
      at_ = text::skip(text_, whole, text::is_space);
    }
    return true;
  }

  std::size_t find_value_end(std::size_t at) {
    std::size_t unclosed = 0;  // the [ inside the value that no ] has answered
    for (; at < text_.size(); ++at) {
      const char c = text_[at];
      if (c < '[' || c > ']') continue;
      if (c == '[') {
        ++unclosed;
        continue;
      }
      if (c == '\\') {
        if (text::peek(text_, ++at) != ']') continue;
      } else if (ends_value(at + 1, unclosed > 0)) {
        return at;
      } else {
        report(Kind::BareBracket, at, at);
      }
      if (unclosed > 0) --unclosed;
    }
    return kNowhere;
  }

  // A ] ends its value if SGF goes on after it. Otherwise it is text if it answers a [, or if another ] comes
  // before the next value opens.
  bool ends_value(std::size_t after, bool answers_bracket) const {
    const std::size_t next = skip_structure(text_, after);
    if (next == text_.size() || text_[next] == '[') return true;
    const std::size_t capitals_end = text::skip(text_, next, text::is_upper);
    if (capitals_end > next && text::peek(text_, capitals_end) == '[') return true;
    const bool new_node = text::contains(text_.substr(after, next - after), ";");
    if (new_node && capitals_end > next && starts_property(text_, next)) return true;
    const std::size_t bracket = text::skip(text_, next, [](char c) { return c != '[' && c != ']'; });
    if (bracket == text_.size()) return true;
    if (text_[bracket] == ']') return false;
    return !answers_bracket || (skip_name(text_, next) == bracket && text::is_upper(text_[next]));
  }

  bool skip_stray() {
    const std::size_t begin = at_;
    if (is_literal_break(text_, at_)) {
      while (is_literal_break(text_, at_)) at_ += 2;
      report(Kind::LiteralBreak, begin, at_);
      return true;
    }
    if (text_[at_] == '[' && expect_ == Expect::Anything && !tree_.values_of(last_node_).empty() &&
        text::skip(text_, tree_.values.back().span.end + 1, text::is_space) == at_) {
      const Value last = tree_.values.back();
      return read_values(last.key, last.name, at_);
    }
    do {
      const bool in_brackets = text_[at_] == '[';
      at_ = in_brackets ? std::min(text_.find(']', at_), text_.size())
                        : std::max(skip_name(text_, at_), at_ + 1);
    } while (at_ < text_.size() && !is_structure(text_[at_]) && !starts_property(text_, at_));
    if (at_ == text_.size() && text::is_letter(text_[begin])) return truncate(begin);
    report(Kind::StrayText, begin, at_);
    return true;
  }

  bool truncate(std::size_t from) {
    std::erase_if(tree_.problems, [&](const Problem& problem) { return problem.span.end > from; });
    if (expect_ == Expect::FirstNode) report(Kind::MissingSemicolon, from, from);
    report(Kind::Truncated, from, text_.size());
    cut_ = from;
    return false;
  }

  bool stop(Kind limit) {
    report(limit, at_, at_);
    stopped_ = true;
    return false;
  }

  void report_outside(std::size_t begin, std::size_t end) {
    const std::string_view outside = text::trim(text_.substr(begin, end - begin));
    if (outside.empty() || outside == text::kByteOrderMark) return;
    const auto first = static_cast<std::size_t>(outside.data() - text_.data());
    const bool only_parentheses = outside.find_first_not_of("() \t\r\n") == kNowhere;
    report(only_parentheses ? Kind::ExtraParenthesis : Kind::OutsideText, first, first + outside.size());
  }

  void report(Kind kind, std::size_t begin, std::size_t end, std::size_t count = 1) {
    tree_.problems.push_back({kind, {offset(begin), offset(end)}, offset(count)});
  }

  std::string_view text_;
  const TreeLimits& limits_;
  Tree& tree_;
  std::size_t at_ = 0;
  std::size_t cut_ = kNowhere;
  bool stopped_ = false;
  bool has_list_of_moves_ = false;
  Expect expect_ = Expect::FirstNode;
  std::uint32_t last_node_ = kNoParent;
  std::vector<std::uint32_t> open_;   // for each open parenthesis, the node before it
  std::vector<std::size_t> implied_;  // the depths at which a variation began without one
};

}  // namespace

void parse(std::string_view text, const TreeLimits& limits, Tree& tree) {
  tree.text = text;
  tree.nodes.clear();
  tree.values.clear();
  tree.problems.clear();
  tree.main_line = tree.plain_tail = 0;

  Parser(text, limits, tree).run();
}

}  // namespace sgfkit::syntax
