// The cross-table and the bracket.
import { gameLink, playerLink } from "../page/routes.ts";
import { pairName } from "../page/words.ts";
import type { EventGame, EventView, Ranking } from "../types.ts";

export const MOST_LISTED = 1000;

/** In em. A wider table would be too small to read on paper, so its rounds are printed on lines of their own. */
const WIDEST_PRINTED = 76;

/** An estimate in em, on the generous side, of the width that a table needs on paper. */
function widthOf({ headings, lines }: Ranking): number {
  const NAMES_AND_PLACES = 20;
  const columns = headings.map((heading) => heading.length);
  for (const { figures, rounds } of lines) {
    const texts = [...figures, ...rounds.map((cells) => cells.map(({ text }) => `${text}!`).join(" "))];
    texts.forEach((text, index) => (columns[index] = Math.max(columns[index] ?? 3, text.length)));
  }
  return columns.reduce((sum, letters) => sum + 0.62 * letters + 0.6, NAMES_AND_PLACES);
}

function Cell({ text, game }: { text: string; game: EventGame | undefined }) {
  if (!game) return <span>{text}</span>;
  const outcome = text.includes("+") ? "won" : "";
  const state = game.reviews.length > 0 ? "open" : game.ruling !== null ? "settled" : "";
  return (
    <a class={`${outcome} ${state}`} href={gameLink(game)} title={`${pairName(game)}: ${game.result || "no result"}`}>
      {text}
      {game.reviews.length > 0 && "!"}
    </a>
  );
}

export function Table({ table, games }: { table: Ranking; games: EventGame[] }) {
  const showsNumbers = table.lines.some((line) => line.place !== line.number && line.rounds.length > 0);
  const width = widthOf(table);
  const results = (cells: Ranking["lines"][0]["rounds"][0]) =>
    cells.map(({ text, game }) => <Cell text={text} game={games[game ?? -1]} />);
  return (
    <section>
      {table.title && <h2>{table.title}</h2>}
      <div class="scrolling" tabIndex={0} role="region" aria-label={table.title || "Standings"}>
        <table
          class={width > WIDEST_PRINTED ? "ranking wraps" : "ranking"}
          style={{
            "--figures": Math.max(1, table.headings.length + Number(showsNumbers)),
            "--width": Math.min(width, WIDEST_PRINTED),
          }}
        >
          <thead>
            <tr>
              <th class="place">
                <span>Place</span>
              </th>
              <th class="name">{table.who}</th>
              {table.headings.map((heading) => (
                <th class="figure">{heading}</th>
              ))}
              {showsNumbers && <th class="figure">Line</th>}
              {table.lines[0]?.rounds.map((_, index) => (
                <th class="round">R{index + 1}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.lines.slice(0, MOST_LISTED).map((line) => (
              <tr key={line.name}>
                <td class="place">{line.place}</td>
                <th class="name" scope="row">
                  {table.who === "Name" ? (
                    <a href={playerLink(line.name)}>
                      <bdi>{line.name}</bdi>
                    </a>
                  ) : (
                    <bdi>{line.name}</bdi>
                  )}{" "}
                  <small>{line.about}</small>
                </th>
                {line.figures.map((figure) => (
                  <td class="figure">{figure}</td>
                ))}
                {showsNumbers && <td class="figure faint">{line.number}</td>}
                {line.rounds.map((cells) => (
                  <td class="round">{results(cells)}</td>
                ))}
                {line.rounds.length > 0 && (
                  <td class="all-rounds">
                    {line.rounds.map((cells, index) => (
                      <span>
                        <small>R{index + 1}</small>
                        {cells.some(({ text }) => text) ? results(cells) : <span class="faint">–</span>}
                      </span>
                    ))}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {table.lines.length > MOST_LISTED && (
        <p class="faint">The first {MOST_LISTED} lines. The table under Take away has all.</p>
      )}
    </section>
  );
}

export function Bracket({ view }: { view: EventView }) {
  const rounds = [...new Set(view.ties.map((tie) => tie.round))];
  if (rounds.length === 0) return null;
  return (
    <div class="bracket scrolling">
      {rounds.map((round) => (
        <div>
          <h3>{round}</h3>
          {view.ties
            .filter((tie) => tie.round === round)
            .map(({ players, isDecided, score, game }) => (
              <p class="card">
                <bdi class={isDecided ? "won" : ""}>{players[0]}</bdi>
                <bdi>{players[1]}</bdi>
                <Cell text={score} game={view.games[game]} />
              </p>
            ))}
        </div>
      ))}
    </div>
  );
}
