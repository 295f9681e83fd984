#include "tools/web/explorer/board_search.h"

#include <fmt/core.h>

#include "sgf/index/blocks/block_reader.h"
#include "sgf/render/matches.h"
#include "sgf/text/fold.h"
#include "tools/flags/values.h"

namespace sgfkit::web {
namespace {

using go::Color;

// "Bpd", or "B" for a pass.
go::Move parse_stone(const std::string& stone) {
  return {stone.starts_with('W') ? Color::White : Color::Black,
          parse_point(std::string_view(stone).substr(stone.empty() ? 0 : 1)).value_or(go::kPass)};
}

Query query_of(const Json& search) {
  const go::Game game = play_stones(search);
  const go::Size size = game.board().size();
  const Rectangle whole{{0, 0}, {size.width - 1, size.height - 1}};
  Rectangle region = parse_rectangle(search.at("region").get<std::string>()).value_or(whole);
  if (!size.contains(region.last)) region = whole;
  Query query = Query::of_region(game.board(), region, search.at("slides"));
  for (const Json& name : search.at("anything")) {
    const go::Move mark{Color::Black, parse_point(name.get<std::string>()).value_or(go::kPass)};
    if (const auto inside = go::Placing{.offset = region.first}.to_pattern(mark, size, query.pattern.size))
      query.pattern
          .cells[inside->point.y * static_cast<std::size_t>(query.pattern.size.width) + inside->point.x] =
          go::Pattern::kAnything;
  }
  for (std::size_t step = 0; search.at("inOrder") && step < game.steps(); ++step)
    query.add_to_order(game.move(step));
  return query;
}

FilterOptions filter_of(const Json& filters, const NameNumbers& names) {
  const auto typed = [&](const char* name) { return std::string(text::trim(filters.value(name, ""))); };
  FilterOptions options{.player = typed("player"), .event = typed("event")};
  // A whole name means that player, and anything else is a part of a name.
  const std::string folded = text::fold(options.player);
  bool is_whole = folded.empty();
  for (std::size_t name = 0; name < names.size() && !is_whole; ++name)
    is_whole = text::fold(names[name]) == folded;
  if (!is_whole) options.player = '*' + options.player + '*';
  if (const std::string color = typed("color"); !color.empty())
    options.players[color == "W" ? Color::White : Color::Black] = std::exchange(options.player, "");
  for (const auto& [name, end] : {std::pair{"from", &options.date.low}, {"to", &options.date.high}}) {
    *end = Date::parse(typed(name));
    if (!*end && !typed(name).empty())
      throw Refusal(fmt::format("\"{}\" is not a date such as 1985, 1985-03 or 1985-03-14", typed(name)));
  }
  if (options.date.low && options.date.high && latest(*options.date.high) < *options.date.low)
    throw Refusal("the first date lies after the second");
  if (const std::string handicap = typed("handicap"); !handicap.empty())
    options.handicap = handicap == "none" ? Range<int>{0, 0} : Range<int>{1};
  options.level = {rank_level(typed("weakest")), rank_level(typed("strongest"))};
  const std::string result = typed("result");
  if (result == "B" || result == "W") options.winners = {result == "B" ? Color::Black : Color::White};
  if (const std::optional<GameEnd> end = find_named<GameEnd>(kGameEndNames, result)) options.ends = {*end};
  return options;
}

}  // namespace

go::Game play_stones(const Json& search) {
  const go::Size size = tools::parse_size("the board", search.at("size").get<std::string>());
  go::Game game(size);
  for (const Json& stone : search.at("stones")) {
    const go::Move move = parse_stone(stone);
    if (size.contains(move.point)) game.force(move);
  }
  return game;
}

Searcher searcher_of(const Json& search) { return Searcher(query_of(search), search.at("swaps")); }

void Selection::choose(const Json& filters, const GameBase& base) {
  if (filters == filters_) return;
  const bool asks =
      std::ranges::any_of(filters, [](const Json& value) { return !value.get<std::string>().empty(); });
  filter_ = asks ? std::optional(Filter(filter_of(filters, base.names()))) : std::nullopt;
  filters_ = filters;
  passes_.clear();
}

bool Selection::passes(GameBase& base, std::size_t game) {
  if (!filter_) return true;
  const GameBase::Game& place = base.games()[game];
  passes_.resize(base.blocks().size());
  std::vector<bool>& rows = passes_[place.block];
  if (rows.empty()) {
    Record record;
    read_block(base.blocks()[place.block].columns, {}, record,
               [&](const Record& each) { rows.push_back(filter_->passes(each)); });
  }
  return rows[place.row];
}

BoardSearch::BoardSearch(const Json& search, GameBase& base, Selection& selection)
    : base_(base), selection_(selection), searcher_(searcher_of(search)), has_stone_(query().has_stone()) {
  selection.choose(search.at("filters"), base);
}

double BoardSearch::work() {
  constexpr std::size_t kBlocksAtOnce = 4;
  const std::size_t blocks = base_.blocks().size();
  for (const std::size_t end = std::min(blocks_done_ + kBlocksAtOnce, blocks); blocks_done_ < end;)
    search_block(base_.blocks()[blocks_done_++]);
  return blocks_done_ == blocks ? 1 : static_cast<double>(blocks_done_) / static_cast<double>(blocks);
}

// Without a stone, the pattern stands before every game's first move.
go::PatternMatch BoardSearch::match_at_start(const GameBase::Game& game) {
  const go::PackedGame moves = base_.moves(game);
  if (moves.size() == 0 || !moves[0].is_move()) return {};
  const go::Move first{moves[0].color(), moves[0].point()};
  const auto [known, is_new] = first_moves_.try_emplace({first.point, first.color});
  if (!is_new) return known->second;
  for (const go::Placing& placing : go::find_placings(query().pattern, game.size, false)) {
    const go::PatternMatch match{.next = placing.to_pattern(first, game.size, query().pattern.size),
                                 .placing = placing};
    if (is_preferred(match, known->second)) known->second = match;
  }
  return known->second;
}

void BoardSearch::search_block(GameBase::Block& block) {
  const go::Size size = query().board.size();
  go::GameSet rows;
  std::vector<std::size_t> chosen;
  for (std::size_t game = block.first_game; game < block.end_game; ++game) {
    if (base_.games()[game].size != size || !selection_.passes(base_, game)) continue;
    rows.insert(base_.games()[game].row);
    chosen.push_back(game);
  }
  std::vector<std::optional<go::PatternMatch>> matches(block.columns.games());
  if (has_stone_ && !chosen.empty()) {
    const auto load = [&](const go::GameSet& games, std::span<go::PackedGame> into) {
      block.columns.load_games(games, into);
    };
    searcher_.search(size, block.columns.games_by_point(), rows, load, matches);
  }
  searched_ += chosen.size();
  for (const std::size_t number : chosen) {
    const GameBase::Game& game = base_.games()[number];
    const std::optional<go::PatternMatch> match =
        searcher_.on_board(has_stone_ ? matches[game.row] : match_at_start(game));
    Year& year = years_[game.date.year];
    ++year.games;
    if (!match) continue;
    ++year.found;
    hits_.push_back({number, *match});
    continuations_.add({&*match, 1}, game.result);
  }
}

Json BoardSearch::summary() const {
  const go::Size size = query().board.size();
  const Diagram lettered = LetteredContinuations(continuations_, query().board).diagram;
  Json next = Json::array();
  for (const auto& [move, outcomes] : continuations_.result()) {
    Json& entry = next.emplace_back(outcomes_json(outcomes));
    const auto letter = lettered.labels.find(move.point);
    entry.update({{"color", to_sgf(move.color)},
                  {"point", to_sgf(move.point)},
                  {"name", go::name(move.point, size)},
                  {"letter", letter != lettered.labels.end() ? letter->second : ""}});
  }
  Json years = Json::array();
  for (const auto& [year, count] : years_) {
    if (year > 0) years.push_back({{"year", year}, {"games", count.games}, {"found", count.found}});
  }
  return {{"searched", searched_},
          {"hasStone", has_stone_},
          {"all", outcomes_json(continuations_.all())},
          {"next", next},
          {"years", years}};
}

Json BoardSearch::list(std::size_t count, bool oldest_first) {
  const auto order = [&](const Hit& hit) {
    const Date date = base_.games()[hit.game].date;
    const int day = date.year * 10'000 + date.month * 100 + date.day;
    return std::tuple(day == 0, oldest_first ? day : -day, hit.game);
  };
  const std::span<Hit> shown = std::span(hits_).first(std::min(count, hits_.size()));
  std::partial_sort(hits_.begin(), hits_.begin() + std::ssize(shown), hits_.end(),
                    [&](const Hit& one, const Hit& other) { return order(one) < order(other); });
  Json rows = Json::array();
  for (const auto& [game, match] : shown) {
    Json& row = rows.emplace_back(game_json(base_, game));
    row.update({{"move", match.move}, {"isSwapped", match.colors_swapped}});
    if (match.next)
      row["next"] =
          fmt::format("{} {}", to_sgf(match.next->color), go::name(match.next->point, query().board.size()));
  }
  return rows;
}

Json outcomes_json(const Outcomes& outcomes) {
  const Rate rate = outcomes.rate();
  return {{"games", outcomes.games}, {"wins", outcomes.wins}, {"losses", outcomes.losses},
          {"draws", outcomes.draws}, {"rate", rate.value},    {"low", rate.low},
          {"high", rate.high}};
}

Json game_json(GameBase& base, std::size_t number) {
  const GameBase::Game& game = base.games().at(number);
  Json facts{{"id", fmt::format("{:x}.{}", game.key, number)},
             {"black", base.names()[game.players.black]},
             {"white", base.names()[game.players.white]}};
  for (const auto& [field, column] : {std::pair{"blackRank", kBlackRankColumn},
                                      {"whiteRank", kWhiteRankColumn},
                                      {"event", kEventColumn},
                                      {"round", kRoundColumn},
                                      {"date", kDateColumn},
                                      {"result", kResultColumn},
                                      {"komi", kKomiColumn},
                                      {"handicap", kHandicapColumn}})
    facts[field] = base.text(game, column);
  return facts;
}

}  // namespace sgfkit::web
