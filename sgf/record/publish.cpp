#include "sgf/record/publish.h"

#include <stdexcept>

#include "sgf/record/properties.h"
#include "sgf/record/record.h"
#include "sgf/text/strings.h"

namespace sgfkit::sgf {
namespace {

std::map<std::string, std::string> game_information(const Record& record) {
  const syntax::Tree& tree = record.tree;
  std::map<std::string, std::string> properties;
  for (std::size_t index = 0; index < kFieldCount; ++index) {
    const auto field = static_cast<Field>(index);
    if (!record.header.text(field).empty())
      properties.emplace(property_name(field), record.header.text(field));
  }
  const std::span<const syntax::Value> values = tree.values_before(tree.main_line);
  for (const syntax::Value& value : values.first(std::min(values.size(), tree.plain_tail))) {
    const PropertyScope scope = property_type(value.key).scope;
    const std::string text(text::trim(syntax::simple_text(tree.raw(value.span))));
    if ((scope == PropertyScope::Root || scope == PropertyScope::GameInfo) && !text.empty())
      properties.emplace(syntax::short_name(tree.name_of({&value, 1})), text);
  }
  return properties;
}

}  // namespace

ReadOptions to_read_options(const ReaderOptions& options) {
  const std::optional<std::string> encoding =
      options.encoding.empty() ? "" : text::resolve_encoding(options.encoding);
  if (!encoding) throw std::invalid_argument("there is no encoding called " + options.encoding);
  if (options.max_nodes == 0) throw std::invalid_argument("a game has at least one node");
  if (options.threads < 0) throw std::invalid_argument("the number of threads is negative");
  return {.rules = options.rules,
          .komi = options.komi,
          .encoding = *encoding,
          .limits = {.tree = {.nodes = options.max_nodes}}};
}

GameRecord publish(const Record& record, const ReaderOptions& options) {
  GameRecord game;
  game.file = record.file();
  game.number = record.frame.number;
  game.diagnostics = record.findings.diagnostics();
  if (options.document && !record.tree.nodes.empty() && record.findings.find(Code::Limit) == nullptr) {
    game.document = std::make_shared<Document>(Document::parse(std::string(record.tree.text)).value());
    const bool is_decoded =
        !record.frame.wide_encoding.empty() || !record.frame.bytes.ends_with(record.tree.text);
    if (is_decoded) game.document->root().set("CA", "UTF-8");
  }
  if (!record.playable) return game;
  game.playable = true;
  game.info = record.info;
  for (const go::Color color : go::kPlayers) {
    game.players[color] = record.player(color);
    game.ranks[color] = record.ranks[color];
  }
  game.game = record.game;
  game.moves = record.moves;
  game.to_move = record.to_move;
  game.terms = record.terms();
  game.properties = game_information(record);
  return game;
}

std::vector<GameRecord> read_text(std::string_view bytes, const ReaderOptions& options) {
  const ReadOptions reading = to_read_options(options);
  std::vector<GameRecord> games;
  const Source nameless;
  Record record;
  for_each_frame(nameless, bytes, [&](const Frame& frame) {
    read(frame, reading, record);
    games.push_back(publish(record, options));
  });
  return games;
}

}  // namespace sgfkit::sgf
