#include "sgf/tournament/files/pairing_file.h"

#include <algorithm>

#include "sgf/text/convert.h"
#include "sgf/text/strings.h"
#include "sgf/text/utf8.h"

namespace sgfkit::sgf {
namespace {

// The same length, so that a place in it is one in the file.
std::string without_marks(std::string text) {
  text::replace_all(text, text::kByteOrderMark, "   ");
  text::replace_all(text, "\r\n", " \n");
  std::ranges::replace(text, '\r', '\n');
  std::ranges::replace(text, '\x1A', ' ');
  return text;
}

}  // namespace

PairingFile::PairingFile(const std::string& name, std::string_view bytes, Remarks& remarks)
    : file_(name, bytes, TextFile::kLargest),
      is_lossless_(text::encode(file_.text, file_.encoding) == bytes),
      draft_(name, without_marks(file_.text)) {
  const std::string_view start = text::trim(draft_.text);
  const auto refuse = [&](const std::string& what) {
    throw InputError(name + ": " + what +
                     "; a pairing file is OpenGotha's XML, Pairgoth's JSON or an EGF table");
  };
  if (start.empty()) refuse("it is empty");
  if (text::contains(start, std::string_view("\0", 1))) refuse("this is not text");
  if (start.starts_with('(')) refuse("this is a game record");
  if (start.starts_with('<')) {
    read_opengotha(draft_);
  } else if (start.starts_with('{') || start.starts_with('[') || start.starts_with('/')) {
    read_pairgoth(draft_);
  } else {
    read_egf_table(draft_);
  }
  if (draft_.pairings.roster.empty()) throw InputError(name + ": it lists no players");
  remarks.insert(remarks.end(), draft_.remarks.begin(), draft_.remarks.end());
}

std::string PairingFile::with_results(const Event& event) const {
  if (!is_lossless_)
    throw InputError(draft_.name + ": it has broken characters, so no faithful copy can be written");
  std::map<std::size_t, std::pair<std::size_t, std::string>> edits;
  for (const EventGame& game : event.games) {
    if (!game.pairing) continue;
    const Pairing board = as_ruled(game);
    if (board == game.pairing) continue;
    const std::vector<ResultField>& fields = draft_.fields[board.index];
    if (fields.empty())
      throw InputError(draft_.name + ": a game of " + board.players.black + " has no field for its result");
    for (const ResultField& field : fields)
      edits[field.begin] = {
          field.size,
          draft_.spell(board, field.side, std::string_view(draft_.text).substr(field.begin, field.size))};
  }
  std::string text;
  std::size_t done = 0;
  for (const auto& [begin, edit] : edits) {
    text.append(file_.text, done, begin - done).append(edit.second);
    done = begin + edit.first;
  }
  return text::encode(text.append(file_.text, done), file_.encoding);
}

}  // namespace sgfkit::sgf
