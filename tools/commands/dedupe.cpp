#include <fmt/core.h>

#include "sgf/analysis/common/bytes.h"
#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/index/inputs.h"
#include "sgf/platform/paths.h"
#include "sgf/text/text_file.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/group_list.h"
#include "tools/commands/common/master_files.h"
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
        "Find copies of a game, even turned, cut short or mistyped, and merge them; deletes nothing",
        {{"sgfkit dedupe old/ new.zip", "List the copies, and where they disagree"},
         {"sgfkit dedupe games/ --out unique/", "Write the games without their copies"},
         {"sgfkit dedupe games/ --merge --out merged/",
          "Write one record of each game, with all that its copies know"},
         {"sgfkit dedupe batch.zip --against archive/ --out new/", "Write the games that the archive lacks"}},
        {{"Options",
          {{"--against", "MASTER", "Take only games that this input lacks; may be given again",
            Option::Repeated{&masters_}},
           {"--merge", "",
            "Give the record that is kept the headers, comments, marks and variations of its copies",
            &merges_},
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
    if (merges_ && !writer_.has_destination() && !dry_run_)
      throw UsageError("--merge needs --out, --join or --dry-run");
    reads_again_ = writes || merges_;
    if (reads_again_ && !inputs.can_read_twice())
      throw UsageError(
          fmt::format("{} reads the input twice, so it cannot be a pipe", writes ? "writing" : "merging"));
    if (writes) writer_.start(out);
    if (dry_run_ && !writer_.has_destination() && !merges_)
      out.warn_unused("--dry-run", "without --out or --join");
    CopyFinder finder(std::make_unique<TemporarySpool>());
    const Exit of_master = read_master(finder, writes, out);
    master_games_ = finder.size();
    const RunSummary run = gather(finder, out,
                                  {.leaves_out = identities_of(masters_),
                                   .index = reads_again_ ? std::nullopt : std::optional(whole_games())});
    if (merges_) fetch_members(finder.find_members(), out);

    GroupList list(out);
    surplus_.resize(finder.size());
    finder.for_each_group([&](const CopyGroup& group) { list.add(group, settle(group)); }, true);
    const CopyCounts& counts = list.finish();
    out.note(run.describe() + ": " + describe_copies(counts) + '\n');
    const auto new_games =
        std::count(surplus_.begin() + static_cast<std::ptrdiff_t>(master_games_), surplus_.end(), false);
    if (!masters_.empty()) out.note(counted(new_games, "game") + " new\n");
    if (merger_) out.note(describe_merging() + '\n');
    const Exit exit = std::max(of_master, run.exit(strict_ && counts.groups > 0));
    if (writes) write(out);
    return std::max(exit, writer_.exit());
  }

 private:
  /// A game as a later run finds it. It has a hash if it was compared.
  struct Reread {
    Revision revision;
    std::optional<std::uint64_t> hash{};
  };

  static std::uint64_t hash_of(const Record& record) { return stable_hash(record.frame.bytes); }

  RunSummary gather(CopyFinder& finder, Sink& out, const RunOptions& needs) {
    const auto make = [&](const Record& record) {
      return std::pair(PackedFingerprint(record, inputs.aliases()), hash_of(record));
    };
    const auto take = [&](const std::pair<PackedFingerprint, std::uint64_t>& game) {
      finder.add(game.first);
      if (reads_again_) hashes_.push_back(game.second);
    };
    return collect(make, take, out, needs);
  }

  // An index of the master may then hold the batch.
  bool is_batch_inside() const {
    const std::vector<FileIdentity> masters = identities_of(with_sources(masters_));
    for (const std::string& input : inputs.paths) {
      for (std::string path = platform::real_path(input).value_or("");
           path.size() > platform::root_size(path); path = platform::parent_of(path)) {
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
    const RunSummary run =
        gather(finder, out,
               {.other_inputs = &masters_,
                .leaves_out = batch,
                .index = merges_ || is_batch_inside() ? std::nullopt : std::optional(whole_games())});
    if (run.exit() == Exit::Failure || run.files == 0 || run.unreadable > 0)
      throw InputError("--against: the master is missing or empty, or a part of it cannot be opened");
    if (writes && run.used_unconfirmed_index)
      throw InputError(
          "--against: the records of the master are gone; --trust-index takes its index for them");
    out.note("Master: " + run.describe() + '\n');
    finder.end_master();
    return run.exit();
  }

  // Reads the master or the batch again, and hands on each frame with its number in the finder, if it has
  // one.
  template <typename Take>
  RunSummary reread(bool of_master, Sink& out, Take take) {
    using Part = std::vector<Reread>;
    const auto keep = [](const Record& record, Part& part, Sink& /*batch*/) {
      const std::string_view bytes = record.is_imported ? record.tree.text : record.frame.bytes;
      part.push_back({Revision(record, std::string(record.frame.number > 0 ? bytes : "")),
                      record.playable ? std::optional(hash_of(record)) : std::nullopt});
    };
    const auto changed = [](const std::string& place) {
      return WriteError(fmt::format(
          "the input has changed since its copies were listed, at {}; the output is not complete", place));
    };
    std::size_t number = of_master ? 0 : master_games_;
    const std::size_t end = of_master ? master_games_ : hashes_.size();
    const auto pass_on = [&](Part& part) {
      for (auto& [revision, hash] : part) {
        if (hash && (number == end || hash != hashes_[number])) throw changed(revision.source.name);
        take(revision, hash ? std::optional(number++) : std::nullopt);
      }
    };
    const auto drop = [](const Record& record, Part& part) { part.push_back({Revision(record, "")}); };
    const RunSummary run =
        read(Work<Part>{keep, pass_on, drop}, out,
             {.reports_failures = true,
              .other_inputs = of_master ? &masters_ : nullptr,
              .leaves_out = identities_of(of_master ? with_sources(inputs.paths) : masters_)});
    if (number < end) throw changed("its end");
    return run;
  }

  void fetch_members(const std::vector<bool>& is_member, Sink& out) {
    const ReadOptions reading = inputs.read_options();
    GroupMerger& merger = merger_.emplace(std::make_unique<TemporarySpool>(), reading.limits);
    const auto fetch = [&](const Revision& revision, std::optional<std::size_t> number) {
      if (number && is_member[*number])
        merger.add(*number, text_to_merge({.source = &revision.source, .bytes = revision.bytes}, reading));
    };
    if (!masters_.empty())
      reread(true, out, [&](const Revision& revision, std::optional<std::size_t> number) {
        master_files_.note(revision, masters_.size() == 1);
        fetch(revision, number);
      });
    reread(false, out, fetch);
  }

  // Decides which records of a group are written.
  Contributions settle(const CopyGroup& group) {
    Contributions merged = merger_ ? merger_->merge(group) : Contributions();
    for (std::size_t index = 1; index < group.numbers.size(); ++index) {
      const std::optional<Contribution> none;
      const std::optional<Contribution>& own = merger_ ? merged[index] : none;
      const bool is_left = own && own->obstacle != Contribution::Obstacle::None;
      unmerged_ += is_left ? 1 : 0;
      surplus_[group.numbers[index]] = own ? !is_left : group.is_surplus(index);
    }
    for (std::size_t index = 0; index < group.masters; ++index) {
      if (merger_ && merger_->has_changed(group.numbers[index]))
        master_files_.mark_changed(group.games[index].name.file);
    }
    return merged;
  }

  std::string describe_merging() const {
    return fmt::format(
        "Merged: {} gained something{}", counted(merger_.value().changed(), "record"),
        unmerged_ > 0 ? fmt::format("; {} could not be merged", counted(unmerged_, "record")) : "");
  }

  void write(Sink& out) {
    const auto take_merged = [&](Revision& revision, std::optional<std::size_t> number) {
      const bool is_merged = number && merger_ && merger_->has_changed(*number);
      if (is_merged) revision.bytes = merger_->merged_text(*number);
      return is_merged;
    };
    // A file of the master is written whole, so that it can take the place of the old one.
    if (master_files_.has_any_changed())
      reread(true, out, [&](Revision& revision, std::optional<std::size_t> number) {
        const std::string& file = revision.source.name;
        if (!master_files_.has_changed(file)) return;
        if (!take_merged(revision, number) && writer_.joins()) revision.bytes.clear();
        if (!writer_.joins()) revision.new_name = master_files_.other_path(file);
        if (!revision.new_name.empty() && revision.is_last)
          out.warn_about(
              fmt::format("copying the output over the master cannot replace {}; its games are in {}/", file,
                          MasterFiles::kFolderForTheRest));
        writer_.add(revision);
      });
    for (const std::string& stem : master_files_.stems()) writer_.avoid(stem);
    const RunSummary run = reread(false, out, [&](Revision& revision, std::optional<std::size_t> number) {
      if (!take_merged(revision, number) && number && surplus_[*number]) revision.bytes.clear();
      writer_.add(revision);
    });
    out.note(writer_.finish(run, out) + '\n');
  }

  RecordWriter writer_{inputs, files_};
  std::vector<std::string> masters_;
  bool merges_ = false;
  bool strict_ = false;
  bool dry_run_ = false;

  bool reads_again_ = false;
  std::size_t master_games_ = 0;
  std::deque<std::uint64_t> hashes_;  // of the games as they were compared
  std::vector<bool> surplus_;
  std::optional<GroupMerger> merger_;
  std::size_t unmerged_ = 0;
  MasterFiles master_files_;
};

}  // namespace

std::unique_ptr<Command> make_dedupe() { return std::make_unique<DedupeCommand>(); }

}  // namespace sgfkit::tools
