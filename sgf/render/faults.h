// What checking found, for people and for programs.
#pragma once

#include <functional>

#include "sgf/analysis/audit/faults.h"
#include "sgf/render/messages.h"
#include "sgf/render/sink.h"

namespace sgfkit::sgf {

struct FaultLayout {
  bool boards = false;  ///< The position before each faulty move.
  bool notes = false;   ///< Also the notes that are about no move.
};

void append_faults_header(Sink& out);
/// `add_more` may add fields to the JSON.
void append_faults(const Record& record, std::span<const Diagnostic> diagnostics, const FaultLayout& layout,
                   Sink& out, const std::function<void(JsonLine&)>& add_more = {});

/// The same for people. `around` is given each diagnostic that is shown, with what appends its lines.
using AroundFault = std::function<void(const Diagnostic& each, const std::function<void()>& append)>;
void append_faults_text(const Record& record, std::span<const Diagnostic> diagnostics,
                        const FaultLayout& layout, Sink& out, const AroundFault& around);

/// "12 ok, 1 with warnings, 0 with errors".
std::string describe_verdicts(const FaultCounts& counts);

/// A row for each code, the gravest first.
std::vector<Row> fault_rows(const FaultCounts& counts);

}  // namespace sgfkit::sgf
