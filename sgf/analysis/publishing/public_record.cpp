#include "sgf/analysis/publishing/public_record.h"

#include <set>

#include "sgf/record/properties.h"
#include "sgf/record/repair.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// Whatever is not named here stays out: programs put paths and accounts into SO, US, AP and properties of
// their own.
bool is_public(std::string_view name) {
  return text::is_one_of(
      name, {"B",  "W",  "BL", "WL", "OB", "OW", "AB", "AW", "AE", "PL", "TB", "TW", "TR", "SQ", "CR",
             "MA", "BM", "TE", "DO", "IT", "MN", "GM", "FF", "CA", "SZ", "ST", "PB", "PW", "BR", "WR",
             "BT", "WT", "EV", "RO", "DT", "PC", "RU", "KM", "HA", "RE", "TM", "OT", "CP", "ON"});
}

bool is_comment(std::string_view name) { return text::is_one_of(name, {"C", "GC", "GN", "N", "LB", "AN"}); }

// A value that lacks its ] has swallowed the next property, which may be a comment.
std::string_view without_swallowed(std::string_view value, Withheld& withheld) {
  for (std::size_t at = value.find('['); at != text::kNowhere; at = value.find('[', at + 1)) {
    for (const std::size_t letters : {std::size_t{2}, std::size_t{1}}) {
      if (at < letters ||
          property_type(syntax::key(value.substr(at - letters, letters))).value == ValueType::Unknown)
        continue;
      ++withheld.comments;
      value = text::trim(value.substr(0, at - letters));
      return value.substr(0, value.find_last_not_of('\\') + 1);
    }
  }
  return value;
}

class PublicWriter {
 public:
  PublicWriter(const syntax::Tree& tree, const Aliases& aliases, bool keeps_comments)
      : tree_(tree), aliases_(aliases), keeps_comments_(keeps_comments) {}

  std::string write(Withheld& withheld) {
    std::vector<int> children(tree_.nodes.size());
    for (std::size_t node = 1; node < tree_.nodes.size(); ++node) ++children[tree_.nodes[node].parent];
    std::vector<std::size_t> open;  // the first nodes of the sequences that are not closed yet
    for (std::size_t node = 0; node < tree_.nodes.size(); ++node) {
      const std::size_t parent = tree_.nodes[node].parent;
      for (; node > 0 && open.back() > parent; open.pop_back()) text_ += ')';
      if (node == 0 || children[parent] > 1) {
        open.push_back(node);
        text_ += '(';
      }
      text_ += ';';
      for (const std::span<const syntax::Value> property : tree_.properties_of(node))
        write_property(property, withheld);
    }
    for (const std::string& name : dropped_) ++withheld.properties[name];
    return text_.append(open.size(), ')') + '\n';
  }

 private:
  void write_property(std::span<const syntax::Value> property, Withheld& withheld) {
    const syntax::Key key = property.front().key;
    const std::string name =
        key == syntax::kLongName ? syntax::short_name(tree_.name_of(property)) : syntax::key_name(key);
    const auto value_of = [&](const syntax::Value& value) {
      return is_comment(name) ? tree_.raw(value.span) : without_swallowed(tree_.raw(value.span), withheld);
    };
    if (name == "PB" || name == "PW") {
      text_ += syntax::property(
          name, aliases_.resolve(text::trim(syntax::simple_text(value_of(property.front())))));
    } else if (is_public(name) || (keeps_comments_ && is_comment(name))) {
      text_ += name;
      for (const syntax::Value& value : property) text_.append("[").append(value_of(value)) += ']';
    } else if (!text::trim(tree_.raw(property.front().span)).empty()) {
      is_comment(name) ? void(++withheld.comments) : void(dropped_.insert(name));
    }
  }

  const syntax::Tree& tree_;
  const Aliases& aliases_;
  bool keeps_comments_;
  std::string text_;
  std::set<std::string> dropped_;
};

}  // namespace

void Withheld::merge(const Withheld& other) {
  comments += other.comments;
  for (const auto& [name, records] : other.properties) properties[name] += records;
}

std::string public_record(const Record& record, const ReadOptions& reading, const Aliases& aliases,
                          bool keeps_comments, Withheld& withheld) {
  const std::string text = repair_record(record, reading, {}).text;
  syntax::Tree tree;
  syntax::parse(text, reading.limits.tree, tree);
  return tree.nodes.empty() ? "" : PublicWriter(tree, aliases, keeps_comments).write(withheld);
}

}  // namespace sgfkit::sgf
