#include "sgf/analysis/editing/editor_steps.h"

#include <vector>

#include "sgf/syntax/tree.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {

std::string substitute(std::string_view raw, std::string_view old_text, std::string_view new_text,
                       bool is_composed) {
  std::string plain;
  std::vector<std::pair<std::size_t, std::size_t>> places;  // in `raw`, of each of its bytes
  for (std::size_t at = 0; at < raw.size();) {
    const bool is_escaped = raw[at] == '\\' && at + 1 < raw.size();
    const char c = raw[at + (is_escaped ? 1 : 0)];
    const bool breaks = c == '\n' || c == '\r';
    std::size_t end = at + (is_escaped ? 2 : 1);
    if (breaks && text::peek(raw, end) == (c == '\n' ? '\r' : '\n')) ++end;
    // An editor may have wrapped a line at any space, and an escaped line break is none at all.
    if (!is_escaped || !breaks) {
      plain += text::is_space(c) ? ' ' : c;
      places.emplace_back(at, end);
    }
    at = end;
  }
  std::string sought(old_text);
  std::ranges::replace_if(sought, text::is_space, ' ');

  std::string result;
  std::size_t done = 0;
  for (std::size_t at = plain.find(sought); at != text::kNowhere;
       at = plain.find(sought, at + sought.size())) {
    const std::size_t begin = places[at].first;
    const std::size_t end = places[at + sought.size() - 1].second;
    std::string written = syntax::escape(new_text);
    if (is_composed && !text::contains(sought, ":")) text::replace_all(written, ":", "\\:");
    result.append(raw.substr(done, begin - done)).append(written);
    done = end;
  }
  return result.append(raw.substr(done));
}

}  // namespace sgfkit::sgf
