#include <utility>

#include "tools/commands/commands.h"
#include "tools/dedupe/listing.h"
#include "tools/files/rewriter.h"
#include "tools/run/reading.h"

namespace sgfkit::tools {
namespace {

class Dedupe final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"dedupe",
         "Find copies of a game, even turned, cut short or mistyped; deletes nothing",
         {{"sgfkit dedupe old/ new.zip", "List the copies, and where they disagree"},
          {"sgfkit dedupe games/ --out unique/", "Write the games without their copies"}},
         {{"Options",
           {rewriter_.out_option(), rewriter_.join_option(), rewriter_.overwrite_option(), format_.json(),
            format_.csv()}}}});
  }

  Exit run() override {
    reading_.refuse_shards("dedupe");
    CopyListing listing(format_.get());
    if (rewriter_.has_destination()) {
      if (!reading_.can_read_twice())
        throw UsageError("writing reads the input twice, so it cannot be a pipe");
      rewriter_.start();
    }
    reading_.keep_stdout_for(format_.get());
    CopyFinder finder;
    reading_.run(submit_to(finder));

    print(listing.header());
    std::vector<bool> surplus(finder.size());
    std::string out;
    finder.for_each_group([&](const CopyGroup& group) {
      for (std::size_t index = 1; index < group.numbers.size(); ++index)
        surplus[group.numbers[index]] = !group.adds_study[index];
      out += listing.add(group);
      if (out.size() > kPrintedAtOnce) print(std::exchange(out, ""));
    });
    print(out);
    tell(reading_.summary() + ": " + listing.summary() + '\n');
    const Exit exit = reading_.exit(false);
    if (rewriter_.has_destination()) write_without(surplus);
    return std::max(exit, rewriter_.exit());
  }

 private:
  static constexpr std::size_t kPrintedAtOnce = std::size_t{1} << 16U;

  Work<std::vector<Submission>> submit_to(CopyFinder& finder) {
    return {[this](const sgf::Record& record, std::vector<Submission>& part, std::string& /*out*/) {
              if (record.playable) part.emplace_back(record, reading_.filter());
            },
            [&finder](const std::vector<Submission>& part) {
              for (const Submission& game : part) finder.add(game);
            }};
  }

  void write_without(const std::vector<bool>& surplus) {
    using Part = std::vector<std::pair<Revision, bool>>;  // with whether the game was compared
    const auto keep = [](const sgf::Record& record, Part& part, std::string& /*out*/) {
      const std::string_view bytes = record.is_imported ? record.tree.text : record.frame.bytes;
      part.emplace_back(Revision(record, std::string(record.frame.number > 0 ? bytes : "")), record.playable);
    };
    std::size_t number = 0;
    const auto write = [&](Part& part) {
      for (auto& [revision, compared] : part) {
        if (compared && number < surplus.size() && surplus[number++]) revision.bytes.clear();
        rewriter_.add(revision);
      }
    };
    const auto drop = [](const sgf::Record& record, Part& part) {
      part.emplace_back(Revision(record, ""), false);
    };
    reading_.run(Work<Part>{keep, write, drop}, {.tells_losses = true});
    tell(rewriter_.finish() + '\n');
  }

  Reading reading_;
  FormatOption format_;
  Rewriter rewriter_{reading_};
};

}  // namespace

std::unique_ptr<Command> make_dedupe() { return std::make_unique<Dedupe>(); }

}  // namespace sgfkit::tools
