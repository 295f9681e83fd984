#include "tools/cli/writing.h"

#include <fmt/core.h>

#include "sgf/index/index_file.h"
#include "sgf/text/display.h"

namespace sgfkit::cli {

void Writing::start() {
  if (destinations() != 1) throw UsageError("say where to write, in one way: --out DIR or --in-place");
  if (options_.folder == "-") std::swap(options_.folder, options_.joined);
  if (options_.in_place && std::ranges::any_of(reading_.inputs(), is_index))
    throw UsageError("--in-place needs the records themselves as inputs, not an index of them");
  if (renames_ && !options_.joined.empty())
    throw UsageError("--rename needs --out with a folder, or --in-place");
  options_.splits |= renames_ && !options_.in_place;
  if (options_.splits && options_.folder.empty()) throw UsageError("--split needs --out with a folder");
  if (!reading_.shard().empty()) start_shard();
  if (options_.joined != "-") outlive_reader();
  if (options_.in_place) reading_.outputs().reserve_inputs();
  if (!options_.folder.empty()) reading_.outputs().reserve_folder(options_.folder);
  reading_.reserve("--join", options_.joined, Outputs::Content::Records);
  rewriter_.emplace(options_, reading_.outputs(),
                    [](std::string_view message) { print_message("sgfkit: " + printable(message) + '\n'); });
  rewriter_->on_rename = [](const std::string& from, const std::string& to) {
    print_message(fmt::format("{} -> {}\n", printable(from), printable(to)));
  };
}

void Writing::start_shard() {
  if (!options_.joined.empty() && options_.joined != "-" && reading_.outputs().overwrites())
    throw UsageError("with --shard, --join --overwrite would let each shard replace the last one's games");
  const auto is_out = [&](const std::string& input) {
    std::error_code error;
    return std::filesystem::equivalent(input, options_.folder, error);
  };
  if (std::ranges::any_of(reading_.inputs(), is_out))
    throw UsageError("with --shard, --out cannot be an input: each shard would read the others' files");
  if (!options_.folder.empty())
    reading_.watch_files([this](const Source& source) { rewriter_->note_name(source); });
}

std::string Writing::finish() {
  if (const std::string& joined = options_.joined;
      !joined.empty() && joined != "-" && !rewriter_->has_given_up()) {
    try {
      reading_.require_whole_input(joined);
      if (!rewriter_->has_begun() && reading_.shard().empty())
        throw WriteError(joined + " is not written: there is no game to put into it");
    } catch (const WriteError& error) {
      rewriter_->give_up(error.what());
    }
  }
  counts_ = rewriter_->finish();
  if (reading_.outputs().hid_earlier_files())
    print_message(fmt::format("sgfkit: {} takes the output, so the files in it were not read\n",
                              printable(options_.folder)));
  std::string summary = counted(counts_.written, "file") + " written";
  if (counts_.renamed > 0) summary += fmt::format(", {} renamed", with_commas(counts_.renamed));
  if (counts_.left_alone > 0) summary += fmt::format(", {} left alone", with_commas(counts_.left_alone));
  if (counts_.failed > 0) summary += fmt::format(", {} could not be", with_commas(counts_.failed));
  return summary;
}

}  // namespace sgfkit::cli
