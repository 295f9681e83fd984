#include "sgf/index/inputs.h"

#include <fmt/core.h>

#include "sgf/collection/identity.h"
#include "sgf/collection/stream.h"
#include "sgf/index/sources.h"
#include "sgf/platform/paths.h"

namespace sgfkit::sgf {
namespace {

class BlockBatch final : public IndexedBatch {
 public:
  BlockBatch(const IndexFile& index, std::size_t number, const IndexNeeds& use)
      : index_(index), number_(number), use_(use) {}

  void read_into(Record& record, Job& job) const override {
    try {
      IndexBlock block = index_.block(number_);
      const SkippedGames skipped =
          read_block(block, use_, record, [&](const Record& game) { job.add(game); });
      job.skip(skipped.games, skipped.files);
    } catch (const DamageError& error) {
      if (index_.is_overwritten())
        throw ReadError(index_.path() + ": the index was overwritten while it was being read");
      const Source source{index_.path()};
      const Diagnostic failure{Code::Unreadable, Severity::Error, index_.describe_damage(number_, error)};
      read({.source = &source, .number = 0, .failure = &failure}, {}, record);
      job.add(record);
    }
  }

 private:
  const IndexFile& index_;
  std::size_t number_;
  const IndexNeeds& use_;
};

// Empty if it can serve.
std::string find_lack(const IndexContents& contents, const std::optional<IndexNeeds>& use,
                      std::string_view reading) {
  if (!use) return "this command needs the records themselves";
  if (!reading.empty() && reading != contents.reading) return fmt::format("it was not made with {}", reading);
  if (use->needs_variations && contents.has_variations) return "it does not hold the variations";
  for (const std::string& name : use->properties) {
    if (name == "B" || name == "W" || contents.left_out.contains(name) || contents.left_out.contains("*"))
      return "it does not hold every " + name;
  }
  return "";
}

std::vector<std::string> sources_of(const IndexFile& index) {
  const std::string here = platform::current_folder();
  std::vector<std::string> sources;
  for (const std::string& input : index.contents().inputs) {
    const std::string now = platform::normal(index.locate(input));
    sources.push_back(input == "-" || platform::normal(platform::join(here, input)) == now
                          ? input
                          : platform::relative(now, here));
  }
  return sources;
}

bool is_at_hand(const std::string& source) {
  return source != "-" && platform::status_of(find_container(source)).value_or(platform::FileStatus()).type !=
                              platform::FileType::Other;
}

bool is_index_file(const std::string& input) { return is_index(input) && platform::is_regular_file(input); }

}  // namespace

IndexInputs::IndexInputs(const std::vector<std::string>& inputs, std::optional<IndexNeeds> use,
                         std::string_view reading, bool trusts)
    : use_(std::move(use)) {
  for (const std::string& input : inputs) {
    inputs_.push_back(input);
    if (!is_index_file(input)) continue;
    std::optional<IndexFile> index;
    try {
      index.emplace(input);
    } catch (const ReadError& error) {
      faults_[input] = error.what();
      continue;
    }
    const std::string lack = find_lack(index->contents(), use_, reading);
    const std::string staleness = lack.empty() && !trusts ? find_staleness(*index) : "";
    if (!lack.empty() || !staleness.empty()) {
      inputs_.pop_back();
      follow(*index, lack + staleness, lack.empty(), reading);
      continue;
    }
    const std::string options = index->contents().describe_options();
    if (!options.empty()) remarks_.push_back(fmt::format("{} was made with {}", input, options));
    serving_.emplace(input, std::move(*index));
  }
}

// Empty if it is current, or all that there is.
std::string IndexInputs::find_staleness(const IndexFile& index) {
  constexpr const char* kOlderReader = "it was made by a version that read some records differently";
  const std::vector<std::string> sources = sources_of(index);
  const std::optional<std::string> change = find_change(index);
  const bool is_old = index.contents().reader != kReaderVersion;
  if (!change && !is_old) return "";
  if (std::ranges::any_of(sources, is_at_hand))
    return change ? fmt::format("it is out of date, since {} has changed", *change) : kOlderReader;
  is_any_unconfirmed_ |= change.has_value();
  remarks_.push_back(fmt::format(
      "{} may be out of date: {}", index.path(),
      change ? fmt::format("its source {} is gone, so it answers for the records as they were", *change)
             : kOlderReader));
  return "";
}

void IndexInputs::follow(const IndexFile& index, const std::string& lack, bool is_stale,
                         std::string_view reading) {
  const IndexContents& contents = index.contents();
  const std::string remedy = fmt::format("sgfkit index --update {}{} renews it", index.path(),
                                         contents.describe_options().empty() ? "" : " with its options");
  const auto refuse = [&](const std::string& cause) {
    throw ReadError(fmt::format("{}: {}, and {}{}", index.path(), lack, cause,
                                is_stale ? "; " + remedy + ", and --trust-index takes it as it is" : ""));
  };
  if (!contents.selection.empty())
    refuse(fmt::format("it has only the games of {}; name the records instead", contents.selection));
  if (!contents.reading.empty() && contents.reading != reading)
    refuse(fmt::format("the records would be read differently without {}", contents.reading));
  for (const std::string& source : sources_of(index)) {
    if (is_at_hand(source)) {
      inputs_.push_back(source);
    } else if (is_stale && source != "-" && !platform::exists(source)) {
      remarks_.push_back(fmt::format("{}: its source {} is gone", index.path(), source));
    } else {
      refuse(fmt::format("its source {} cannot be read again", source));
    }
  }
  if (use_)
    remarks_.push_back(
        fmt::format("{}: {}, so the records are read{}", index.path(), lack, is_stale ? "; " + remedy : ""));
}

std::optional<std::uint64_t> IndexInputs::games() const {
  if (serving_.size() < inputs_.size()) return std::nullopt;
  std::uint64_t all = 0;
  for (const auto& [path, index] : serving_) all += index.contents().games;
  return all;
}

void IndexInputs::attach(PipelineOptions& options) const {
  if (serving_.empty() && faults_.empty()) return;
  options.indexed_batches =
      [this](const std::string& input) -> std::optional<std::vector<std::shared_ptr<const IndexedBatch>>> {
    if (faults_.contains(input)) throw ReadError(faults_.at(input));
    const auto index = serving_.find(input);
    if (index == serving_.end()) return std::nullopt;
    std::vector<std::shared_ptr<const IndexedBatch>> indexed_batches(index->second.contents().blocks.size());
    for (std::size_t number = 0; number < indexed_batches.size(); ++number)
      indexed_batches[number] = std::make_shared<BlockBatch>(index->second, number, use_.value());
    return indexed_batches;
  };
}

std::vector<std::string> readable_sources(const IndexFile& index) {
  std::vector<std::string> sources = sources_of(index);
  for (const std::string& source : sources) {
    if (!is_at_hand(source)) throw ReadError(fmt::format("its source {} cannot be read again", source));
  }
  return sources;
}

std::vector<std::string> with_sources(std::vector<std::string> inputs) {
  for (const std::string& input : std::vector(inputs)) {
    try {
      if (is_index_file(input)) std::ranges::copy(sources_of(IndexFile(input)), std::back_inserter(inputs));
    } catch (const ReadError&) {  // NOLINT(bugprone-empty-catch): the run reports it
    }
  }
  return inputs;
}

}  // namespace sgfkit::sgf
