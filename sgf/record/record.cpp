#include "sgf/record/record.h"

#include "sgf/record/damage.h"
#include "sgf/record/decoding.h"
#include "sgf/record/interpret.h"
#include "sgf/record/replay.h"

namespace sgfkit::sgf {

const Diagnostic* Record::loss() const {
  for (const Diagnostic& diagnostic : findings.diagnostics()) {
    if (diagnostic.severity != Severity::Error) continue;
    if (!playable || diagnostic.code == Code::Truncated || diagnostic.code == Code::StrayText)
      return &diagnostic;
  }
  return nullptr;
}

void read(const Frame& frame, const ReadOptions& options, Record& record) {
  record.frame = frame;
  record.findings.reset(options.repairs);
  record.info = {};
  record.playable = false;
  record.moves = 0;

  syntax::parse(to_sgf_text(options, record), options.limits.tree, record.tree);
  record.header.collect(record.tree);
  if (frame.failure != nullptr) {
    record.findings.add(frame.failure->code, Severity::Error, 0, frame.failure->message);
  } else if (record.tree.nodes.empty()) {
    record.frame.number = 0;
    record.findings.reset(options.repairs);
    record.findings.add(Code::NoGame, Severity::Error, 0,
                        frame.bytes.empty() ? "the file is empty" : "the file holds no game record");
  } else {
    record.playable = report_damage(record.tree, options.limits.tree, record.findings) &&
                      interpret(options, record) && replay(options.limits, record);
  }
  record.findings.locate(record.tree.text, frame.start);
}

}  // namespace sgfkit::sgf
