#include "sgf/record/record.h"

#include "sgf/record/steps.h"

namespace sgfkit::sgf {

go::Terms Record::terms() const {
  // Records of games on a real board hardly ever state the Korean rules, and those of Korean servers do.
  const bool states_korean = info.rules_source == RulesSource::Record && info.rules.name == "korean";
  return {info.komi.value_or(go::Amount()), info.handicap, compensation,
          server == Server::Tygem || (server == Server::Other && states_korean)};
}

const Diagnostic* Record::read_failure() const {
  for (const Diagnostic& diagnostic : findings.diagnostics()) {
    if (diagnostic.severity != Severity::Error) continue;
    if (!playable || diagnostic.code == Code::Truncated || diagnostic.code == Code::StrayText)
      return &diagnostic;
  }
  return nullptr;
}

const Diagnostic* Record::left_out() const {
  const Diagnostic* const lost = read_failure();
  return lost != nullptr ? lost : findings.find(Code::OtherGame);
}

void read(const Frame& frame, const ReadOptions& options, Record& record) {
  record.frame = frame;
  record.findings.reset(options.repairs);
  record.info = {};
  record.ranks = {};
  for (const go::Color color : go::kPlayers) record.name_marks[color].clear();
  record.playable = record.rules_in_doubt = record.komi_in_doubt = false;
  record.komi_is_replaced = record.rules_are_replaced = record.handicap_is_unknown = false;
  record.server = Server::Other;
  record.compensation.reset();
  record.moves = 0;
  record.indexed = nullptr;

  const SgfText sgf = to_sgf_text(options, record);
  syntax::parse(sgf.text, options.limits.tree, record.tree);
  record.header.collect(record.tree);
  if (const Diagnostic* const failure = sgf.failure ? &*sgf.failure : frame.failure) {
    record.findings.reset(options.repairs);
    record.findings.add(failure->code, Severity::Error, 0, failure->message);
  } else if (record.tree.nodes.empty()) {
    record.frame.number = 0;
    record.findings.reset(options.repairs);
    record.findings.add(Code::NoGame, Severity::Error, 0,
                        frame.bytes.empty() ? "the file is empty"
                        : frame.bytes.find_first_not_of('\0') == std::string_view::npos
                            ? "the file holds only zero bytes; its content is lost"
                            : "the file holds no game record");
  } else {
    record.playable = report_damage(record.tree, options.limits.tree, record.findings) &&
                      interpret(options, record) && replay(options.limits, record);
    if (record.playable) check_plausibility(record);
  }
  record.findings.locate(record.tree.text, frame.start);
  if (record.is_imported) {
    record.findings.relocate([&](std::size_t offset) {
      // A move's text begins with the line break before its node.
      std::uint32_t node = record.tree.node_at(offset + 1);
      if (node != syntax::kNoParent && offset > record.tree.end_of(node) &&
          text::peek(record.tree.text, offset) == ';')
        ++node;  // beyond --max-nodes
      return node >= 1 && node <= sgf.source_lines.size() ? sgf.source_lines[node - 1] : frame.start.line;
    });
  }
}

}  // namespace sgfkit::sgf
