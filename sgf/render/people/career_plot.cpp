#include <fmt/format.h>

#include <algorithm>

#include "sgf/analysis/common/signature.h"
#include "sgf/render/people/careers.h"
#include "sgf/render/svg.h"
#include "sgf/text/display.h"

namespace sgfkit::sgf {
namespace {

// Okabe and Ito's, which the colour-blind tell apart.
constexpr std::array<std::string_view, kMostPlottedCareers> kLineColors{
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222", "#8c8c00"};

/// From values to places in the picture.
class Axis {
 public:
  Axis(double from, double to) : from_(from), to_(to) {}

  void include(double value) {
    least_ = std::min(least_, value);
    most_ = std::max(most_, value);
  }

  /// Widens it to round values, and returns those.
  std::vector<double> finish(double least_step) {
    if (least_ > most_) least_ = most_ = 0;
    double step = least_step;
    for (int growth = 0; (most_ - least_) / step > 10; ++growth) step *= growth % 3 == 1 ? 2.5 : 2;
    least_ = std::floor(least_ / step) * step;
    most_ = (std::floor(most_ / step) + 1) * step;
    std::vector<double> ticks;
    for (int tick = 0; least_ + tick * step <= most_; ++tick) ticks.push_back(least_ + tick * step);
    return ticks;
  }

  double operator()(double value) const {
    return from_ + (to_ - from_) * (value - least_) / (most_ - least_);
  }

 private:
  double from_;
  double to_;
  double least_ = HUGE_VAL;
  double most_ = -HUGE_VAL;
};

double time_of(const RatedMonth& month) { return (month.number + 0.5) / 12; }

std::string draw_career(const Career& career, std::string_view color, const Axis& x, const Axis& y) {
  std::string line;
  std::string band;
  const auto add = [&](const RatedMonth& month, float side, std::string& points) {
    points += fmt::format("{:.1f},{:.1f} ", x(time_of(month)), y(month.rating + side * month.margin));
  };
  for (const RatedMonth& month : career.months) {
    add(month, 0, line);
    add(month, 1, band);
  }
  std::for_each(career.months.rbegin(), career.months.rend(),
                [&](const RatedMonth& month) { add(month, -1, band); });
  const RatedMonth& last = career.months.back();
  return fmt::format(R"(<polygon points="{1}" fill="{0}" stroke="{0}" opacity=".13"/>)"
                     R"(<polyline points="{2}" fill="none" stroke="{0}" stroke-width="2"/>)"
                     R"(<circle cx="{3:.1f}" cy="{4:.1f}" r="2.5" fill="{0}"/>)",
                     color, band, line, x(time_of(last)), y(last.rating));
}

}  // namespace

std::string plot_careers(std::span<const Career* const> careers) {
  Axis x(60, 620);
  Axis y(400, 20);
  for (const Career* career : careers) {
    for (const RatedMonth& month : career->months) {
      x.include(time_of(month));
      y.include(month.rating - month.margin);
      y.include(month.rating + month.margin);
    }
  }
  std::string body;
  for (const double year : x.finish(1))
    body +=
        fmt::format(R"(<path d="M{0:.1f} 20V404" stroke="#e4e4e4"/><text x="{0:.1f}" y="420">{1:.0f}</text>)",
                    x(year), year);
  for (const double rating : y.finish(10)) {
    body += fmt::format(
        R"(<path d="M56 {0:.1f}H620" stroke="#e4e4e4"/><text x="52" y="{0:.1f}" dy="4" text-anchor="end">{1:.0f}</text>)",
        y(rating), rating);
  }
  for (std::size_t index = 0; index < careers.size(); ++index) {
    const std::string_view color = kLineColors.at(index);
    body += draw_career(*careers[index], color, x, y);
    body += fmt::format(
        R"(<path d="M634 {1}h18" stroke="{0}" stroke-width="3"/><text x="658" y="{1}" dy="4" text-anchor="start">{2}</text>)",
        color, 28 + 22 * index, escape_markup(shorten(printable(careers[index]->name), 22)));
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 432" width="820" font-size="12" {}>)"
      R"(<title>Ratings through time, with their 95% intervals</title><rect width="820" height="432" fill="#fff"/>)"
      R"svg(<text transform="translate(14 210) rotate(-90)">Rating (Elo)</text>{}</svg>)svg"
      "\n",
      kPictureAttributes, body);
}

}  // namespace sgfkit::sgf
