#include "tools/commands/common/record_writer.h"

#include <fmt/core.h>

#include "sgf/index/index_file.h"
#include "sgf/text/display.h"
#include "sgf/text/strings.h"

namespace sgfkit::tools {

void RecordWriter::start(Sink& out) {
  if (destinations() != 1) throw UsageError("say where to write, in one way: --out DIR or --in-place");
  const bool names_file = text::lower(options_.folder).ends_with(".sgf") &&
                          !platform::is_folder(options_.folder) && !renames_ && !options_.splits &&
                          inputs_.shard.empty();
  if (options_.folder == "-" || names_file) std::swap(options_.folder, options_.joined);
  if (options_.in_place && std::ranges::any_of(inputs_.paths, is_index))
    throw UsageError("--in-place needs the records themselves as inputs, not an index of them");
  if (renames_ && !options_.joined.empty())
    throw UsageError("--rename needs --out with a folder, or --in-place");
  options_.splits |= renames_ && !options_.in_place;
  if (options_.splits && options_.folder.empty()) throw UsageError("--split needs --out with a folder");
  if (!inputs_.shard.empty()) start_shard();
  if (options_.joined.empty()) out.expect_file(false);
  if (options_.in_place) files_.outputs().reserve_inputs();
  if (!options_.folder.empty()) files_.outputs().reserve_folder(options_.folder);
  files_.reserve("--join", options_.joined, out, Outputs::Content::Records);
  rewriter_.emplace(options_, files_.outputs(),
                    [&out](std::string_view message) { out.warn_about(message); });
  rewriter_->on_rename = [&out](const std::string& from, const std::string& to) {
    out.note(fmt::format("{} -> {}\n", printable(from), printable(to)));
  };
}

void RecordWriter::start_shard() {
  if (!options_.joined.empty() && options_.joined != "-" && files_.outputs().overwrites())
    throw UsageError("with --shard, --join --overwrite would let each shard replace the last one's games");
  const auto is_out = [&](const std::string& input) {
    return platform::exists(input) && FileIdentity::of_path(input) == FileIdentity::of_path(options_.folder);
  };
  if (std::ranges::any_of(inputs_.paths, is_out))
    throw UsageError("with --shard, --out cannot be an input: each shard would read the others' files");
  if (!options_.folder.empty())
    files_.on_file = [this](const Source& source) { rewriter_->note_name(source); };
}

std::string RecordWriter::finish(const RunSummary& run, Sink& out) {
  if (const std::string& joined = options_.joined;
      !joined.empty() && joined != "-" && !rewriter_->has_given_up()) {
    try {
      OutputFiles::require_whole_input(run, joined);
      if (!rewriter_->has_begun() && inputs_.shard.empty())
        throw WriteError(joined + " is not written: there is no game to put into it");
    } catch (const WriteError& error) {
      rewriter_->give_up(error.what());
    }
  }
  counts_ = rewriter_->finish();
  if (files_.outputs().hid_earlier_files())
    out.warn_about(options_.folder + " takes the output, so the files in it were not read");
  std::string summary = counted(counts_.written, "file") + " written";
  if (counts_.renamed > 0) summary += fmt::format(", {} renamed", with_commas(counts_.renamed));
  if (counts_.left_alone > 0) summary += fmt::format(", {} left alone", with_commas(counts_.left_alone));
  if (counts_.failed > 0) summary += fmt::format(", {} could not be", with_commas(counts_.failed));
  return summary;
}

}  // namespace sgfkit::tools
