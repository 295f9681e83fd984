#include "sgf/record/repair.h"

#include <fmt/core.h>

#include "sgf/record/numbers.h"
#include "sgf/record/repair_steps.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

// One repair can bring another to light, as when a mended name turns out to be a repeated one.
constexpr int kMostPasses = 24;

using Labelled = std::vector<std::pair<std::string_view, Edit>>;

void add(std::string_view label, std::vector<Edit> more, Labelled& edits) {
  for (Edit& edit : more) edits.emplace_back(label, std::move(edit));
}

void add_standard_header(const Record& record, Labelled& edits) {
  if (record.tree.text.starts_with(text::kByteOrderMark)) {
    edits.push_back({"format", {{0, static_cast<syntax::Offset>(text::kByteOrderMark.size())}, ""}});
  }
  const auto require = [&](Field field, std::string_view text) {
    if (record.header.text(field) != text) add("format", set_field(record, field, text), edits);
  };
  if (record.playable) require(Field::GameType, "1");
  require(Field::Format, "4");
  if (text::lower(record.header.text(Field::Charset)) != "utf-8") require(Field::Charset, "UTF-8");
  if (record.playable && record.header.text(Field::Size).empty()) require(Field::Size, "19");
}

void add_overrides(const Record& record, const ReadOptions& reading, Labelled& edits) {
  const std::optional<go::Amount>& komi = reading.komi;
  if (komi && go::Amount::parse(record.header.text(Field::Komi)) != komi) {
    add("option", set_field(record, Field::Komi, komi_text(*komi, record)), edits);
    if (must_state_rules(record, komi))
      add("option", set_field(record, Field::Rules, rules_value(record.info.rules)), edits);
  }
  if (reading.rules) {
    const std::string name = rules_value(*reading.rules);
    if (record.header.text(Field::Rules) != name) add("option", set_field(record, Field::Rules, name), edits);
  }
}

// The tree is sound by now, so between two nodes of the main line there are only blanks and parentheses.
void keep_main_line(const syntax::Tree& tree, Labelled& edits) {
  const std::size_t before = edits.size();
  for (std::size_t node = 1; node < tree.main_line; ++node) {
    for (syntax::Offset at = tree.end_of(node - 1); at < tree.nodes[node].offset; ++at) {
      if (tree.text[at] == '(') edits.push_back({"main-line", {{at, at + 1}, ""}});
    }
  }
  const auto last = static_cast<syntax::Offset>(tree.text.rfind(')'));
  if (edits.size() > before) edits.push_back({"main-line", {{tree.end_of(tree.main_line - 1), last}, ""}});
}

Labelled find_edits(const Record& record, const ReadOptions& reading, const RepairOptions& options) {
  // The parser's problems come first. They get a pass of their own, since the other edits need
  // to know where nodes and properties begin and end. So do repeated properties, which move.
  Labelled edits;
  const std::vector<Repair>& repairs = record.findings.repairs();
  const std::size_t problems = record.findings.syntax_repairs();
  const bool repeats = problems == 0 && std::ranges::count(repairs, Code::Repeated, &Repair::code) > 0;
  for (const Repair& repair : std::span(repairs).first(problems > 0 ? problems : repairs.size())) {
    if (!repeats || repair.code == Code::Repeated) edits.emplace_back(name(repair.code), repair.edit);
  }
  if (!edits.empty()) return edits;

  if (record.playable) add("format", convert_old_properties(record), edits);
  add_standard_header(record, edits);
  if (record.playable) add_overrides(record, reading, edits);
  if (options.main_line) keep_main_line(record.tree, edits);
  for (const auto comment : options.strip_comments ? find_property(record, "C", true)
                                                   : std::vector<std::span<const syntax::Value>>())
    edits.push_back({"comment", {extent(comment), ""}});
  if (edits.empty() && record.playable) add("format", conform_values(record), edits);
  if (edits.empty() && record.playable) add("format", conform_nodes(record), edits);
  return edits;
}

// What would be lost for good once the text is UTF-8.
Labelled keep_source(const Record& record) {
  Labelled edits;
  add("encoding", keep_broken_bytes(record), edits);
  if (!text::is_one_of(record.encoding, {"", "UTF-8"}) && record.findings.find(Code::Encoding) != nullptr)
    edits.emplace_back("encoding", keep_original(record, {Original::Kind::Encoding, record.encoding}));
  if (record.is_imported && record.findings.find(Code::Truncated) != nullptr)
    edits.emplace_back("truncated", keep_original(record, {Original::Kind::Cut}));
  return edits;
}

std::string describe(const syntax::Tree& tree, const Edit& edit) {
  const std::string old = text::excerpt(tree.raw(edit.span));
  const std::string replacement = text::excerpt(edit.replacement);
  if (old.empty())
    return replacement.empty() ? "keep " + text::excerpt(edit.original.value().to_string()) + " in XO"
                               : "add " + replacement;
  if (replacement.empty()) return "remove " + old;
  const auto value = std::ranges::lower_bound(tree.values, edit.span.begin, {},
                                              [](const syntax::Value& each) { return each.span.begin; });
  if (value == tree.values.end() || value->span.begin != edit.span.begin)
    return fmt::format("{} becomes {}", old, replacement);
  return fmt::format("{0}{1}] becomes {0}{2}]", text::excerpt(tree.raw({value->name, value->span.begin})),
                     old, replacement);
}

}  // namespace

Repaired repair_record(const Record& record, const ReadOptions& reading, const RepairOptions& options) {
  Repaired repaired{std::string(record.tree.nodes.empty() ? "" : record.tree.text), {}};
  if (repaired.text.empty() || record.findings.find(Code::Limit) != nullptr) return repaired;
  if (record.is_imported) repaired.changes.emplace_back("converted to SGF");
  const std::string_view encoding = record.encoding.empty() ? record.frame.wide_encoding : record.encoding;
  if (!encoding.empty() && encoding != "UTF-8")
    repaired.changes.push_back(fmt::format("converted from {} to UTF-8", encoding));

  const ReadOptions again{.rules = reading.rules, .limits = reading.limits, .repairs = true};
  Record later;
  const Record* current = &record;
  for (int pass = 0;
       pass < kMostPasses && !current->tree.nodes.empty() && current->findings.find(Code::Limit) == nullptr;
       ++pass) {
    std::vector<Edit> edits;
    Labelled found = pass == 0 ? keep_source(record) : Labelled();
    if (found.empty()) found = find_edits(*current, reading, options);
    for (auto& [label, edit] : found) {
      repaired.changes.push_back(fmt::format("{} [{}]", describe(current->tree, edit), label));
      edits.push_back(std::move(edit));
    }
    if (edits.empty()) break;
    repaired.text = apply(*current, std::move(edits));
    read({.source = record.frame.source, .bytes = repaired.text}, again, later);
    current = &later;
  }
  return repaired;
}

}  // namespace sgfkit::sgf
