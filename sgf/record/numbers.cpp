#include "sgf/record/numbers.h"

#include "sgf/record/phrases/phrases.h"
#include "sgf/record/rewrite.h"
#include "sgf/record/rule_names.h"
#include "sgf/record/translation.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr go::Amount kMostKomiInStones{4};
constexpr std::string_view kStoneIsTwoPoints = "a stone is two points";

// No server or editor writes this form for anything but points, and so we do where it matters.
constexpr std::string_view kInPoints = ".0";

bool is_quarter(go::Amount amount) { return amount.abs().hundredths() % 50 == 25; }

std::string_view written(Field field, const Record& record) {
  const syntax::Value* const value = record.header.value(field);
  return value == nullptr ? "" : text::trim(record.tree.raw(value->span));
}

std::optional<std::int64_t> whole_komi(const Record& record) {
  const std::string_view text = written(Field::Komi, record);
  const std::optional<go::Amount> komi = go::Amount::parse(text);
  if (!komi || komi->hundredths() % 100 != 0 || text.ends_with(kInPoints)) return std::nullopt;
  return komi->hundredths() / 100;
}

bool is_from_engine(const Record& record) {
  if (record.server == Server::Fox) return false;  // which names GNU Go
  const std::optional<NamedRules> rules = recognise_rules(record.header.text(Field::Rules));
  return (rules && rules->form == NamedRules::Form::Engine) || record.server == Server::Cgos ||
         text::contains_any(text::lower(record.header.text(Field::Application)),
                            {"katago", "katrain", "leela", "gnu go", "twogtp", "pachi", "fuego"});
}

std::string_view stated_rules(const Record& record) {
  const std::optional<NamedRules> rules = recognise_rules(record.header.text(Field::Rules));
  return rules ? rules->set.name : "";
}

// Without stated rules, the quarter itself shows that the counting was Chinese.
bool quarters_mean_stones(const Record& record) {
  return text::is_one_of(stated_rules(record), {"", "chinese"}) && !is_from_engine(record);
}

// What the margin has beyond a whole number as it is written, in hundredths.
std::optional<std::int64_t> margin_fraction(const Record& record) {
  const std::string_view text = written(Field::Result, record);
  std::optional<Result> result = Result::parse(text);
  if (!result) result = read_result_phrase(text).value.value_or(ResultPhrase()).result;
  if (!result || result->kind != Result::Kind::Points) return std::nullopt;
  return result->points.hundredths() % 100;
}

bool margin_has_half_point(const Record& record) {
  const std::int64_t fraction = margin_fraction(record).value_or(0);
  const Quantity::Unit unit =
      read_result_phrase(written(Field::Result, record)).value.value_or(ResultPhrase()).unit;
  const bool in_stones =
      unit == Quantity::Unit::Stones ||
      (unit == Quantity::Unit::None && fraction % 50 == 25 && quarters_mean_stones(record));
  return fraction * (in_stones ? 2 : 1) % 100 == 50;
}

// Fox writes hundredths. In another record they show as a usual komi that is a hundred times too large.
bool is_in_hundredths(const Record& record) {
  const std::optional<std::int64_t> komi = whole_komi(record);
  if (!komi || *komi % 25 != 0) return false;
  if (record.server == Server::Fox) return true;
  const std::int64_t size = std::abs(*komi);
  if (size % 50 == 25)
    return size > 200 && size < 400 && quarters_mean_stones(record) && margin_fraction(record) != 0;
  return size >= 400 && size <= 800 && !is_from_engine(record);
}

bool looks_like_tenths(std::int64_t komi) { return komi >= 45 && komi <= 75 && komi % 10 == 5; }

Translation in_points(go::Amount amount, bool in_stones, std::string_view reason, const Record& record) {
  return {.text = komi_text(in_stones ? amount * 2 : amount, record),
          .reason = in_stones ? kStoneIsTwoPoints : reason,
          .in_stones = in_stones};
}

MaybeTranslation translate_whole_komi(std::int64_t komi, const Record& record) {
  if (komi == 0) {
    const bool is_left_out = record.server == Server::Fox && stated_rules(record) == "japanese" &&
                             text::is_one_of(record.header.text(Field::Handicap), {"", "0"});
    if (!is_left_out) return std::nullopt;
    return Translation{"6.5", "Fox writes 0 for the usual komi of an even game"};
  }
  if (is_in_hundredths(record)) {
    const go::Amount amount = go::Amount::from_hundredths(komi);
    return in_points(amount, is_quarter(amount), "Fox writes hundredths", record);
  }
  if (!looks_like_tenths(komi) || !margin_has_half_point(record) || is_from_engine(record))
    return std::nullopt;
  return Translation{.text = go::Amount::from_hundredths(komi * 10).to_string(),
                     .reason = "the margin shows that the point is missing",
                     .severity = Severity::Warning};
}

MaybeTranslation translate_komi(std::string_view text, const Record& record) {
  if (text.empty() || text == "?") return std::nullopt;
  const std::optional<go::Amount> plain = go::Amount::parse(text);
  if (plain && !is_quarter(*plain)) {
    const std::optional<std::int64_t> whole = whole_komi(record);
    return whole ? translate_whole_komi(*whole, record) : std::nullopt;
  }
  Phrase<Quantity> komi = plain ? Phrase<Quantity>{Quantity{*plain}} : read_komi_phrase(text);
  if (!komi.value) return Translation::unknown(std::move(komi.left_over));
  const auto [amount, unit] = *komi.value;
  const bool is_ambiguous =
      is_quarter(amount) && amount.abs() < kMostKomiInStones && quarters_mean_stones(record);
  const bool in_stones = unit == Quantity::Unit::Stones || (unit == Quantity::Unit::None && is_ambiguous);
  if (plain && !in_stones) return std::nullopt;
  Translation translation = in_points(amount, in_stones, "", record);
  if (is_ambiguous && !in_stones) translation.kind = Translation::Kind::Partial;  // the unit must stay
  return translation;
}

bool is_fox_code(std::string_view result, const Record& record) {
  return record.server == Server::Fox && result.substr(1).starts_with("+0.0") && Result::parse(result);
}

// After the komi.
MaybeTranslation translate_result(std::string_view text, const Record& record) {
  if (text.empty() || text == "?") return std::nullopt;
  if (is_fox_code(text, record))
    return Translation{std::string(text.substr(0, 2)),
                       "this is Fox's code for a game that ended early, and no margin"};
  const std::optional<Result> plain = Result::parse(text);
  if (plain && plain->points == go::Amount()) return std::nullopt;
  Phrase<ResultPhrase> phrase =
      plain ? Phrase<ResultPhrase>{ResultPhrase{plain}}
            : read_result_phrase(text, {record.player(go::Color::Black), record.player(go::Color::White)});
  if (!phrase.value) return Translation::unknown(std::move(phrase.left_over));
  auto [result, unit, is_doubtful] = *phrase.value;
  if (!result) return Translation{"?"};

  const bool is_ambiguous =
      is_quarter(result->points) && quarters_mean_stones(record) &&
      !is_quarter(go::Amount::parse(record.header.text(Field::Komi)).value_or(go::Amount()));
  const bool in_stones =
      unit == Quantity::Unit::Stones || (unit == Quantity::Unit::None && result->points != go::Amount() &&
                                         (is_ambiguous || has_margin_in_stones(record)));
  if (plain && !in_stones) return std::nullopt;
  if (in_stones) result->points = result->points * 2;
  return Translation{.text = result->to_string(),
                     .reason = in_stones ? kStoneIsTwoPoints : "",
                     .kind = is_doubtful || (is_ambiguous && !in_stones) ? Translation::Kind::Partial
                                                                         : Translation::Kind::Exact,
                     .in_stones = in_stones};
}

// In version 1 of XO, an entry for a field says that its number is in points, however it looks.
bool is_in_points_by_history(Field field, const Record& record) {
  const std::string_view text = record.header.text(field);
  const auto had = [&](const char* name) { return Originals(record.tree).has(Original::Kind::Value, name); };
  if (field == Field::Result)
    return Result::parse(text) && !is_quarter(Result::parse(text)->points) && had("RE");
  return whole_komi(record) && (had("KM") || (whole_komi(record) == 0 && had("HA")));
}

}  // namespace

bool translate_numbers(const ReadOptions& options, Record& record) {
  bool counts_stones = false;
  bool must_spell_out_komi = false;
  bool is_komi_translated = false;
  for (const Field field : {Field::Komi, Field::Result}) {
    const std::string_view text = record.header.text(field);
    MaybeTranslation translation =
        field == Field::Komi ? translate_komi(text, record) : translate_result(text, record);
    if (!translation) continue;
    must_spell_out_komi |= field == Field::Komi ||
                           (translation->kind == Translation::Kind::Exact && has_margin_in_stones(record));
    if (is_in_points_by_history(field, record)) continue;
    // Once the numbers are in points, only RU can say how the game was counted, and its words must stay.
    if (translation->in_stones && !options.rules && !record.header.text(Field::Rules).empty() &&
        stated_rules(record).empty() && record.server != Server::Fox)
      translation->kind = Translation::Kind::Partial;
    counts_stones |= translation->in_stones;
    is_komi_translated |= field == Field::Komi;
    adopt(field, std::move(*translation), record);
  }
  if (must_spell_out_komi && !is_komi_translated && record.findings.keeps_repairs()) {
    if (const std::optional<std::string> komi = spell_out(Field::Komi, record))
      record.findings.repair_all(Code::Dialect, set_field(record, Field::Komi, *komi));
  }
  if (!record.header.text(Field::Rules).empty())
    return counts_stones || Originals(record.tree).has(Original::Kind::Unit);
  if (counts_stones) record.findings.repair_all(Code::Dialect, set_field(record, Field::Rules, "Chinese"));
  return counts_stones;
}

go::Amount given_komi(go::Amount komi) {
  return is_quarter(komi) && komi.abs() < kMostKomiInStones ? komi * 2 : komi;
}

bool has_margin_in_stones(const Record& record) {
  return is_in_hundredths(record) && stated_rules(record) == "chinese";
}

bool komi_may_lack_point(const Record& record) {
  const std::optional<std::int64_t> komi = whole_komi(record);
  return komi && looks_like_tenths(*komi) && record.info.komi == go::Amount(*komi) &&
         !record.komi_is_replaced && !margin_fraction(record) && !is_from_engine(record);
}

std::string komi_text(go::Amount komi, const Record& record) {
  const std::int64_t whole = komi.hundredths() / 100;
  const bool could_be_hundredths = whole % 25 == 0 && (record.server == Server::Fox || std::abs(whole) > 200);
  const bool is_ambiguous = komi.hundredths() % 100 == 0 && (could_be_hundredths || looks_like_tenths(whole));
  return komi.to_string().append(is_ambiguous ? kInPoints : "");
}

std::optional<std::string> spell_out(Field field, const Record& record) {
  std::string text(record.header.text(field));
  if (const auto komi = field == Field::Komi ? go::Amount::parse(text) : std::nullopt) {
    text = komi_text(*komi, record);
    if (go::Amount::parse(written(field, record)) == komi && !text.ends_with(kInPoints)) return std::nullopt;
  } else if (field == Field::Komi || !Result::parse(text)) {
    return std::nullopt;
  }
  return text == written(field, record) ? std::nullopt : std::optional(text);
}

}  // namespace sgfkit::sgf
