// Every record, those that need a human first.
import { useState } from "preact/hooks";
import { type Attention, LEVELS, describeReasons, isOneEvent } from "../page/attention.ts";
import { desk } from "../page/desk.ts";
import { recordLink } from "../page/routes.ts";
import { counted, pairName, plain } from "../page/words.ts";

const PAGE = 200;
const LABELS = { review: "Needs you", look: "Worth a look", ruled: "Ruled", fine: "Fine" };
const collator = new Intl.Collator("en", { numeric: true });

function margin(result = ""): number {
  return (result.startsWith("W") ? -1 : 1) * (parseFloat(result.slice(2)) || (/^[BW]/.test(result) ? 1e6 : 0));
}

const COLUMNS = {
  Status: (one: Attention, other: Attention) => LEVELS.indexOf(one.level) - LEVELS.indexOf(other.level),
  Players: (one: Attention, other: Attention) => collator.compare(one.row.black, other.row.black),
  Recorded: (one: Attention, other: Attention) => margin(one.row.recorded) - margin(other.row.recorded),
  Counted: (one: Attention, other: Attention) => margin(one.row.count?.result) - margin(other.row.count?.result),
  Date: (one: Attention, other: Attention) => collator.compare(one.row.date, other.row.date),
  File: (one: Attention, other: Attention) => collator.compare(one.row.name, other.row.name),
};
type Column = keyof typeof COLUMNS;

// Kept while a game is open, so that one comes back to the same list.
let remembered = { column: "Status" as Column, sign: 1, level: "", words: "", shown: PAGE };

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

function matches(game: Attention, words: string[]): boolean {
  const { row } = game;
  const text =
    words.length === 0
      ? ""
      : folded([row.name, row.black, row.white, row.event, row.date, row.recorded, ...game.reasons].join("\n"));
  return words.every((word) => text.includes(word));
}

export function Problems() {
  const problems = desk.allProblems;
  if (problems.length === 0) return null;
  return (
    <details class="alert problems" open={problems.length <= 5}>
      <summary>{counted(problems.length, "file")} could not be used</summary>
      <ul>
        {problems.slice(0, 500).map(({ name, cause }) => (
          <li>
            <bdi class="path">{name}</bdi>: {plain(cause)}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Line({ game }: { game: Attention }) {
  const { row, level } = game;
  const isWaiting = !row.count && level === "fine";
  return (
    <tr>
      <td class="status">
        <span class={`tag ${isWaiting ? "" : level}`}>{isWaiting ? "Checked" : LABELS[level]}</span>
      </td>
      <td class="players">
        <a href={recordLink(row)}>
          {row.black || row.white ? pairName(row) : row.isPlayable ? "Unnamed players" : "Not read"}
        </a>
        {game.reasons.length > 0 && <div class="reason">{describeReasons(game)}</div>}
      </td>
      <td class="result" data-label="Recorded">
        {row.recorded || "–"}
      </td>
      <td class="result" data-label="Counted" title={row.count && plain(row.count.summary)}>
        {row.count ? row.count.result || "–" : "…"}
        {row.count?.result && !row.count.isSure && <small> unsure</small>}
      </td>
      <td class="date">{row.date}</td>
      <td class="path">
        <bdi>{row.name}</bdi>
      </td>
    </tr>
  );
}

export function GameList({ games }: { games: Attention[] }) {
  const [choice, setChoice] = useState(remembered);
  const choose = (part: Partial<typeof choice>) => setChoice((remembered = { ...choice, shown: PAGE, ...part }));
  const words = folded(choice.words).split(/\s+/).filter(Boolean);
  const listed = games
    .filter((game) => (!choice.level || game.level === choice.level) && matches(game, words))
    .sort((one, other) => choice.sign * COLUMNS[choice.column](one, other));
  const tally = (level: string) => games.filter((game) => game.level === level).length;
  const open = tally("review");
  const idle = desk.event?.view.setAside.length ?? 0;
  const questions = desk.event?.view.questions.length ?? 0;
  const boards = desk.event?.view.games.filter((game) => game.record === null && game.reviews.length > 0).length ?? 0;
  return (
    <>
      <h1>
        {counted(games.length, "record")}
        {desk.isComplete && games.length > 0 && (
          <span class="faint">
            {open === 0
              ? ", and none needs you"
              : `, of which ${open.toLocaleString("en")} ${open === 1 ? "needs" : "need"} you`}
          </span>
        )}
      </h1>
      <Problems />
      {idle > 0 && isOneEvent() && (
        <p class="alert">
          {counted(idle, "ruling")} without effect. <a href="#event">See the standings</a>
        </p>
      )}
      {boards + questions > 0 && isOneEvent() && (
        <p class="alert">
          {boards > 0 && `${counted(boards, "board")} without a record ${boards === 1 ? "needs" : "need"} you. `}
          {questions > 0 && `The event has ${counted(questions, "open question")}. `}
          <a href="#event">See the standings</a>
        </p>
      )}
      {games.length === 0 && desk.isComplete && (
        <p class="empty">
          No game records yet{desk.passedOver > 0 && `; ${counted(desk.passedOver, "other file")} passed over`}. Drop
          some anywhere on the page.
          {desk.eventFiles.length > 0 && (
            <>
              {" "}
              <a href="#event">See the standings</a>
            </>
          )}
        </p>
      )}
      {games.length > 0 && (
        <>
          <div class="filters">
            <div class="buttons" role="group" aria-label="Show">
              <button aria-pressed={!choice.level} onClick={() => choose({ level: "" })}>
                All
              </button>
              {LEVELS.filter((level) => tally(level) > 0 || level === choice.level).map((level) => (
                <button key={level} aria-pressed={choice.level === level} onClick={() => choose({ level })}>
                  {LABELS[level]} <small>{tally(level).toLocaleString("en")}</small>
                </button>
              ))}
            </div>
            <input
              type="search"
              placeholder="Player, file or fault"
              aria-label="Search"
              value={choice.words}
              onInput={(event) => choose({ words: event.currentTarget.value })}
            />
          </div>
          <table class="games">
            <thead>
              <tr>
                {(Object.keys(COLUMNS) as Column[]).map((column) => (
                  <th aria-sort={column !== choice.column ? undefined : choice.sign > 0 ? "ascending" : "descending"}>
                    <button onClick={() => choose({ column, sign: column === choice.column ? -choice.sign : 1 })}>
                      {column === "Players" ? "Black – White" : column}
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {listed.slice(0, choice.shown).map((game) => (
                <Line key={game.row.key} game={game} />
              ))}
            </tbody>
          </table>
          {listed.length === 0 && (
            <p class="empty">
              No record fits.{" "}
              <button class="link" onClick={() => choose({ level: "", words: "" })}>
                Show all
              </button>
            </p>
          )}
          {listed.length > choice.shown && (
            <p class="empty">
              <button onClick={() => choose({ shown: choice.shown + PAGE })}>
                Show more of the {listed.length.toLocaleString("en")}
              </button>
            </p>
          )}
        </>
      )}
    </>
  );
}
