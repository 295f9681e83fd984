#include "sgf/record/header.h"

#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

constexpr std::array<std::string_view, kFieldCount> kFieldNames{"GM", "FF", "CA", "AP", "SZ", "KM",
                                                                "HA", "RU", "RE", "DT", "TM", "PB",
                                                                "PW", "BR", "WR", "EV", "RO", "PC"};

constexpr std::size_t slot_of(syntax::Key two_letters) {
  return (two_letters >> 8U & 31U) << 5U | (two_letters & 31U);
}

constexpr auto kFieldOfKey = [] {
  std::array<std::uint8_t, 1024> fields{};
  fields.fill(kFieldCount);
  for (std::uint8_t field = 0; field < kFieldCount; ++field)
    fields[slot_of(syntax::key(kFieldNames[field]))] = field;
  return fields;
}();

}  // namespace

std::string_view property_name(Field field) { return kFieldNames[static_cast<std::size_t>(field)]; }

std::optional<Field> find_field(std::string_view property) {
  const auto index = static_cast<std::size_t>(std::ranges::find(kFieldNames, property) - kFieldNames.begin());
  return index < kFieldCount ? std::optional(static_cast<Field>(index)) : std::nullopt;
}

void Header::collect(const syntax::Tree& tree) {
  tree_ = &tree;
  slots_.fill({});
  const std::span<const syntax::Value> values = tree.values_before(tree.main_line);
  for (const syntax::Value& value : values.first(std::min(values.size(), tree.plain_tail))) {
    if (value.key < syntax::key("AA")) continue;
    const std::size_t field = kFieldOfKey[slot_of(value.key)];
    if (field < kFieldCount && value.key == syntax::key(kFieldNames[field]) && slots_[field].text.empty()) {
      assign(static_cast<Field>(field), value);
    }
  }
}

void Header::assign(Field field, const syntax::Value& value) {
  const std::string_view raw = text::trim(tree_->raw(value.span));
  slots_[static_cast<std::size_t>(field)] = {&value, raw};
  static constexpr auto kNeedsRewriting = [] {
    std::array<bool, 256> bytes{};
    std::fill_n(bytes.begin(), ' ', true);
    bytes['\\'] = true;
    return bytes;
  }();
  if (std::ranges::any_of(raw, [](unsigned char c) { return kNeedsRewriting[c]; })) {
    rewrite(field, std::string(text::trim(syntax::simple_text(tree_->raw(value.span)))));
  }
}

void Header::rewrite(Field field, std::string text) {
  const auto index = static_cast<std::size_t>(field);
  slots_[index].text = rewritten_[index] = std::move(text);
}

syntax::Offset Header::offset(Field field) const {
  return value(field) != nullptr ? value(field)->name : tree_->nodes[0].offset;
}

const syntax::Value* Header::find(syntax::Key key) const {
  const std::span<const syntax::Value> values = tree_->values_before(tree_->main_line);
  const auto found = std::ranges::find(values, key, &syntax::Value::key);
  return found == values.end() ? nullptr : &*found;
}

}  // namespace sgfkit::sgf
