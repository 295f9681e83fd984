#include <fmt/core.h>

#include "sgf/record/faults.h"
#include "tools/commands/commands.h"
#include "tools/output/json.h"
#include "tools/output/messages.h"
#include "tools/output/text.h"
#include "tools/run/reading.h"
#include "tools/scoring/scorer.h"
#include "tools/scoring/sheet.h"

namespace sgfkit::tools {
namespace {

void append_json(const sgf::Record& record, const Scoring& scoring, std::string& out) {
  const go::Score score = scoring.score.value_or(go::Score());
  const auto known = [&](const Datum& value) { return scoring.score ? value : Datum(); };
  JsonLine line(out);
  line.field("file", record.file()).field("game", record.frame.number).field("status", name(scoring.status));
  line.field("reason", scoring.reason)
      .field("margin", known(score.margin()))
      .field("result", known(score.result()));
  line.field("recorded", record.info.result).field("agrees", scoring.agrees(record.info.result));
  line.field("confidence", known({scoring.confidence, 3}))
      .field("sure", scoring.sure)
      .points("dead", score.dead);
  line.object("territory")
      .points("black", score.tally.black.territory)
      .points("white", score.tally.white.territory);
  line.close().points("unsettled", {}).finish();
}

void append_text(const sgf::Record& record, const Scoring& scoring, std::string& out) {
  out += GameName(record).to_string() + ": ";
  if (!scoring.score) {
    out += fmt::format("{}: {}\n", name(scoring.status), printable(scoring.reason));
    return;
  }
  out += fmt::format("{} ({})", scoring.score->result(), sgf::describe_rules(record.info));
  if (const std::optional<bool> agrees = scoring.agrees(record.info.result)) {
    out += *agrees ? ", as recorded" : ", but the record says " + Datum(record.info.result).text;
  }
  out += (record.info.komi ? "\n" : "; komi is missing and counted as 0\n") + format_sheet(*scoring.score);
}

class Score final : public Command {
 public:
  Definition define() override {
    return reading_.complete({"score",
                              "Count the final position, and compare with the recorded result",
                              {{"sgfkit score game.sgf", "Count with the record's marks"},
                               {"sgfkit score --dead Q16,D4 game.sgf", "Name a stone of each dead chain"}},
                              {{"Options", {scorer_.dead_option(), scorer_.all_option(), format_.json()}}}});
  }

  Exit run() override {
    scorer_.validate();
    bool faults = false;
    const auto score = [&](const sgf::Record& record, bool& faulty, std::string& out) {
      const Scoring scoring = scorer_.score(record);
      faulty |= scoring.status == Scoring::Status::Error ||
                (scoring.sure && scoring.agrees(record.info.result) == false);
      (format_.get() == Format::Json ? append_json : append_text)(record, scoring, out);
    };
    reading_.run(Work<bool>{score, [&](bool faulty) { faults |= faulty; }}, {.slow = true});
    tell(reading_.summary() + '\n');
    return reading_.exit(faults);
  }

 private:
  Reading reading_;
  FormatOption format_;
  Scorer scorer_;
};

}  // namespace

std::unique_ptr<Command> make_score() { return std::make_unique<Score>(); }

}  // namespace sgfkit::tools
