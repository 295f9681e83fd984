// The standings, with what is still open and what has been ruled.
import { useEffect } from "preact/hooks";
import { causeOfSettingAside, isOneEvent } from "../page/attention.ts";
import { type Held, desk } from "../page/desk.ts";
import { gameLink } from "../page/routes.ts";
import { counted, describeSubject, pairName, sentence, spellResult } from "../page/words.ts";
import type { EventGame, EventView, Ranking, Ruling } from "../types.ts";
import { Problems } from "./GameList.tsx";
import { askForBye, askForGame } from "./Rulings.tsx";

const MOST_LISTED = 1000;

function GameTitle({ game }: { game: EventGame }) {
  return (
    <a href={gameLink(game)}>
      {game.round > 0 && `Round ${game.round}, `}
      {pairName(game)}
    </a>
  );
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

function Table({ table, games }: { table: Ranking; games: EventGame[] }) {
  const showsNumbers = table.lines.some((line) => line.place !== line.number && line.rounds.length > 0);
  const results = (cells: Ranking["lines"][0]["rounds"][0]) =>
    cells.map(({ text, game }) => <Cell text={text} game={games[game ?? -1]} />);
  return (
    <section>
      {table.title && <h2>{table.title}</h2>}
      <div class="scrolling" tabIndex={0} role="region" aria-label={table.title || "Standings"}>
        <table class="ranking" style={{ "--figures": Math.max(1, table.headings.length + Number(showsNumbers)) }}>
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
                  <bdi>{line.name}</bdi> <small>{line.about}</small>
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

function Bracket({ view }: { view: EventView }) {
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

function GameNotes({ title, games, isOpen = true }: { title: string; games: EventGame[]; isOpen?: boolean }) {
  if (games.length === 0) return null;
  return (
    <details class="card" open={isOpen}>
      <summary>
        <h2>
          {title} <small>{games.length.toLocaleString("en")}</small>
        </h2>
      </summary>
      <ul class="actions">
        {games.slice(0, MOST_LISTED).map((game) => (
          <li>
            <span>
              <GameTitle game={game} />
              <span class="note">
                {sentence(
                  game.reviews.join("; ") ||
                    game.ground ||
                    (game.isBye ? "no opponent" : spellResult(game.result) || "no result"),
                )}
              </span>
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

function RulingLine({ ruling, event }: { ruling: Ruling; event: Held | null }) {
  const game = event?.view.games.find((each) => event.rulings[each.ruling ?? -1] === ruling);
  const cause = causeOfSettingAside(ruling);
  return (
    <li>
      <span>
        {game ? <GameTitle game={game} /> : <bdi>{describeSubject(ruling)}</bdi>}
        <span class="note">
          {spellResult(game?.counts && !game.isBye ? game.result : ruling.result)}
          {ruling.note && (
            <>
              : <bdi>{ruling.note}</bdi>
            </>
          )}
        </span>
        {cause && <span class="note unsure">Has no effect: {cause}.</span>}
      </span>
      <button onClick={() => desk.replaceRuling(ruling, undefined)}>Take back</button>
    </li>
  );
}

function Rulings() {
  const { event, work } = desk;
  return (
    <section class="card rulings">
      <h2>
        Your rulings <small>{work.rulings.length || "none yet"}</small>
      </h2>
      <ul class="actions">
        {work.rulings.map((ruling) => (
          <RulingLine ruling={ruling} event={event} />
        ))}
      </ul>
      <div class="buttons">
        {event && work.rulings.length > 0 && (
          <button onClick={() => desk.run(desk.save({ kind: "decisions", event: work }))}>Save rulings</button>
        )}
        <button onClick={() => desk.run(askForBye())}>Add a bye…</button>
        <button onClick={() => desk.run(askForGame())}>Add a game…</button>
      </div>
    </section>
  );
}

export function EventScreen() {
  useEffect(() => desk.askForEvent(), []);
  const view = desk.event?.view;
  if (!view)
    return (
      <>
        <h1>Standings</h1>
        {desk.eventError ? (
          <>
            <p class="alert">
              There is no table yet. {sentence(desk.eventError)}. <a href="#settings">To the settings</a>
            </p>
            <Rulings />
          </>
        ) : (
          <p class="empty">The table follows when every game is counted.</p>
        )}
      </>
    );
  const open = view.games.filter((game) => game.reviews.length > 0);
  const quiet = view.games.filter((game) => game.reviews.length === 0 && game.ruling === null && game.ground);
  const doubts = [
    open.length > 0 && `${counted(open.length, "game")} to review`,
    view.setAside.length > 0 && `${counted(view.setAside.length, "ruling")} without effect`,
    desk.allProblems.length > 0 && `${counted(desk.allProblems.length, "file")} not used`,
  ].filter(Boolean);
  const sources = [desk.work.pairings, desk.work.players].filter((name) =>
    desk.eventFiles.some((eventFile) => eventFile.name === name),
  );
  return (
    <>
      <div class="heading">
        <div>
          <h1>
            <bdi>{view.title}</bdi>
          </h1>
          <p class="faint">
            {view.system === "mcmahon" ? "McMahon" : sentence(view.system)} · from{" "}
            {(desk.rows.length > 0 || sources.length === 0
              ? [counted(desk.rows.length, "record"), ...sources]
              : sources
            ).join(", ")}{" "}
            <a class="unprinted" href="#settings">
              Change
            </a>
          </p>
        </div>
        <span class={`tag large ${doubts.length > 0 ? "review" : "fine"}`} role="status">
          {doubts.length > 0 ? `Provisional: ${doubts.join(", ")}` : "Nothing left to review"}
        </span>
      </div>
      <Problems />
      {desk.rows.length > 1 && !isOneEvent() && (
        <p class="alert">These records name several events, so one table of them may mean little.</p>
      )}
      <Bracket view={view} />
      {view.tables.map((table) => (
        <Table table={table} games={view.games} />
      ))}
      {view.tables.some((table) => table.lines[0]?.rounds.length) && (
        <p class="key">
          3+/b is a win with Black against line 3, 3-/w2 a loss with White giving two stones, and 0+ a bye.{" "}
          <span class="unprinted">Each result opens its game; ! marks a review, and a line below marks a ruling.</span>
        </p>
      )}
      <div class="cards unprinted">
        <GameNotes title="To review" games={open} />
        <Rulings />
        <GameNotes title="Games that do not count" games={quiet.filter((game) => !game.counts)} />
        <GameNotes title="Decided without you" games={quiet.filter((game) => game.counts)} isOpen={false} />
        <GameNotes title="All games" games={view.games} isOpen={false} />
        {view.remarks.length > 0 && (
          <section class="card">
            <h2>Remarks</h2>
            <ul>
              {view.remarks.slice(0, MOST_LISTED).map((remark) => (
                <li>{sentence(remark)}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
