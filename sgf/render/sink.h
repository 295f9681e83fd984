// Where results and messages go.
#pragma once

#include <functional>
#include <memory>

#include "sgf/render/style.h"
#include "sgf/render/table.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {

/// By itself it keeps all that it is given, with rows as text. A front end derives from it to print that, or
/// to keep rows in another form.
class Sink {
 public:
  /// A Warning says that something was left out or had no effect.
  enum class Level : std::uint8_t { Note, Warning };

  /// Of one pass over the inputs.
  struct Progress {
    std::size_t games = 0;
    double seconds = 0;
    std::function<std::optional<double>()>
        share;  ///< From 0 to 1, where that is known. Asking may start work.
  };

  explicit Sink(Format format, Style style = {}) : format_(format), style_(style) {}
  virtual ~Sink() = default;

  Format format() const { return format_; }
  const Style& style() const { return style_; }

  /// Whether rows keep their types, and so never become a file that someone edits.
  virtual bool is_typed() const { return false; }

  /// `sample` is any row: it gives the columns, and its values are ignored.
  virtual void add_header(const Row& sample) { text += table_header(sample, format_); }
  virtual void add_row(const Row& row) { append_row(row, format_, text); }

  /// A header and all rows. For people, the columns are as wide as they need.
  void add_table(const Row& sample, std::vector<Row> rows) {
    if (format_ == Format::Text) return void(text += render_table(sample, std::move(rows), format_));
    add_header(sample);
    for (const Row& row : rows) add_row(row);
  }

  /// Whole lines that are printable. A front end's own sink takes them from any thread.
  virtual void add_message(Level level, std::string_view lines) { messages_.emplace_back(level, lines); }
  void note(std::string_view lines) { add_message(Level::Note, lines); }
  void warn(std::string_view lines) { add_message(Level::Warning, lines); }

  /// A warning in the program's own name, from any text.
  void warn_about(std::string_view words) { warn("sgfkit: " + printable(words) + '\n'); }
  void warn_unused(std::string_view option, std::string_view reason) {
    warn_about(std::string(option).append(" has no effect ").append(reason));
  }

  /// Prose that goes with the results for people, and beside them in the other formats.
  void explain(std::string_view lines) { format_ == Format::Text ? void(text += lines) : note(lines); }

  /// One for a thread to fill. add_batch() then takes over what it holds, in the order of the input.
  virtual std::unique_ptr<Sink> for_batch() const { return std::make_unique<Sink>(format_, style_); }
  virtual void add_batch(Sink& batch) {
    text.empty() ? text.swap(batch.text) : void(text += batch.text);
    flush();
    for (const auto& [level, lines] : batch.messages_) add_message(level, lines);
  }

  /// These are for a front end to fill in.
  virtual void flush() {}
  virtual void show_progress(const Progress& /*progress*/) {}
  virtual void expect_file(bool /*on_standard_output*/) {}  ///< The run is going to write one.
  virtual void throw_if_cancelled() const {}                ///< Called for each game, from any thread.

  std::string text;  ///< The results since the last flush(). Prose, JSON and pictures are appended to it.

 private:
  Format format_;
  Style style_;
  std::vector<std::pair<Level, std::string>> messages_;
};

}  // namespace sgfkit::sgf
