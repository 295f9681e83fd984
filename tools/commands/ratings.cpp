#include <fmt/format.h>

#include "sgf/analysis/copies/copy_finder.h"
#include "sgf/collection/writing/temporary_spool.h"
#include "sgf/render/people/careers.h"
#include "sgf/text/fold.h"
#include "tools/commands/commands.h"
#include "tools/flags/values.h"

namespace sgfkit::tools {
namespace {

class RatingsCommand final : public Command {
 public:
  Definition define() override {
    return {"ratings",
            "Rate the players through time, allowing for handicap and komi",
            {{"sgfkit ratings --top 20 --min-games 30 games/", "Show the best players"},
             {"sgfkit ratings --year 1985 --top 10 games/", "Show the best of one year"},
             {"sgfkit ratings --history --show Ada --svg ada.svg games/", "Follow a career"}},
            {{"Options",
              {{"--history", "", "A row for each player and year", &history_},
               {"--year", "YEARS", "The same for these years alone: 1985, 2000..2010", &years_},
               {"--show", "NAME", "Only this player's rows and plot; repeat it for more",
                Option::Repeated{&shown_}},
               {"--top", "N", "Only the first N players, of each year", &top_},
               {"--min-games", "N", "Only players with so many games in all", &least_games_},
               {"--anchor", "NAME[=ELO]", "Rate relative to this player's last rating", &anchor_},
               {"--drift", "ELO", "How far a rating moves in a year; by default it is fitted", &drift_},
               {"--svg", "FILE", "Also plot the careers of --show, or else the first five", &svg_},
               files_.overwrite_option()}}}};
  }

  Exit run(Sink& out) override {
    inputs.refuse_shards("rating");
    const Range<int> years = parse_range<int>("--year", years_, "2000..2010", text::to_number<int>);
    const std::optional<double> drift = to_real(drift_);
    if (!drift_.empty() && (!drift || (*drift != 0 && (*drift < 1 || *drift > 1000))))
      throw UsageError("--drift: give 1 to 1000 Elo, or 0 for ratings that do not change");
    if (!svg_.empty() && shown_.size() > kMostPlottedCareers)
      throw UsageError(fmt::format("--svg plots up to {} careers", kMostPlottedCareers));
    const bool by_year = history_ || !years.is_open();
    if (!inputs.filter().options().player.empty())
      out.warn_about("--player leaves out the opponents' other games; --show NAME rates with all of them");
    if (!shown_.empty() && std::exchange(top_, 0) > 0) out.warn_unused("--top", "with --show");
    files_.reserve("--svg", svg_, out);

    RunSummary run;
    Careers careers = rate(drift, run, out);
    if ((by_year || !svg_.empty()) && careers.drift == 0) {
      throw UsageError(drift
                           ? "with --drift 0, ratings have no history"
                           : "most games have no date, so there is no history; --drift 40 rates the others");
    }
    if (const std::optional<Anchor> anchor = parse_anchor(anchor_))
      careers.shift_to(find(anchor->name, careers), anchor->rating);
    for (const std::string& name : shown_) chosen_.push_back(&find(name, careers));
    by_year ? list_years(careers, years, out) : list_players(careers, out);
    if (!svg_.empty())
      files_.write_pages(run, {{svg_, plot_careers(chosen_.empty() ? first_listed_ : chosen_)}});
    out.note(run.describe() + '\n' + describe(careers));
    return run.exit();
  }

 private:
  Careers rate(std::optional<double> drift, RunSummary& run, Sink& out) {
    auto finder = std::make_unique<CopyFinder>(std::make_unique<TemporarySpool>());
    CareerGames games;
    const auto make = [&](const Record& record) {
      return std::pair(PackedFingerprint(record, inputs.aliases()), PlayedGame(record, inputs.aliases()));
    };
    const auto take = [&](const std::pair<PackedFingerprint, PlayedGame>& game) {
      finder->add(game.first);
      games.add(game.second);
    };
    run = collect(make, take, out,
                  {.index = IndexNeeds{.steps = IndexNeeds::kAllSteps, .has_copy_details = true}});
    const std::vector<bool> is_copy = finder->find_surplus();
    finder.reset();
    return games.rate(is_copy, drift);
  }

  const Career& find(const std::string& typed, const Careers& careers) {
    const std::string_view name = inputs.aliases().resolve(typed);
    auto found = std::ranges::find(careers.players, name, &Career::name);
    if (found == careers.players.end())
      found = std::ranges::find(careers.players, text::fold(name),
                                [](const Career& career) { return text::fold(career.name); });
    if (found == careers.players.end()) throw UsageError(typed + " has no rated game");
    return *found;
  }

  bool has_place(const Career& career) const {
    return static_cast<std::size_t>(career.games) >= least_games_ || std::ranges::count(chosen_, &career) > 0;
  }

  bool is_listed(const Career& career, std::size_t number) {
    if ((top_ > 0 && number > top_) || (!chosen_.empty() && std::ranges::count(chosen_, &career) == 0))
      return false;
    if (first_listed_.size() < 5 && std::ranges::count(first_listed_, &career) == 0)
      first_listed_.push_back(&career);
    return true;
  }

  /// Gives places within each pool to players who come in the order of their pools and ratings.
  struct Places {
    std::size_t next(const Career& career) {
      ++count;
      return place = std::exchange(pool, career.pool) == career.pool ? place + 1 : 1;
    }

    int pool = 0;
    std::size_t place = 0;
    std::size_t count = 0;
  };

  void list_players(const Careers& careers, Sink& out) {
    out.add_header(career_row({}, 0));
    Places places;
    for (const Career& career : careers.players) {
      if (!has_place(career)) continue;
      if (const std::size_t place = places.next(career); is_listed(career, places.count))
        out.add_row(career_row(career, place));
    }
  }

  void list_years(const Careers& careers, const Range<int>& wanted, Sink& out) {
    std::map<int, std::vector<std::pair<const Career*, RatedMonth>>> years;
    for (const Career& career : careers.players) {
      for (const RatedMonth& year : career.years()) {
        if (has_place(career) && wanted.holds(year.year())) years[year.year()].emplace_back(&career, year);
      }
    }
    out.add_header(year_row({}, {}, 0));
    for (auto& [year, players] : years) {
      std::ranges::stable_sort(
          players, {}, [](const auto& each) { return std::pair(each.first->pool, -each.second.rating); });
      Places places;
      for (const auto& [career, month] : players) {
        if (const std::size_t place = places.next(*career); is_listed(*career, places.count))
          out.add_row(year_row(*career, month, place));
      }
      out.flush();
    }
  }

  std::vector<std::string> shown_;
  std::string years_, anchor_, drift_, svg_;
  std::size_t top_ = 0;
  std::size_t least_games_ = 0;
  bool history_ = false;
  std::vector<const Career*> chosen_;
  std::vector<const Career*> first_listed_;
};

}  // namespace

std::unique_ptr<Command> make_ratings() { return std::make_unique<RatingsCommand>(); }

}  // namespace sgfkit::tools
