#include "sgf/record/steps.h"

#include <fmt/core.h>

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

using Kind = syntax::Problem::Kind;

struct Description {
  Code code;
  Severity severity;
  std::string_view message;  // {} stands for the text in question
  bool once = false;         // a habit of the whole file: one diagnostic is enough
};

Description describe(Kind kind, std::string_view text) {
  // Moves that no tree holds are moves lost.
  const bool has_moves = text::contains_any(text, {";B[", ";W["});
  switch (kind) {
    case Kind::OutsideText:
      if (has_moves) return {Code::StrayText, Severity::Error, "moves stand outside any game: \"{}\""};
      if (text::contains_any(text, {"PB[", "PW[", "RE[", "KM[", "SZ[", "HA[", "AB[", "AW["}))
        return {Code::OutsideText, Severity::Warning,
                "headers or stones outside the game are not read: \"{}\""};
      return {Code::OutsideText, Severity::Note, "text outside the game: \"{}\""};
    case Kind::StrayText: return {Code::StrayText, Severity::Warning, "\"{}\" is no property; skipped"};
    case Kind::LiteralBreak: return {Code::Dialect, Severity::Note, "{} is read as a line break", true};
    case Kind::LongName:
      return {Code::Dialect, Severity::Note, "names such as {} are read in their short form", true};
    case Kind::SetupAsMove: return {Code::Dialect, Severity::Note, "the list of {} is read as a setup"};
    case Kind::Diagram:
      return {Code::Dialect, Severity::Note,
              "the diagram \"{}\" is no part of the game; fix makes it a variation"};
    case Kind::BareBracket:
      return {Code::BareBracket, Severity::Warning, "an unescaped ] is read as part of the text"};
    case Kind::MissingSemicolon: return {Code::Semicolon, Severity::Warning, "a node begins without ;"};
    case Kind::MissingFirstOpen: return {Code::Parenthesis, Severity::Warning, "the game begins without ("};
    case Kind::MissingOpen: return {Code::Parenthesis, Severity::Warning, "a variation begins without ("};
    case Kind::MissingClose: return {Code::Parenthesis, Severity::Warning, "a closing ) is missing"};
    case Kind::ExtraParenthesis:
      return {Code::Parenthesis, Severity::Warning, "\"{}\" is one too many; skipped"};
    default:
      return {Code::Truncated, Severity::Error, "the game breaks off in \"{}\"; what came before is kept"};
  }
}

Edit repair_of(const syntax::Problem& problem, std::string_view text) {
  switch (problem.kind) {
    case Kind::OutsideText:
    case Kind::StrayText: return {problem.span, "", Original{Original::Kind::Text, std::string(text)}};
    case Kind::Truncated: return {problem.span, "", Original{Original::Kind::Cut, std::string(text)}};
    case Kind::LiteralBreak: return {problem.span, "\n"};
    case Kind::LongName: return {problem.span, syntax::short_name(text)};
    case Kind::SetupAsMove: return {problem.span, 'A' + std::string(text)};
    case Kind::BareBracket: return {problem.span, "\\"};
    case Kind::MissingSemicolon: return {problem.span, ";"};
    case Kind::MissingFirstOpen:
    case Kind::MissingOpen: return {problem.span, "("};
    case Kind::MissingClose: return {problem.span, std::string(problem.count, ')')};
    default: return {problem.span, ""};
  }
}

// Each repeats the game from its first move, and so becomes a variation of the root, after the others.
void move_diagrams(const syntax::Tree& tree, Findings& findings) {
  std::string variations;
  for (const syntax::Problem& problem : tree.problems) {
    const std::string_view inside = text::trim(tree.raw(problem.span).substr(1));
    variations.append("\n(;").append(inside);
    findings.repair(Code::Dialect, {problem.span, ""});
  }
  const auto is_variation = [&](const syntax::Node& node) {
    return text::trim(tree.text.substr(0, node.offset)).ends_with('(');
  };
  if (tree.nodes.size() == 1) {
    variations.insert(0, "(;)");
  } else if (!is_variation(tree.nodes[1])) {
    findings.repair(Code::Dialect, {{tree.nodes[1].offset, tree.nodes[1].offset}, "("});
    variations.insert(0, ")");
  }
  const auto end = static_cast<syntax::Offset>(tree.text.rfind(')'));
  findings.repair(Code::Dialect, {{end, end}, variations});
}

void repair_damage(const syntax::Tree& tree, Findings& findings) {
  const auto is_diagram = [](const syntax::Problem& problem) { return problem.kind == Kind::Diagram; };
  if (std::ranges::all_of(tree.problems, is_diagram)) return move_diagrams(tree, findings);
  for (const syntax::Problem& problem : tree.problems) {
    const std::string_view text = tree.raw(problem.span);
    if (!is_diagram(problem)) findings.repair(describe(problem.kind, text).code, repair_of(problem, text));
  }
}

}  // namespace

bool report_damage(const syntax::Tree& tree, const syntax::TreeLimits& limits, Findings& findings) {
  if (tree.problems.empty()) return true;
  if (const syntax::Problem& last = tree.problems.back(); last.kind >= Kind::TooManyNodes) {
    findings.add(Code::Limit, Severity::Error, last.span.begin,
                 last.kind == Kind::TooDeep
                     ? fmt::format("variations nest more than {} deep (--max-depth)", limits.depth)
                     : fmt::format("the game has more than {} nodes (--max-nodes)", limits.nodes));
    return false;
  }
  if (findings.keeps_repairs()) repair_damage(tree, findings);
  findings.end_syntax_repairs();
  unsigned told = 0;  // a bit for each kind that needs no further word
  for (const syntax::Problem& problem : tree.problems) {
    const std::string_view text = tree.raw(problem.span);
    const Description description = describe(problem.kind, text);
    const auto bit = [](Kind kind) { return 1U << static_cast<unsigned>(kind); };
    if ((told & bit(problem.kind)) != 0 || findings.is_full(description.code, description.severity)) continue;
    findings.add(description.code, description.severity, problem.span.begin,
                 fmt::format(fmt::runtime(description.message), text::excerpt(text)));
    if (description.once) told |= bit(problem.kind);
    if (problem.kind == Kind::Truncated) told |= bit(Kind::MissingClose);
  }
  return true;
}

}  // namespace sgfkit::sgf
