// One player's place and games.
import { useEffect } from "preact/hooks";
import { desk } from "../page/desk.ts";
import { gameLink, playerLink } from "../page/routes.ts";
import { sentence } from "../page/words.ts";
import type { EventGame } from "../types.ts";

function describeOutcome(game: EventGame, side: 0 | 1): string {
  if (game.isBye) return ["Absent", "Half a point", "Bye"][game.halfPoints?.[0] ?? 0] ?? "";
  if (!game.result) return "No result";
  const outcome = game.halfPoints ? (["Lost", "Drawn", "Won"][game.halfPoints[side]] ?? "") : "";
  return [outcome, /^[BW]\+$/.test(game.result) ? "" : game.result].filter(Boolean).join(", ");
}

function GameLine({ game, name, isListed }: { game: EventGame; name: string; isListed: (name: string) => boolean }) {
  const side = game.black === name ? 0 : 1;
  const opponent = side === 0 ? game.white : game.black;
  const note = game.reviews.join("; ") || (game.counts ? "" : `does not count: ${game.ground || "left out"}`);
  return (
    <tr>
      <td>{game.round > 0 ? `Round ${game.round}` : game.date}</td>
      <td>
        {isListed(opponent) ? (
          <a href={playerLink(opponent)}>
            <bdi>{opponent}</bdi>
          </a>
        ) : (
          <bdi>{opponent}</bdi>
        )}
      </td>
      <td>
        {game.isPlayed && (side === 0 ? "Black" : "White")}
        {game.isPlayed && game.handicap > 0 && `, handicap ${game.handicap}`}
      </td>
      <td>
        <a href={gameLink(game)}>{describeOutcome(game, side)}</a>
        {note && <span class="note unsure">{sentence(note)}</span>}
      </td>
    </tr>
  );
}

export function PlayerScreen() {
  useEffect(() => desk.askForEvent(), []);
  const view = desk.event?.view;
  const tables = view?.tables.filter(({ who }) => who === "Name") ?? [];
  const places = tables.flatMap((table) => table.lines.map((line) => ({ table, line })));
  const found = places.find(({ line }) => playerLink(line.name) === location.hash);
  if (!view || !found)
    return (
      <p class="empty">
        {view || desk.eventError ? "That player is not here." : "The games follow when all are counted."}{" "}
        <a href="#event">To the standings</a>
      </p>
    );
  const { table, line } = found;
  const names = new Set(places.map((place) => place.line.name));
  const games = view.games
    .filter((game) => game.black === line.name || game.white === line.name)
    .sort((one, other) => one.round - other.round || one.date.localeCompare(other.date));
  return (
    <div class="narrow">
      <h1>
        <bdi>{line.name}</bdi> <span class="faint">{line.about}</span>
      </h1>
      <p>
        {[
          `Place ${line.place}${table.title && ` in ${table.title}`}${view.open && " (provisional)"}`,
          ...table.headings.map((heading, index) => `${heading} ${line.figures[index] ?? ""}`),
        ].join(" · ")}
      </p>
      <div class="card">
        <table class="own-games">
          <thead>
            <tr>
              <th>When</th>
              <th>Opponent</th>
              <th>Colour</th>
              <th>Result</th>
            </tr>
          </thead>
          <tbody>
            {games.map((game) => (
              <GameLine game={game} name={line.name} isListed={(name) => names.has(name)} />
            ))}
          </tbody>
        </table>
      </div>
      <a class="unprinted" href="#event">
        To the standings
      </a>
    </div>
  );
}
