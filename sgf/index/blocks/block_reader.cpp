#include "sgf/index/blocks/block_reader.h"

#include "sgf/analysis/common/indexed_facts.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

/// Reads each different text of a column once. An empty one has no value.
template <typename Value>
class ReadColumn {
 public:
  template <typename Parse>
  ReadColumn(const TextColumn& column, Parse parse) : column_(column) {
    values_.reserve(column.texts());
    for (std::size_t id = 0; id < column.texts(); ++id) {
      const std::string_view text = column.text(id);
      if (!values_.emplace_back(text.empty() ? std::nullopt : parse(text)) && !text.empty())
        throw DamageError("a header cannot be read");
    }
  }

  const std::optional<Value>& operator[](std::size_t game) const { return values_[column_.id(game)]; }
  const std::vector<std::optional<Value>>& values() const { return values_; }

 private:
  TextColumn column_;
  std::vector<std::optional<Value>> values_;
};

std::optional<go::Size> parse_stored_size(std::string_view text) {
  const std::size_t cross = text.find('x');
  const go::Size size{text::to_number(text.substr(0, cross)).value_or(0),
                      text::to_number(text.substr(cross + 1)).value_or(0)};
  return size.valid() ? std::optional(size) : std::nullopt;
}

class HeaderColumns {
 public:
  explicit HeaderColumns(IndexBlock& block)
      : rules_(block.column(kRulesColumn), go::parse_rules),
        komis_(block.column(kKomiColumn), go::Amount::parse),
        handicaps_(block.column(kHandicapColumn), text::to_number<int>),
        dates_(block.column(kDateColumn), Date::parse),
        last_dates_(block.column(kLastDateColumn), Date::parse),
        times_(block.column(kTimeColumn), text::to_number<std::int64_t>) {
    for (std::size_t index = 0; index < fields_.size(); ++index)
      fields_[index] = block.column(kFieldColumns[index].first);
  }

  void fill(std::size_t game, Record& record) const {
    for (std::size_t index = 0; index < fields_.size(); ++index)
      record.header.borrow(kFieldColumns[index].second, fields_[index][game]);
    for (const auto& [field, color] :
         {std::pair{Field::Black, go::Color::Black}, {Field::White, go::Color::White}}) {
      const std::string_view name = record.player(color);
      const std::size_t end = name.find(kBeforeNameMark);
      record.name_marks[color] = end == text::kNowhere ? "" : name.substr(end + 1);
      record.header.borrow(field, name.substr(0, end));
    }
    Info& info = record.info;
    if (const std::optional<go::RuleSet>& rules = rules_[game]) info.rules = *rules;
    info.komi = komis_[game];
    info.handicap = handicaps_[game].value_or(0);
    record.handicap_is_unknown = !handicaps_[game];
    for (const go::Color color : go::kPlayers) record.ranks[color] = Rank::parse(record.rank_text(color));
    info.date = dates_[game];
    info.last_date = last_dates_[game];
    info.seconds = times_[game];
  }

 private:
  std::array<TextColumn, kFieldColumns.size()> fields_;
  ReadColumn<go::RuleSet> rules_;
  ReadColumn<go::Amount> komis_;
  ReadColumn<int> handicaps_;
  ReadColumn<Date> dates_;
  ReadColumn<Date> last_dates_;
  ReadColumn<std::int64_t> times_;
};

class BlockReader {
 public:
  BlockReader(IndexBlock& block, const IndexNeeds& use, Record& record)
      : block_(block),
        use_(use),
        record_(record),
        sizes_(block.column(kSizeColumn), parse_stored_size),
        results_(block.column(kResultColumn), Result::parse) {
    if (use.has_headers) headers_.emplace(block);
    record.frame = {.source = &source_};
    record.info = {};
    record.ranks = {};
    record.name_marks = {};
    record.handicap_is_unknown = false;
    record.indexed = &digest_;
    record.findings.reset(false);
    unpack_properties("", record.tree);
    record.header.collect(record.tree);
  }

  SkippedGames run(const std::function<void(const Record&)>& take) {
    std::vector<std::optional<go::PatternMatch>> matches(block_.games());
    if (use_.searcher != nullptr) search(matches);
    SkippedGames skipped;
    for (std::size_t game = 0; game < block_.games(); ++game) {
      const std::uint32_t flags = block_.number(kFlags, game);
      if (use_.skips_misses && !matches[game] && (flags & (kIsPlayable | kHasLoss)) == kIsPlayable) {
        ++skipped.games;
        skipped.files += (flags & kIsLast) != 0 ? 1 : 0;
        continue;
      }
      if (use_.searcher != nullptr) digest_.match = use_.searcher->on_board(matches[game]);
      fill(game, flags);
      take(record_);
    }
    return skipped;
  }

 private:
  void search(std::vector<std::optional<go::PatternMatch>>& matches) {
    std::vector<go::GameSet> by_size(sizes_.values().size());
    for (std::size_t game = 0; game < block_.games(); ++game)
      by_size[block_.column(kSizeColumn).id(game)].insert(game);
    for (std::size_t id = 0; const std::optional<go::Size>& size : sizes_.values()) {
      if (size)
        use_.searcher->search(
            *size, block_.games_by_point(), by_size[id],
            [&](const go::GameSet& games, std::span<go::PackedGame> packed_games) {
              block_.load_games(games, packed_games);
            },
            matches);
      ++id;
    }
  }

  void fill(std::size_t game, std::uint32_t flags) {
    const auto count = [&](Number column) {
      return static_cast<int>(block_.number(column, game) & 0x7FFFFFFFU);
    };
    record_.frame.number = block_.number(kGameNumber, game);
    record_.frame.is_last = (flags & kIsLast) != 0;
    record_.playable = (flags & kIsPlayable) != 0;
    record_.moves = count(kMoveCount);
    record_.info.size = sizes_[game].value_or(go::Size());
    record_.info.result = results_[game];
    record_.info.rules_source =
        (flags & kHasInferredRules) != 0 ? RulesSource::Inferred : RulesSource::Record;
    digest_.captures = {count(kBlackCaptureCount), count(kWhiteCaptureCount)};
    digest_.ko_fights = count(kKoFightCount);
    if (headers_ || (flags & kHasLoss) != 0) source_.name = block_.column(kFileColumn)[game];
    if (headers_) headers_->fill(game, record_);
    if (!use_.properties.empty()) unpack_properties(block_.column(kPropertiesColumn)[game], record_.tree);
    if (use_.has_copy_details) digest_.copy_details = block_.column(kCopyDetailsColumn)[game];
    fill_findings(game, flags);
    if (use_.steps == 0 || !record_.playable) return;
    record_.game.reset(record_.info.size, record_.info.rules.rules);
    go::PackedGame(block_.packed_game(game)).replay(use_.steps, record_.game);
  }

  // One that is no loss only stands for the verdict.
  void fill_findings(std::size_t game, std::uint32_t flags) {
    Findings& findings = record_.findings;
    if (!findings.diagnostics().empty()) findings.reset(false);
    if ((flags & kHasLoss) != 0) {
      const Diagnostic loss = unpack_loss(block_.column(kLossColumn)[game]);
      findings.add(loss.code, loss.severity, 0, "") = loss;
      if (loss.severity == Severity::Error) return;
    }
    if ((flags & (kHasWarning | kHasError)) != 0) {
      findings.add(Code::Dialect, (flags & kHasError) != 0 ? Severity::Error : Severity::Warning, 0, "");
    }
  }

  IndexBlock& block_;
  const IndexNeeds& use_;
  Record& record_;
  ReadColumn<go::Size> sizes_;
  ReadColumn<Result> results_;
  std::optional<HeaderColumns> headers_;
  Source source_;
  IndexedFacts digest_;
};

}  // namespace

SkippedGames read_block(IndexBlock& block, const IndexNeeds& use, Record& record,
                        const std::function<void(const Record&)>& take) {
  return BlockReader(block, use, record).run(take);
}

}  // namespace sgfkit::sgf
