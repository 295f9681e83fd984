#include <fmt/core.h>
#include "sgf/analysis/common/bytes.h"
#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/index/inputs.h"
#include "sgf/render/copies.h"
#include "sgf/text/text_file.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/record_writer.h"

namespace sgfkit::tools {
namespace {

std::vector<FileIdentity> identities_of(const std::vector<std::string>& paths) {
  std::vector<FileIdentity> found;
  for (const std::string& path : paths) {
    if (const std::optional<FileIdentity> identity = FileIdentity::of_path(path)) found.push_back(*identity);
  }
  std::ranges::sort(found);
  return found;
}

IndexNeeds whole_games() { return {.steps = IndexNeeds::kAllSteps, .has_copy_details = true}; }

class DedupeCommand final : public Command {
 public:
  Definition define() override {
    return {
        "dedupe",
        "Find copies of a game, even turned, cut short or mistyped; deletes nothing",
        {{"sgfkit dedupe old/ new.zip", "List the copies, and where they disagree"},
         {"sgfkit dedupe games/ --out unique/", "Write the games without their copies"},
         {"sgfkit dedupe batch.zip --against archive/ --out new/", "Write the games that the archive lacks"}},
        {{"Options",
          {{"--against", "MASTER", "Take only games that this input lacks; may be given again",
            Option::Repeated{&masters_}},
           {"--strict", "", "Exit with 1 if there are copies", &strict_},
           {"--dry-run", "", "List the copies, and write nothing", &dry_run_},
           writer_.out_option(),
           writer_.join_option(),
           writer_.overwrite_option()}}}};
  }

  Exit run(Sink& out) override {
    inputs.refuse_shards("dedupe");
    files_.outputs().add_inputs(masters_);
    const bool writes = writer_.has_destination() && !dry_run_;
    if (writes) {
      if (!inputs.can_read_twice()) throw UsageError("writing reads the input twice, so it cannot be a pipe");
      writer_.start(out);
    }
    if (dry_run_ && !writer_.has_destination()) out.warn_unused("--dry-run", "without --out or --join");
    CopyFinder finder(std::make_unique<TemporarySpool>());
    const Exit of_master = read_master(finder, writes, out);
    const std::size_t master_games = finder.size();
    hashes_.clear();
    const RunSummary run = gather(finder, out,
                                  {.leaves_out = identities_of(masters_),
                                   .index = writes ? std::nullopt : std::optional(whole_games())});

    append_copies_header(out);
    CopyCounts counts;
    std::vector<bool> surplus(finder.size());
    finder.for_each_group([&](const CopyGroup& group) {
      for (std::size_t index = 1; index < group.numbers.size(); ++index)
        surplus[group.numbers[index]] = group.is_surplus(index);
      counts.add(group);
      append_copies(group, counts.groups, out);
      if (out.text.size() > kPrintedAtOnce) out.flush();
    });
    out.note(run.describe() + ": " + describe_copies(counts) + '\n');
    surplus.erase(surplus.begin(), surplus.begin() + static_cast<std::ptrdiff_t>(master_games));
    if (!masters_.empty()) out.note(counted(std::ranges::count(surplus, false), "game") + " new\n");
    const Exit exit = std::max(of_master, run.exit(strict_ && counts.groups > 0));
    if (writes) write_without(surplus, out);
    return std::max(exit, writer_.exit());
  }

 private:
  static constexpr std::size_t kPrintedAtOnce = std::size_t{1} << 16U;

  static std::uint64_t hash_of(const Record& record) { return stable_hash(record.frame.bytes); }

  RunSummary gather(CopyFinder& finder, Sink& out, const RunOptions& needs) {
    const auto make = [&](const Record& record) {
      return std::pair(PackedFingerprint(record, inputs.aliases()), hash_of(record));
    };
    const auto take = [&](const std::pair<PackedFingerprint, std::uint64_t>& game) {
      finder.add(game.first);
      if (writer_.has_destination()) hashes_.push_back(game.second);
    };
    return collect(make, take, out, needs);
  }

  // An index of the master may then hold the batch.
  bool is_batch_inside() const {
    const std::vector<FileIdentity> masters = identities_of(with_sources(masters_));
    for (const std::string& input : inputs.paths) {
      std::error_code error;
      for (auto path = std::filesystem::canonical(input, error); path.has_relative_path();
           path = path.parent_path()) {
        if (!is_index(input) && std::ranges::binary_search(masters, FileIdentity::of_path(path))) return true;
      }
    }
    return false;
  }

  // Without all of the master, its games would pass for new.
  Exit read_master(CopyFinder& finder, bool writes, Sink& out) {
    if (masters_.empty()) return Exit::Clean;
    // Where the one lies inside the other, a file would be a copy of itself.
    const std::vector<FileIdentity> batch = identities_of(with_sources(inputs.paths));
    for (const FileIdentity master : identities_of(with_sources(masters_))) {
      if (std::ranges::binary_search(batch, master))
        throw UsageError("--against: the master is also an input");
    }
    const RunSummary run = gather(finder, out,
                                  {.other_inputs = &masters_,
                                   .leaves_out = batch,
                                   .index = is_batch_inside() ? std::nullopt : std::optional(whole_games())});
    if (run.exit() == Exit::Failure || run.files == 0 || run.unreadable > 0)
      throw InputError("--against: the master is missing or empty, or a part of it cannot be opened");
    if (writes && run.used_unconfirmed_index)
      throw InputError(
          "--against: the records of the master are gone; --trust-index takes its index for them");
    out.note("Master: " + run.describe() + '\n');
    finder.end_master();
    return run.exit();
  }

  void write_without(const std::vector<bool>& surplus, Sink& out) {
    // With its hash, if the game was compared.
    using Part = std::vector<std::pair<Revision, std::optional<std::uint64_t>>>;
    const auto keep = [](const Record& record, Part& part, Sink& /*batch*/) {
      const std::string_view bytes = record.is_imported ? record.tree.text : record.frame.bytes;
      part.emplace_back(Revision(record, std::string(record.frame.number > 0 ? bytes : "")),
                        record.playable ? std::optional(hash_of(record)) : std::nullopt);
    };
    const auto changed = [](const std::string& place) {
      return WriteError(fmt::format(
          "the input has changed since its copies were listed, at {}; the output is not complete", place));
    };
    std::size_t number = 0;
    const auto write = [&](Part& part) {
      for (auto& [revision, hash] : part) {
        if (hash && (number == hashes_.size() || hash != hashes_[number]))
          throw changed(revision.source.name);
        if (hash && surplus[number++]) revision.bytes.clear();
        writer_.add(revision);
      }
    };
    const auto drop = [](const Record& record, Part& part) {
      part.emplace_back(Revision(record, ""), std::nullopt);
    };
    const RunSummary run = read(Work<Part>{keep, write, drop}, out,
                                {.reports_failures = true, .leaves_out = identities_of(masters_)});
    if (number < hashes_.size()) throw changed("its end");
    out.note(writer_.finish(run, out) + '\n');
  }

  RecordWriter writer_{inputs, files_};
  std::vector<std::string> masters_;
  std::deque<std::uint64_t> hashes_;  // of the games as they were compared
  bool strict_ = false;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> make_dedupe() { return std::make_unique<DedupeCommand>(); }

}  // namespace sgfkit::tools
