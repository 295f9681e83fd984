// All players, and the page of one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../page/words.ts";
import { Board } from "../../screens/Board.tsx";
import { emptySearch, linkTo } from "../address.ts";
import { explorer } from "../explorer.ts";
import type { Filters, Opening, Outcomes, RatingHistory, Search } from "../types.ts";
import { type Answer, useAnswer } from "../useAnswer.ts";
import { RatingPlot } from "./Plots.tsx";
import { COLOR_NAMES, Failure, GameRows, PlayerLink, Rate, percent, spellNumber, spellRecord } from "./parts.tsx";

const COLORS = ["B", "W"] as const;

function Results({ heading, rows }: { heading: string; rows: [label: ComponentChildren, Outcomes][] }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>{heading}</th>
          <th>Games</th>
          <th>Won–lost</th>
          <th>Wins</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, outcomes]) => (
          <tr>
            <td>{label}</td>
            <td>{spellNumber(outcomes.games)}</td>
            <td title={`${outcomes.draws} drawn`}>{spellRecord(outcomes)}</td>
            <td>
              <Rate outcomes={outcomes} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Waiting({ answer }: { answer: Answer<unknown> }) {
  return answer.error ? <Failure answer={answer} /> : <p class="empty">Counting the players’ games…</p>;
}

export function PlayersScreen({ search }: { search: Search }) {
  const [part, setPart] = useState("");
  const [count, setCount] = useState(100);
  const answer = useAnswer([part, count], async (signal) => {
    await explorer.complete("rate", signal);
    return explorer.ask("players", { part, count });
  });
  const { value } = answer;
  if (!value) return <Waiting answer={answer} />;
  return (
    <div class="narrow">
      <div class="filters">
        <h1>{counted(value.count, "player")}</h1>
        <input
          type="search"
          aria-label="Find a player"
          placeholder="Find a player"
          value={part}
          onInput={(event) => setPart(event.currentTarget.value)}
        />
      </div>
      <div class="card">
        <Results
          heading="Player"
          rows={value.rows.map((row) => [<PlayerLink name={row.name} search={search} />, row])}
        />
      </div>
      {count < value.count && <button onClick={() => setCount(3 * count)}>More players</button>}
    </div>
  );
}

function Rating({ history }: { history: RatingHistory | null }) {
  const last = history?.months.at(-1);
  return (
    <section class="card">
      <h2>
        Rating {last && <small>{`${last.rating.toFixed(0)} ± ${last.margin.toFixed(0)} at the last game`}</small>}
      </h2>
      {history && history.months.length > 1 && <RatingPlot months={history.months} />}
      <p class="key">
        {history
          ? `Elo, from ${counted(history.games, "game")}. A newcomer to these games is at about 0.`
          : "No game could be rated."}
        {history &&
          !history.isInMainPool &&
          " No game links this player to most others, so their ratings cannot be compared."}
      </p>
    </section>
  );
}

function OpeningBoard({ opening, filters }: { opening: Opening; filters: Partial<Filters> }) {
  const search = { ...emptySearch(opening.size, filters), stones: opening.stones };
  const { value } = useAnswer(search, () => explorer.ask("position", { search }));
  return (
    <a href={linkTo(search)}>
      {value && <Board grid={value.grid} position={value} label="Search for this opening" />}
      <small>
        {counted(opening.games, "game")}, won {percent(opening.rate, 0)}
      </small>
    </a>
  );
}

export function PlayerScreen({ name, search }: { name: string; search: Search }) {
  const answer = useAnswer(name, async (signal) => {
    await explorer.complete("rate", signal);
    return explorer.ask("player", { name });
  });
  const player = answer.value;
  if (player === null) return <p class="empty">Nobody here has that name.</p>;
  if (!player) return <Waiting answer={answer} />;
  const gamesOf = (label: ComponentChildren, filters: Partial<Filters> = {}) => (
    <a href={linkTo(emptySearch(search.size, { player: name, ...filters }))}>{label}</a>
  );
  return (
    <>
      <div class="heading">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p>
            {gamesOf("Search in this player’s games")}
            {player.copies > 0 && (
              <span class="faint">
                {" "}
                · Copies count once here, which leaves out {counted(player.copies, "record")}. The search counts them
                all.
              </span>
            )}
          </p>
        </div>
      </div>
      <div class="cards">
        <section class="card">
          <h2>Results</h2>
          <Results
            heading="Colour"
            rows={[
              ...COLORS.map((color): [ComponentChildren, Outcomes] => [
                gamesOf(COLOR_NAMES[color], { color }),
                player[color],
              ]),
              ["Both", player.all],
            ]}
          />
        </section>
        <Rating history={player.rating} />
        <section class="card">
          <h2>By year</h2>
          <div class="files" tabIndex={0}>
            <Results
              heading="Year"
              rows={player.years
                .toReversed()
                .map((row) => [
                  row.year ? gamesOf(row.year, { from: String(row.year), to: String(row.year) }) : "No date",
                  row,
                ])}
            />
          </div>
        </section>
        <section class="card">
          <h2>Commonest opponents</h2>
          <div class="files" tabIndex={0}>
            <Results
              heading="Opponent"
              rows={player.opponents.map((row) => [<PlayerLink name={row.name} search={search} />, row])}
            />
          </div>
        </section>
        {COLORS.map(
          (color) =>
            player.openings[color].length > 0 && (
              <section class="card">
                <h2>Favourite openings with {COLOR_NAMES[color]}</h2>
                <div class="openings">
                  {player.openings[color].map((opening) => (
                    <OpeningBoard opening={opening} filters={{ player: name, color }} />
                  ))}
                </div>
              </section>
            ),
        )}
        <section class="card">
          <h2>Latest games</h2>
          <GameRows rows={player.latest} search={emptySearch(search.size)} />
        </section>
      </div>
    </>
  );
}
