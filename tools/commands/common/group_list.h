// The list of groups that dedupe prints.
#pragma once

#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/copies.h"

namespace sgfkit::tools {

/// Programs get each group at once. People get those with the gravest conflicts first, so all wait in files.
class GroupList {
 public:
  explicit GroupList(Sink& out) : out_(out) { append_copies_header(out); }

  void add(const CopyGroup& group, const Contributions& contributions) {
    counts_.add(group);
    if (out_.format() != Format::Text) {
      append_copies(group, contributions, counts_.groups, out_);
      if (out_.text.size() > kPrintedAtOnce) out_.flush();
      return;
    }
    Sink lines(Format::Text);
    append_copies(group, contributions, counts_.groups, lines);
    const ComparedField gravest = group.conflicts.empty() ? kComparedFields : group.conflicts.front();
    const auto rank =
        static_cast<std::size_t>(std::ranges::find(kGravestFirst, gravest) - kGravestFirst.begin());
    places_[rank].emplace_back(written_, lines.text.size());
    spool_.append(lines.text);
    written_ += lines.text.size();
  }

  const CopyCounts& finish() {
    for (const auto& places : places_) {
      for (const auto& [offset, size] : places) {
        out_.text += spool_.read(offset, size);
        if (out_.text.size() > kPrintedAtOnce) out_.flush();
      }
    }
    out_.flush();
    return counts_;
  }

 private:
  static constexpr std::size_t kPrintedAtOnce = std::size_t{1} << 16U;

  Sink& out_;
  CopyCounts counts_;
  TemporarySpool spool_;
  std::uint64_t written_ = 0;
  std::array<std::vector<std::pair<std::uint64_t, std::size_t>>, kGravestFirst.size() + 1> places_;
};

}  // namespace sgfkit::tools
