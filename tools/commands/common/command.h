// A command, for any front end to run.
#pragma once

#include "tools/commands/common/output_files.h"

namespace sgfkit::tools {

struct Example {
  std::string_view command;
  std::string_view purpose;
};

/// Parsing, help, man pages and Python's keywords are all made from it.
struct Definition {
  std::string_view name;
  std::string_view summary;
  std::vector<Example> examples;
  std::vector<OptionGroup> groups;  ///< Without those of the inputs. They point into the command.
  std::vector<Format> formats{Format::Json, Format::Csv};  ///< Beside text.
  bool needs_inputs = true;
};

class Command {
 public:
  virtual ~Command() = default;

  virtual Definition define() = 0;

  /// Throws UsageError, InputError, WriteError, and whatever the sink throws.
  virtual Exit run(Sink& out) = 0;

  /// For a command whose --out is for other files, where it writes none: the path that the results may have.
  virtual std::string take_idle_out() { return ""; }

  OutputFiles& files() { return files_; }

  Inputs inputs;

 protected:
  /// Does some work on the games of the inputs.
  template <typename Part>
  RunSummary read(const Work<Part>& work, Sink& out, const RunOptions& needs = {}) {
    const auto start = [&] {
      auto part = std::make_shared<Part>();
      return Work<>{
          [&work, part](const Record& record, Nothing&, Sink& batch) { work.each(record, *part, batch); },
          [&work, part](Nothing&) { work.merge(*part); },
          [&work, part](const Record& record, Nothing&) { work.filtered_out(record, *part); }};
    };
    return name_idle_options(read_games(inputs, files_, start, needs, out), needs, out);
  }

  /// The same where `make` turns each playable game into a value, and `take` gets those in the order of the
  /// input.
  template <typename Make, typename Take>
  RunSummary collect(Make make, Take take, Sink& out, const RunOptions& needs = {}) {
    using Items = std::vector<decltype(make(std::declval<const Record&>()))>;
    const auto each = [&](const Record& record, Items& items, Sink& /*batch*/) {
      if (record.playable) items.push_back(make(record));
    };
    return read(Work<Items>{each,
                            [&](Items& items) {
                              for (auto& item : items) take(std::move(item));
                            }},
                out, needs);
  }

  OutputFiles files_{inputs};

 private:
  RunSummary name_idle_options(RunSummary run, const RunOptions& needs, Sink& out);

  bool has_used_index_ = false;
  bool has_decoded_ = false;
  bool has_named_idle_options_ = false;
};

using Commands = std::vector<std::unique_ptr<Command>>;

}  // namespace sgfkit::tools
