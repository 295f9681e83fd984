// One game, read and replayed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "sgf/record/findings.h"
#include "sgf/record/header.h"
#include "sgf/syntax/parser.h"
#include "sgf/text/convert.h"
#include "sgfkit/go/game.h"
#include "sgfkit/go/score.h"
#include "sgfkit/sgf/info.h"

namespace sgfkit::sgf {

/// Goes up with each change by which some record is read differently, so that an index can tell its age.
inline constexpr std::uint64_t kReaderVersion = 3;

/// What the system says of a file, all of which stays the same for as long as nobody changes it.
struct FileState {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::int64_t modified = 0;  ///< In nanoseconds.

  bool operator==(const FileState&) const = default;
};

/// A file, on disk or in an archive.
struct Source {
  std::string name;             ///< As an input names it. Any bytes.
  std::size_t below_input = 0;  ///< Where, in `name`, the path below the input begins.
  bool is_plain_file = false;   ///< Whether `name` is a path whose bytes are the text itself.
  std::size_t visit = 0;        ///< From 1, the call of PipelineOptions::should_visit that led to it.
  FileState state{};            ///< Of a plain file before it was read, if the run has asked for that.

  std::string_view path_below_input() const { return std::string_view(name).substr(below_input); }
};

/// A game before it is read.
struct Frame {
  const Source* source = nullptr;
  std::size_t number = 1;  ///< From 1 within its file; 0 where there is no game.
  bool is_last = true;
  text::Location start{};
  std::string_view
      bytes{};  ///< A file's frames hold all its bytes, apart from those of games beyond the limit.
  std::string_view wide_encoding{};  ///< "UTF-16LE" if the file is in that; `bytes` are then UTF-8 already.
  const Diagnostic* failure = nullptr;  ///< Why there are no bytes.
  bool is_json = false;                 ///< Its file is, whatever these bytes look like.
};

struct Limits {
  std::size_t game_bytes = std::size_t{64} << 20U;
  syntax::TreeLimits tree{};
  std::size_t archive_depth = 8;
};

struct ReadOptions {
  std::optional<go::RuleSet> rules{};
  std::optional<go::Amount> komi{};  ///< In points.
  std::string
      encoding{};  ///< As text::resolve_encoding() gives it; empty to detect it. A byte order mark wins.
  Limits limits{};
  bool repairs = false;  ///< Whether to work out how to mend what is found.
};

/// The servers whose records mean something else than they say.
enum class Server : std::uint8_t { Other, Fox, Ogs, Cgos, Tygem };

struct IndexedFacts;

/// Refers to the bytes of its frame. Reading into the same Record again reuses its memory.
struct Record {
  Record() = default;
  explicit Record(const Source& source) : frame{.source = &source} {}
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;

  Frame frame;
  syntax::Tree tree;
  Header header;
  Info info;
  go::PerColor<std::optional<Rank>> ranks;

  /// For a name with broken characters, what tells it from others that read the same: "#e5b03f". Else empty.
  go::PerColor<std::string> name_marks;

  Server server = Server::Other;
  bool handicap_is_unknown = false;  ///< HA could not be read, and `info` has only what the board shows.
  bool rules_in_doubt = false;       ///< RU says something that could not be read.
  bool komi_in_doubt = false;        ///< No game has such a komi.
  bool komi_is_replaced = false;     ///< An option gives another than the record.
  bool rules_are_replaced = false;
  std::optional<int>
      compensation;  ///< White's points for the handicap, where the server differs from the rules.
  Findings findings;

  /// Whether this is a Go game that was replayed. If not, `info` and `game` say nothing.
  bool playable = false;

  /// The main line, illegal moves included.
  go::Game game;
  int moves = 0;
  go::Color to_move = go::Color::Black;

  std::string decoded;  ///< Holds the tree's text where that is not the frame's bytes.

  std::string encoding;  ///< What the frame's bytes were decoded from; empty if they needed none.
  bool encoding_in_doubt = false;
  std::string unescaped;  ///< The frame's bytes without the backslashes before trail bytes, if it has such.
  std::vector<text::BrokenCharacter> broken_characters;
  bool is_imported = false;  ///< From another format than SGF.

  /// Not null if it comes from an index. It then holds only what the IndexNeeds of the run asks for.
  const IndexedFacts* indexed = nullptr;

  const std::string& file() const { return frame.source->name; }

  std::string_view player(go::Color color) const {
    return header.text(color == go::Color::Black ? Field::Black : Field::White);
  }
  std::string_view rank_text(go::Color color) const {
    return header.text(color == go::Color::Black ? Field::BlackRank : Field::WhiteRank);
  }

  /// Empty where HA is not understood and the board shows none.
  std::optional<int> handicap() const {
    return handicap_is_unknown && info.handicap == 0 ? std::nullopt : std::optional(info.handicap);
  }

  /// A missing komi counts as 0.
  go::Terms terms() const;

  /// The diagnostic that says why some or all of the game could not be read, or null.
  const Diagnostic* read_failure() const;

  /// That, or else the one that names a further game in its tree.
  const Diagnostic* left_out() const;
};

/// Decodes, parses, interprets and replays one frame. Bad input gives diagnostics, never an exception.
void read(const Frame& frame, const ReadOptions& options, Record& record);

/// Cuts the bytes of a whole file into games. A file without any still has one frame.
void for_each_frame(const Source& source, std::string_view bytes,
                    const std::function<void(const Frame&)>& take);

}  // namespace sgfkit::sgf
