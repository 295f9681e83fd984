#include <utility>
#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/copies.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/writing.h"

namespace sgfkit::cli {
namespace {

class DedupeCommand final : public Command {
 public:
  Definition define() override {
    return reading_.complete(
        {"dedupe",
         "Find copies of a game, even turned, cut short or mistyped; deletes nothing",
         {{"sgfkit dedupe old/ new.zip", "List the copies, and where they disagree"},
          {"sgfkit dedupe games/ --out unique/", "Write the games without their copies"}},
         {{"Options",
           {writing_.out_option(), writing_.join_option(), writing_.overwrite_option(), format_.json(),
            format_.csv()}}}});
  }

  Exit run() override {
    reading_.refuse_shards("dedupe");
    const Format format = format_.get();
    if (writing_.has_destination()) {
      if (!reading_.can_read_twice())
        throw UsageError("writing reads the input twice, so it cannot be a pipe");
      writing_.start();
    }
    reading_.keep_stdout_for(format);
    CopyFinder finder(std::make_unique<TemporarySpool>());
    reading_.run(gather_into(finder));

    print(copies_header(format));
    CopyCounts counts;
    std::vector<bool> surplus(finder.size());
    std::string out;
    finder.for_each_group([&](const CopyGroup& group) {
      for (std::size_t index = 1; index < group.numbers.size(); ++index)
        surplus[group.numbers[index]] = !group.adds_study[index];
      counts.add(group);
      append_copies(group, counts.groups, format, out);
      if (out.size() > kPrintedAtOnce) print(std::exchange(out, ""));
    });
    print(out);
    print_message(reading_.summary() + ": " + describe_copies(counts) + '\n');
    const Exit exit = reading_.exit(false);
    if (writing_.has_destination()) write_without(surplus);
    return std::max(exit, writing_.exit());
  }

 private:
  static constexpr std::size_t kPrintedAtOnce = std::size_t{1} << 16U;

  Work<std::vector<PackedFingerprint>> gather_into(CopyFinder& finder) {
    return {[this](const Record& record, std::vector<PackedFingerprint>& part, std::string& /*out*/) {
              if (record.playable) part.emplace_back(record, reading_.aliases());
            },
            [&finder](const std::vector<PackedFingerprint>& part) {
              for (const PackedFingerprint& game : part) finder.add(game);
            }};
  }

  void write_without(const std::vector<bool>& surplus) {
    using Part = std::vector<std::pair<Revision, bool>>;  // with whether the game was compared
    const auto keep = [](const Record& record, Part& part, std::string& /*out*/) {
      const std::string_view bytes = record.is_imported ? record.tree.text : record.frame.bytes;
      part.emplace_back(Revision(record, std::string(record.frame.number > 0 ? bytes : "")), record.playable);
    };
    std::size_t number = 0;
    const auto write = [&](Part& part) {
      for (auto& [revision, compared] : part) {
        if (compared && number < surplus.size() && surplus[number++]) revision.bytes.clear();
        writing_.add(revision);
      }
    };
    const auto drop = [](const Record& record, Part& part) {
      part.emplace_back(Revision(record, ""), false);
    };
    reading_.run(Work<Part>{keep, write, drop}, {.reports_losses = true});
    print_message(writing_.finish() + '\n');
  }

  Reading reading_;
  FormatOption format_;
  Writing writing_{reading_};
};

}  // namespace

std::unique_ptr<Command> make_dedupe() { return std::make_unique<DedupeCommand>(); }

}  // namespace sgfkit::cli
