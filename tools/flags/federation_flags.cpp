#include "tools/flags/federation_flags.h"

#include "sgf/record/phrases/phrases.h"

namespace sgfkit::tools {
namespace {

Clock parse_clock(const std::string& text) {
  const std::size_t comma = text.find(',');
  Clock clock{read_duration(text.substr(0, comma)),
              comma == std::string::npos ? Overtime() : read_overtime(text.substr(comma + 1))};
  if (!clock.main_seconds || !clock.overtime)
    throw UsageError(
        "--clock: \"" + text +
        R"(" is not a time such as "45m", "45m, 15s fischer", "1h, 3x30s" or "1h, 25/600 canadian")");
  return clock;
}

}  // namespace

std::vector<Option> FederationFlags::options() {
  return {
      {"--place", "TEXT", "For those two: \"DE,Hamburg\" (default: the event's)", &federation_.place},
      {"--clock", "TEXT", "For the EGF: \"45m, 15s fischer\" (default: the event's)", &clock_},
      {"--egf-class",
       "CLASS",
       "A to D (default: by the clock)",
       &federation_.egf_class,
       {"A", "B", "C", "D"}},
      {"--surname-first", "", "Names without a comma begin with the surname", &federation_.surname_first}};
}

FederationOptions FederationFlags::parse(const ReadOptions& reading) const {
  FederationOptions options = federation_;
  if (reading.rules) options.rules = reading.rules->name;
  if (!clock_.empty()) options.clock = parse_clock(clock_);
  return options;
}

std::vector<std::string> FederationFlags::find_idle(bool has_egf, bool has_aga) const {
  std::vector<std::string> lines;
  if (has_egf) return lines;
  if (!federation_.egf_class.empty()) lines.emplace_back("--egf-class has no effect without --egf");
  if (!clock_.empty()) lines.emplace_back("--clock has no effect without --egf");
  if (has_aga) return lines;
  if (!federation_.place.empty()) lines.emplace_back("--place has no effect without --egf or --aga");
  if (federation_.surname_first) lines.emplace_back("--surname-first has no effect without --egf or --aga");
  return lines;
}

}  // namespace sgfkit::tools
