// Notices headers that cannot all be true, which is how a dialect that we do not know shows itself.
#include "sgf/record/steps.h"

#include <fmt/core.h>

#include <chrono>

#include "sgf/record/numbers.h"

namespace sgfkit::sgf {
namespace {

using go::Amount;

constexpr Amount kMostKomiInEvenGames{100};

void doubt(Field field, std::string_view reason, Record& record) {
  record.findings.add(
      Code::Implausible, Severity::Warning, record.header.offset(field),
      fmt::format("{}[{}] {}", property_name(field), text::excerpt(record.header.text(field)), reason));
}

bool has_setup(const go::Game& game) { return game.steps() > 0 && game.move(0).color == go::Color::None; }

void check_komi(Record& record) {
  const Amount komi = record.info.komi->abs();
  const bool is_even = record.info.handicap == 0 && !has_setup(record.game);
  record.komi_in_doubt = komi.hundredths() % 50 != 0 || komi > Amount(record.info.size.area()) ||
                         (is_even && komi > kMostKomiInEvenGames);
  if (!record.komi_in_doubt && komi_may_lack_point(record)) {
    record.komi_in_doubt = true;
    return doubt(Field::Komi, "may lack its decimal point; --komi sets another", record);
  }
  if (!record.komi_in_doubt) return;
  doubt(Field::Komi,
        record.komi_is_replaced
            ? fmt::format("is replaced by {}, a komi that no game has", record.info.komi->to_string())
            : "is a komi that no game has; --komi sets another",
        record);
}

// The whole board, and every stone that was played or set up as a prisoner.
Amount largest_margin(const Record& record) {
  const std::size_t set_up = has_setup(record.game) ? record.game.changes(0).size() : 0;
  return Amount(record.info.size.area() + record.moves + static_cast<int>(set_up) + record.info.handicap +
                1) +
         record.info.komi.value_or(Amount(8)).abs();
}

void check_margin(Amount margin, Record& record) {
  const Info& info = record.info;
  if (margin.abs() > largest_margin(record)) {
    return doubt(Field::Result,
                 fmt::format("is more than a {}x{} board can hold", info.size.width, info.size.height),
                 record);
  }
  if (margin.hundredths() % 50 != 0) return doubt(Field::Result, "is no margin that a count gives", record);
  if (!info.komi || record.komi_in_doubt) return;

  const Amount button = Amount::from_hundredths(info.rules.rules.button ? 50 : 0);
  if ((margin + *info.komi + button).hundredths() % 100 == 0) return;
  // A game can also be drawn by a cycle or by agreement, and "W+0" says only who won.
  const bool is_uncounted = info.result->kind != Result::Kind::Draw || record.server == Server::Fox ||
                            record.findings.find(Code::Cycle) != nullptr ||
                            record.findings.find(Code::Superko) != nullptr;
  if (margin == Amount() && is_uncounted) return;
  doubt(Field::Result, fmt::format("cannot come from a count with komi {}", info.komi->to_string()), record);
}

// Somewhere on earth it may be tomorrow already.
Date tomorrow() {
  using namespace std::chrono;
  const year_month_day day{floor<days>(system_clock::now()) + days(1)};
  return {static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
          static_cast<int>(static_cast<unsigned>(day.day()))};
}

void check_dates(Date first, Date last, Record& record) {
  static const Date kAtStart = tomorrow();
  if (const Date latest = std::max(first, last); latest > kAtStart && latest > tomorrow()) {
    doubt(Field::Date, "lies in the future", record);
  } else if (last < first && last.day != 0) {
    doubt(Field::Date, "ends before it begins", record);
  }
}

}  // namespace

void check_plausibility(Record& record) {
  const Info& info = record.info;
  if (info.komi) check_komi(record);
  if (const std::optional<Amount> margin = info.result ? info.result->margin() : std::nullopt)
    check_margin(*margin, record);
  if (info.date && info.last_date) check_dates(*info.date, *info.last_date, record);
}

}  // namespace sgfkit::sgf
