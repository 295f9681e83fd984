// Reads a text as the pipeline would read a file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sgf/record/record.h"

namespace sgfkit::testing {

class Records {
 public:
  explicit Records(std::string_view bytes, const sgf::ReadOptions& options = {},
                   std::string name = "game.sgf")
      : source_{std::move(name)} {
    sgf::for_each_frame(source_, bytes, [&](sgf::Frame frame) {
      frame.bytes = *texts_.emplace_back(std::make_unique<std::string>(frame.bytes));
      sgf::read(frame, options, *records_.emplace_back(std::make_unique<sgf::Record>()));
    });
  }

  std::size_t size() const { return records_.size(); }
  const sgf::Record& operator[](std::size_t index) const { return *records_.at(index); }
  const sgf::Record* operator->() const { return records_.front().get(); }

  /// The diagnostics of one game, as "error ko 10, note dialect".
  std::string findings(std::size_t index = 0) const {
    std::string text;
    for (const sgf::Diagnostic& each : (*this)[index].findings.diagnostics()) {
      text.append(text.empty() ? "" : ", ").append(name(each.severity)).append(" ").append(name(each.code));
      if (each.move > 0) text += ' ' + std::to_string(each.move);
    }
    return text;
  }

 private:
  sgf::Source source_;
  std::vector<std::unique_ptr<std::string>> texts_;
  std::vector<std::unique_ptr<sgf::Record>> records_;
};

}  // namespace sgfkit::testing
