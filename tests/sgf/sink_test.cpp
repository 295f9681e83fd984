#include <gmock/gmock.h>
#include <cstring>

#include "sgf/render/column_sink.h"

namespace sgfkit::sgf {
namespace {

using ::testing::ElementsAre;

struct ListeningSink : Sink {
  using Sink::Sink;
  void add_message(Level level, std::string_view lines) override {
    heard.append(level == Level::Warning ? "!" : "").append(lines);
  }
  std::string heard;
};

TypedColumn column_from(const std::vector<std::vector<Datum>>& batches, const Datum& announced = {}) {
  ColumnSink sink;
  sink.add_header({{{"", "For people"}, 0}, {{"captures.black"}, announced}});
  for (const std::vector<Datum>& values : batches) {
    const std::unique_ptr<Sink> batch = sink.for_batch();
    for (const Datum& value : values) batch->add_row({{{"", "For people"}, 0}, {{"captures.black"}, value}});
    sink.add_batch(*batch);
  }
  return sink.finish().at(0);
}

template <typename Value>
std::vector<Value> unpacked(const TypedColumn& column) {
  std::vector<Value> values(column.values.size() / sizeof(Value));
  std::memcpy(values.data(), column.values.data(), values.size() * sizeof(Value));
  return values;
}

TEST(Sinks, TakeBatchesInTheOrderOfAddingAndNotOfFilling) {
  ListeningSink sink(Format::Csv);
  const std::unique_ptr<Sink> first = sink.for_batch();
  const std::unique_ptr<Sink> second = sink.for_batch();
  second->add_row({{{"n"}, 2}, {{"name"}, "b,c"}});
  second->warn("two\n");
  first->add_row({{{"n"}, 1}, {{"name"}, "a"}});
  first->note("one\n");
  EXPECT_EQ(sink.heard, "");
  sink.add_batch(*first);
  sink.add_batch(*second);
  EXPECT_EQ(sink.text, "1,a\n2,\"b,c\"\n");
  EXPECT_EQ(sink.heard, "one\n!two\n");
}

TEST(Sinks, KeepProseOutOfWhatProgramsRead) {
  for (const Format format : {Format::Text, Format::Csv, Format::Json}) {
    ListeningSink sink(format);
    sink.explain("Prose\n");
    EXPECT_EQ(sink.text, format == Format::Text ? "Prose\n" : "");
    EXPECT_EQ(sink.heard, format == Format::Text ? "" : "Prose\n");
  }
}

TEST(TypedColumns, WidenToWhatAnyBatchHolds) {
  const Datum komi(go::Amount::from_hundredths(-650));
  const TypedColumn real = column_from({{Datum()}, {1, 2}, {}, {komi}, {3}});
  EXPECT_EQ(real.name, "captures_black");
  EXPECT_EQ(real.type, Datum::Type::Real);
  EXPECT_THAT(real.is_known, ElementsAre(0, 1, 1, 1, 1));
  EXPECT_THAT(unpacked<double>(real), ElementsAre(::testing::_, 1, 2, -6.5, 3));

  const TypedColumn words = column_from({{7}, {komi}, {"jigo"}, {7}});
  EXPECT_THAT(words.texts, ElementsAre("7", "-6.5", "jigo"));
  EXPECT_THAT(unpacked<std::int32_t>(words), ElementsAre(0, 1, 2, 0));
  EXPECT_THAT(unpacked<std::int64_t>(column_from({{true, false}, {5}})), ElementsAre(1, 0, 5));
}

TEST(TypedColumns, HoldEachTextOnce) {
  const TypedColumn column = column_from({{"a", "b", "b"}, {"c", "", "a"}});
  EXPECT_THAT(column.texts, ElementsAre("a", "b", "c"));
  EXPECT_THAT(column.is_known, ElementsAre(1, 1, 1, 1, 0, 1));
  EXPECT_THAT(unpacked<std::int32_t>(column), ElementsAre(0, 1, 1, 2, ::testing::_, 0));
}

TEST(TypedColumns, TakeTheTypeOfTheHeaderOnlyWithoutAValue) {
  EXPECT_EQ(column_from({{Datum()}}, "text").type, Datum::Type::Text);
  EXPECT_EQ(column_from({{1}}, "text").type, Datum::Type::Integer);
}

}  // namespace
}  // namespace sgfkit::sgf
