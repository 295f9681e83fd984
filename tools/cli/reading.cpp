#include "tools/cli/reading.h"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "sgf/index/inputs.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"
#include "tools/cli/progress.h"
#include "tools/cli/text_files.h"
#include "tools/flags/reading_flags.h"

namespace sgfkit::cli {
namespace {

constexpr std::size_t kSlowBatchBytes = 4096;
constexpr int kMostThreads = 1024;
constexpr std::size_t kMostGameBytes = std::size_t{1} << 30U;  // decoded, it must fit a tree's 32-bit offsets

}  // namespace

Format FormatOption::get() const {
  if (json_ && csv_) throw UsageError("choose one of --json and --csv");
  return json_                       ? Format::Json
         : !csv_                     ? Format::Text
         : Hosted::host() != nullptr ? Format::Cells
                                     : Format::Csv;
}

class Reading::Batch final : public Job {
 public:
  Batch(Reading& reading, const RunOptions& needs, Erased work, Progress& progress, Host* host)
      : reading_(reading), needs_(needs), work_(std::move(work)), progress_(progress), host_(host) {}

  void add(const Record& record) override {
    const Hosted hosted(host_);
    if (host_ != nullptr) host_->check_in();
    counts_.files += record.frame.is_last ? 1 : 0;
    counts_.games += record.frame.number > 0 ? 1 : 0;
    counts_.decoded += record.encoding.empty() ? 0U : 1U;
    const bool takes_all = needs_.other_inputs != nullptr;
    const bool is_meant =
        takes_all || reading_.game_ == 0 || record.frame.number == reading_.game_ || record.frame.number == 0;
    const bool is_selected = takes_all || (is_meant && reading_.filter_->passes(record));
    counts_.meant += is_meant ? 1 : 0;
    // No filter can tell that a game which was not read is unwanted.
    const bool must_report = is_selected ? !needs_.reports_losses : is_meant && !record.playable;
    if (const Diagnostic* loss = must_report && !needs_.is_quiet ? record.loss() : nullptr) {
      ++counts_.lost;
      counts_.unreadable += loss->code == Code::Unreadable ? 1 : 0;
      complaints_ += format_diagnostic(record.file(), *loss, {});
    } else if (const Diagnostic* other = must_report && !needs_.is_quiet ? record.left_out() : nullptr) {
      complaints_ += format_diagnostic(record.file(), *other, {});
    }
    if (!is_selected) return work_.passed(record);
    counts_.selected += record.frame.number > 0 ? 1 : 0;
    work_.each(record, out_);
  }

  void skip(std::size_t games, std::size_t files) override {
    counts_.files += files;
    for (std::size_t* count : {&counts_.games, &counts_.selected, &counts_.meant}) *count += games;
  }

  void commit() override {
    const Hosted hosted(host_);
    if (!out_.empty() || !complaints_.empty()) progress_.hide();
    print(out_);
    print_message(complaints_);
    work_.merge();
    Counts& total = reading_.counts_;
    total = {total.files + counts_.files,       total.games + counts_.games,
             total.selected + counts_.selected, total.lost + counts_.lost,
             total.meant + counts_.meant,       total.unreadable + counts_.unreadable,
             total.decoded + counts_.decoded};
    progress_.show(total.games);
  }

 private:
  Reading& reading_;
  const RunOptions& needs_;
  Erased work_;
  Progress& progress_;
  Host* host_;
  Counts counts_;
  std::string out_;
  std::string complaints_;
};

Definition Reading::complete(Definition definition) {
  definition.inputs = &inputs_;
  definition.groups.push_back(filter_flags_.options());
  definition.groups.push_back(
      {"Reading",
       {
           {"-j,--jobs", "N", "Threads (default: one for each core)", &threads_},
           {"--game", "N", "Take only this game of each file, from 1", &game_},
           {"--shard", "K/N", "Take only share K of N, from 1", &shard_},
           {"--rules", "RULES", "Use these rules, whatever the record says", &rules_},
           {"--komi", "POINTS", "Use this komi, whatever the record says", &komi_},
           {"--encoding", "NAME", "Read text in this encoding, such as GBK, Big5, CP932 or CP949",
            &encoding_},
           {"--trust-index", "", "Take an index as it is, without a look at its records", &trusts_index_},
           {"--max-bytes", "N", "Largest game (default: 67108864)", &limits_.game_bytes},
           {"--max-nodes", "N", "Most nodes in a game (default: 1000000)", &limits_.tree.nodes},
           {"--max-depth", "N", "Deepest nesting of variations (default: 100000)", &limits_.tree.depth},
           {"--max-archive-depth", "N", "Deepest nesting of archives (default: 8)", &limits_.archive_depth},
       }});
  return definition;
}

ReadOptions Reading::read_options() const {
  if (limits_.game_bytes > kMostGameBytes)
    throw UsageError(fmt::format("--max-bytes: at most {}", kMostGameBytes));
  ReadOptions options = parse_reading(rules_, komi_, encoding_);
  options.limits = limits_;
  return options;
}

PipelineOptions Reading::pipeline_options(const RunOptions& needs) {
  if (threads_ > kMostThreads) throw UsageError(fmt::format("--jobs: at most {}", kMostThreads));
  PipelineOptions options{
      .read = read_options(), .threads = threads_, .visits = needs.visits, .on_file = watch_};
  if (outputs().is_writing() || !needs.leaves_out.empty()) {
    options.skips = [this, &needs](const std::string& path) {
      return (outputs_->is_writing() && outputs_->is_own(path)) ||
             (!needs.leaves_out.empty() &&
              std::ranges::binary_search(needs.leaves_out, FileIdentity::of_path(path)));
    };
  }
  if (outputs_->replaces_inputs()) {
    options.notes_states = true;
    options.visits = [this](const std::string& path) { return outputs_->is_first_visit(path); };
  }
  if (needs.slow) options.batch_bytes = kSlowBatchBytes;
  options.read.repairs = needs.repairs;
  if (!shard_.empty() && needs.other_inputs == nullptr) {
    const std::vector<std::string_view> parts = text::split(shard_, '/');
    const auto number = text::to_number<std::size_t>(parts.front()).value_or(0);
    const auto count = text::to_number<std::size_t>(parts.back()).value_or(0);
    if (parts.size() != 2 || number < 1 || number > count)
      throw UsageError("--shard: \"" + shard_ + "\" is not a share such as 2/8");
    options.shard = {number - 1, count, needs.writes};
  }
  return options;
}

bool Reading::is_only_game(const Record& record) const {
  return inputs_.size() == 1 && inputs_.front() == record.file() &&
         (game_ > 0 || (record.frame.number == 1 && record.frame.is_last));
}

std::optional<IndexUse> Reading::index_use(const RunOptions& needs) {
  std::optional<IndexUse> use = needs.index;
  if (!use || needs.other_inputs != nullptr || describe_choice().empty()) return use;
  use->has_headers = true;
  use->skips_misses = false;
  for (const PropertyTest& test : filter().options().properties) use->properties.push_back(test.name);
  return use;
}

void Reading::run_erased(const RunOptions& needs, const std::function<Erased()>& start_batch) {
  PipelineOptions options = pipeline_options(needs);
  filter();
  Progress progress;
  const IndexInputs indexes(needs.other_inputs != nullptr ? *needs.other_inputs : inputs_, index_use(needs),
                            describe_reading(), trusts_index_);
  indexes.attach(options);
  used_unconfirmed_index_ = indexes.is_any_unconfirmed();
  used_index_ = indexes.is_any_serving();
  Host* const host = Hosted::host();
  if (host != nullptr) options.texts = &host->texts;
  if (!needs.is_quiet) print_remarks(indexes.remarks(), "sgfkit: ");
  counts_ = {};
  totals_ = process(indexes.inputs(), options,
                    [&] { return std::make_unique<Batch>(*this, needs, start_batch(), progress, host); });
  seconds_ = progress.seconds();
  progress.hide();
  if (needs.is_quiet) return;
  for (const std::string& input : totals_.missing)
    print_message("sgfkit: " + printable(input) + ": no such file or folder\n");
  for (const std::string& input : totals_.empty)
    print_message("sgfkit: " + printable(input) + " holds no game records\n");
  for (const auto& [link, target] : totals_.links)
    print_message(
        printable(fmt::format("sgfkit: {} is a link to {}, and is read only under that name", link, target)) +
        '\n');
  ever_used_index_ |= used_index_;
  ever_decoded_ |= counts_.decoded > 0 || used_index_ || !shard_.empty();
  if (needs.other_inputs == nullptr) name_idle_options();
  if (game_ > 0 && counts_.meant == 0 && counts_.games > 0 && shard_.empty())
    throw UsageError(fmt::format("--game: there is no game {}", game_));
}

void Reading::name_idle_options() {
  if (std::exchange(has_named_idle_options_, true)) return;
  if (trusts_index_ && !ever_used_index_) print_ignored("--trust-index", "where no index answers");
  if (!encoding_.empty() && !ever_decoded_ && counts_.games > 0)
    print_ignored("--encoding", "on text that is ASCII or plainly UTF-8");
  if (overwrite_ && !outputs().is_writing())
    print_ignored("--overwrite",
                  outputs().replaces_inputs() ? "with --in-place" : "in a run that writes no file");
}

void Reading::refuse_shards(std::string_view what) const {
  if (!shard_.empty()) throw UsageError(fmt::format("{} needs every game, so it cannot be sharded", what));
}

std::vector<GivenOption> Reading::selection() {
  std::vector<GivenOption> all = filter_flags_.given();
  all.insert(all.end(), {{"--game", game_ > 0 ? std::to_string(game_) : ""},
                         {"--rules", rules_},
                         {"--komi", komi_},
                         {"--encoding", encoding_}});
  std::erase_if(all, [](const GivenOption& option) { return option.value.empty(); });
  return all;
}

std::string Reading::describe_selection() {
  std::string text;
  for (const auto& [option, value] : selection())
    text += option == "--aliases" ? "" : fmt::format(" {} {}", option, value);
  return std::string(text::trim(text));
}

std::string Reading::describe_reading() const {
  const Limits usual;
  const auto unusual = [](std::size_t limit, std::size_t default_limit) {
    return limit == default_limit ? "" : std::to_string(limit);
  };
  std::string text;
  for (const auto& [option, value] : std::initializer_list<GivenOption>{
           {"--rules", rules_},
           {"--komi", komi_},
           {"--encoding", encoding_},
           {"--max-bytes", unusual(limits_.game_bytes, usual.game_bytes)},
           {"--max-nodes", unusual(limits_.tree.nodes, usual.tree.nodes)},
           {"--max-depth", unusual(limits_.tree.depth, usual.tree.depth)},
           {"--max-archive-depth", unusual(limits_.archive_depth, usual.archive_depth)}})
    text += value.empty() ? "" : fmt::format(" {} {}", option, value);
  return std::string(text::trim(text));
}

std::string Reading::describe_choice() {
  std::string text = game_ > 0 ? fmt::format("--game {}", game_) : "";
  for (const auto& [option, value] : filter_flags_.given())
    text += option == "--aliases" ? "" : fmt::format(" {} {}", option, value);
  return std::string(text::trim(text));
}

std::string Reading::shell_arguments() {
  std::string text;
  for (const std::string& input : inputs_) text.append(" ").append(shell_path(input));
  for (const auto& [option, value] : selection())
    text += fmt::format(" {}{}{}", option, value.starts_with('-') ? '=' : ' ', shell_word(value));
  return std::string(text::trim(text));
}

const Filter& Reading::filter() {
  if (!filter_) filter_ = filter_flags_.parse();
  return *filter_;
}

Outputs& Reading::outputs() {
  if (!outputs_) {
    outputs_.emplace(overwrite_, with_sources).add_inputs(inputs_);
    outputs_->add_inputs({filter_flags_.aliases_file()});
  }
  return *outputs_;
}

void Reading::reserve(std::string_view option, const std::string& path, Outputs::Content content) {
  if (path.empty()) return;
  if (path == "-" && Hosted::host() != nullptr) throw UsageError(fmt::format("{}: name a file", option));
  if (!outputs().reserve(path, content))
    throw UsageError(fmt::format("{} {}: another output of this run goes there too", option, path));
  path == "-" ? divert_results() : outlive_reader();
}

void Reading::keep_stdout_for(Format format) {
  if (format != Format::Text && outputs().takes_stdout())
    throw UsageError("standard output takes either --json or --csv, or the file named -");
}

void Reading::require_whole_input(std::string_view output) const {
  if (!totals_.missing.empty())
    throw WriteError(fmt::format("not written, since an input is missing: {}", output));
  if (counts_.games == 0 && shard_.empty() && !inputs_.empty())
    throw WriteError(fmt::format("not written, since no game was read: {}", output));
}

void Reading::write_pages(const std::vector<Outputs::Page>& pages) {
  std::string names;
  for (const Outputs::Page& page : pages)
    names += page.path.empty() ? "" : (names.empty() ? "" : ", ") + page.path;
  if (names.empty()) return;
  require_whole_input(names);
  outputs().write(pages);
}

bool Reading::can_read_twice() const {
  return std::ranges::none_of(inputs_, [](const std::string& input) {
    std::error_code error;
    return input == "-" || std::filesystem::is_other(input, error);
  });
}

std::string Reading::summary() const {
  std::string text = counts_.selected == counts_.games ? "" : with_commas(counts_.selected) + " of ";
  text += fmt::format("{} in {}", counted(counts_.games, "game"), counted(counts_.files, "file"));
  if (counts_.lost > 0) text += fmt::format(", {} not read in full", with_commas(counts_.lost));
  if (totals_.passed_over > 0)
    text += fmt::format(", {} passed over", counted(totals_.passed_over, "other file"));
  return text + fmt::format(", {:.2f} s", seconds_);
}

Exit Reading::exit(bool faults) const {
  if (!totals_.missing.empty()) return Exit::Failure;
  return faults || counts_.lost > 0 ? Exit::Faults : Exit::Clean;
}

}  // namespace sgfkit::cli
