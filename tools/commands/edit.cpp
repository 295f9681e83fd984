#include <fmt/core.h>
#include <set>

#include "sgf/analysis/editing/editor.h"
#include "sgf/collection/stream.h"
#include "sgf/platform/paths.h"
#include "sgf/render/edits/differences.h"
#include "sgf/render/edits/info_sheet.h"
#include "sgf/render/messages.h"
#include "sgf/text/display.h"
#include "sgf/text/utf8.h"
#include "tools/commands/commands.h"
#include "tools/commands/common/record_writer.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

std::string editable(std::string_view option, const std::string& name) {
  if (name == "B" || name == "W")
    throw UsageError(fmt::format("{}: moves are changed with --move, --insert and --remove", option));
  if (name == "CA") throw UsageError(fmt::format("{}: sgfkit fix changes the encoding", option));
  return name;
}

MoveRequest parse_move(MoveChange::Kind kind, std::string_view option, std::string_view text) {
  const std::size_t equals = std::min(text.find('='), text.size());
  const std::optional<int> number = text::to_number(text.substr(0, equals));
  const bool has_point = equals + 1 < text.size();
  if (!number || has_point == (kind == MoveChange::Kind::Remove))
    throw UsageError(fmt::format("{}: \"{}\" is not a move such as {}", option, text,
                                 kind == MoveChange::Kind::Remove ? "37" : "37=Q16"));
  return {kind, *number, std::string(text.substr(std::min(equals + 1, text.size())))};
}

class EditCommand final : public Command {
 public:
  Definition define() override {
    using Each = Option::Repeated;
    return {
        "edit",
        "Change properties, moves, orientation or file names, and leave every other byte",
        {{"sgfkit edit club/ --set 'EV=Club Cup' --unset AP --dry-run", "Show what would change"},
         {"sgfkit edit new/ --aliases names.csv --rename '{year}/{date}-{black}-{white}' --out named/",
          "Write copies with standard names"},
         {"sgfkit edit game.sgf --move 37=Q16 --in-place", "Correct a move"},
         {"sgfkit edit club/ --from-csv games.csv --in-place",
          "Apply what was changed in the output of info --csv"}},
        {{"Changes (--aliases also changes the names)",
          {{"--set", "PROP=TEXT", "Give a property of the header this value", Each{&sets_}},
           {"--unset", "PROPS", "Take these properties out of every node", &unsets_},
           {"--replace", "PROP=OLD=>NEW", "Replace a part of a property's text, wherever it stands",
            Each{&replacements_}},
           {"--from-csv", "FILE", "Apply the cells that differ from what info --csv prints", &sheet_file_},
           {"--move", "N=POINT", "Put a move of the main line on this point, or make it a pass", &moves_},
           {"--insert", "N=POINT", "Add a move before this one", &insertions_},
           {"--remove", "N", "Take this move out", &removals_},
           {"--turn", "", "Turn the board so that the first move is at the top right", &options_.turns},
           {"--rename", "TEMPLATE", "Name the files as in {date}-{black}-{white}; never onto another file",
            &options_.name_template},
           {"--forget", "", "Drop all that the property XO has kept of earlier values", &options_.forgets}}},
         writer_.options(dry_run_)},
        {Format::Json}};
  }

  Exit run(Sink& out) override {
    options_.name_template = platform::typed_path(options_.name_template);
    read_changes(out);
    files_.outputs().add_inputs({sheet_file_});
    if (!options_.name_template.empty()) {
      inputs.refuse_shards("renaming");

      writer_.rename();
    }
    if (!dry_run_) writer_.start(out);
    read_options_ = inputs.read_options();
    options_.narrows = writer_.joins();
    Part total;
    const auto merge = [&](const Part& part) {
      total.changed += part.changed;
      total.refused += part.refused;
      total.properties.insert(part.properties.begin(), part.properties.end());
      for (const Revision& revision : part.revisions) writer_.add(revision);
    };
    // In place, a game that is not asked for stays as it is. Copies leave it out.
    const auto pass = [&](const Record& record, Part& part) {
      if (!dry_run_)
        part.revisions.emplace_back(record, writer_.in_place() ? edit(record, {}, read_options_).bytes : "")
            .is_changed = false;
    };
    const auto each = [&](const Record& record, Part& part, Sink& batch) { change(record, part, batch); };
    const RunSummary run = read(Work<Part>{each, merge, pass}, out, {.writes = true});

    const auto [unused, first_unused] =
        sheet_ && !inputs.filters.is_given() && inputs.shard.empty() && inputs.game == 0
            ? sheet_->unused_rows()
            : std::pair<std::size_t, std::string>();
    if (unused > 0)
      out.note(printable(first_unused) +
               fmt::format(" is not among the inputs ({} in all)\n", counted(unused, "such row")));
    if (total.refused == 0) name_idle_changes(total.properties, out);
    const std::string refused = total.refused > 0 ? fmt::format(", {} not", with_commas(total.refused)) : "";
    out.note(fmt::format("{}: {} {}{}{}\n", run.describe(), with_commas(total.changed),
                         dry_run_ ? "would change" : "changed", refused,
                         dry_run_ ? "" : "; " + writer_.finish(run, out)));
    return std::max(run.exit(total.refused > 0 || unused > 0), writer_.exit());
  }

 private:
  struct Part {
    std::vector<Revision> revisions;
    std::size_t changed = 0;
    std::size_t refused = 0;
    std::set<std::string> properties;  // that are changed
  };

  void name_idle_changes(const std::set<std::string>& changed, Sink& out) const {
    if (!inputs.shard.empty()) return;
    const bool has_forgotten = changed.contains(std::string(Originals::kName));
    for (const std::string& name : unsets_) {
      if (!changed.contains(name) && !has_forgotten && (!find_field(name) || changed.empty()))
        out.warn_unused("--unset " + name, "where no game has that property");
    }
    for (const Substitution& each : options_.substitutions) {
      if (!changed.contains(each.name) && !has_forgotten)
        out.warn_unused("--replace", fmt::format("where no {} holds \"{}\"", each.name, each.old_text));
    }
  }

  void read_properties() {
    for (const std::string& each : sets_) {
      const auto [name, value] = parse_property("--set", each);
      if (value.empty() || !text::is_utf8(value))
        throw UsageError("--set: give a value in UTF-8, as in EV=Cup; --unset takes a property out");
      options_.properties.push_back({editable("--set", name), std::string(text::trim(value))});
    }
    for (const std::string& name : unsets_)
      options_.properties.push_back({editable("--unset", parse_property_name("--unset", name))});
    options_.forgets |= std::erase_if(options_.properties, [](const PropertyChange& each) {
                          return each.name == Originals::kName && each.text.empty();
                        }) > 0;
    for (const std::string& each : replacements_) {
      const auto [name, texts] = parse_property("--replace", each);
      const std::size_t arrow = texts.find("=>");
      if (arrow == std::string::npos || arrow == 0 || !text::is_utf8(texts))
        throw UsageError("--replace: write it as 'EV=Meijin=>Meijin Cup'");
      options_.substitutions.push_back(
          {editable("--replace", name), texts.substr(0, arrow), texts.substr(arrow + 2)});
    }
  }

  void read_changes(Sink& out) {
    read_properties();
    for (const std::string& each : insertions_)
      options_.moves.push_back(parse_move(MoveChange::Kind::Insert, "--insert", each));
    std::set<int> numbers;
    for (const bool removes : {false, true}) {
      for (const std::string& each : removes ? removals_ : moves_) {
        options_.moves.push_back(parse_move(removes ? MoveChange::Kind::Remove : MoveChange::Kind::Replace,
                                            removes ? "--remove" : "--move", each));
        if (!numbers.insert(options_.moves.back().number).second)
          throw UsageError(fmt::format("move {} is changed twice", options_.moves.back().number));
      }
    }
    if (const std::string field = find_unknown_field(options_.name_template); !field.empty())
      throw UsageError("--rename: " + field +
                       " is none of date, year, black, white, black_rank, white_rank, event, round, result, "
                       "komi, name and game in braces, nor a property such as {PC}");
    if (!inputs.filters.aliases_file().empty()) options_.aliases = &inputs.aliases();
    Remarks remarks;
    if (!sheet_file_.empty()) sheet_.emplace(read_text_file(sheet_file_, InfoSheet::kLargest), remarks);
    for (const std::string& remark : remarks) out.note(printable(remark) + '\n');
    if (options_.properties.empty() && options_.substitutions.empty() && options_.moves.empty() &&
        options_.aliases == nullptr && !options_.turns && !options_.forgets &&
        options_.name_template.empty() && !sheet_)
      throw UsageError("say what to change, as with --set PROP=TEXT");
  }

  Edited edit_with_sheet(const Record& record, Part& part, Sink& out) const {
    EditOptions options = options_;
    try {
      Remarks remarks;
      options.properties = sheet_.value().changes_for(record, remarks);
      for (const std::string& remark : remarks) out.warn(printable(remark) + '\n');
    } catch (const InputError& error) {
      ++part.refused;
      out.warn(printable(error.what()) + '\n');
      return edit(record, {.narrows = options_.narrows}, read_options_);
    }
    options.properties.insert(options.properties.end(), options_.properties.begin(),
                              options_.properties.end());
    return edit(record, options, read_options_);
  }

  void change(const Record& record, Part& part, Sink& out) const {
    Edited edited = sheet_ ? edit_with_sheet(record, part, out) : edit(record, options_, read_options_);
    if (edited.refusal != Edited::Refusal::None) {
      ++part.refused;
      out.warn(describe_refusal(record, edited));
    }
    for (const Edited::Change& each : edited.changes) part.properties.insert(each.what);
    const bool is_changed = !edited.changes.empty() || (dry_run_ && !edited.name.empty());
    const std::string_view obstacle = writer_.in_place() && is_changed ? obstacle_to_replacing(record) : "";
    part.changed += is_changed && obstacle.empty() ? 1U : 0U;
    if (dry_run_ && !obstacle.empty()) {
      ++part.refused;
      out.warn(fmt::format("{}: not changed: {}\n", label(GameName(record)), obstacle));
      return;
    }
    if (dry_run_ || out.format() == Format::Json) append_edit(record, edited, out);
    if (dry_run_) return;
    Revision& revision = part.revisions.emplace_back(record, std::move(edited.bytes));
    revision.is_changed = !edited.changes.empty();
    revision.new_name = std::move(edited.name);
  }

  RecordWriter writer_{inputs, files_};
  EditOptions options_;
  ReadOptions read_options_;
  std::optional<InfoSheet> sheet_;
  std::vector<std::string> sets_, unsets_, replacements_, moves_, insertions_, removals_;
  std::string sheet_file_;
  bool dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> make_edit() { return std::make_unique<EditCommand>(); }

}  // namespace sgfkit::tools
