// The standings, with what is still open and what has been ruled.
import { useEffect } from "preact/hooks";
import { isSameEvent } from "../page/arrivals.ts";
import { causeOfSettingAside, isOneEvent } from "../page/attention.ts";
import { type Held, desk } from "../page/desk.ts";
import { gameLink } from "../page/routes.ts";
import { counted, describeSubject, pairName, sentence, spellResult } from "../page/words.ts";
import type { EventGame, EventView, Ruling } from "../types.ts";
import { SaveEventButton } from "./Events.tsx";
import { Problems } from "./GameList.tsx";
import { NameButtons, askForBye, askForGame } from "./Rulings.tsx";
import { Bracket, MOST_LISTED, Table } from "./Tables.tsx";

/** Which lists the user has opened or closed, for when they come back from a game. */
const opened = new Map<string, boolean>();

function GameTitle({ game }: { game: EventGame }) {
  return (
    <a href={gameLink(game)}>
      {game.round > 0 && `Round ${game.round}, `}
      {pairName(game)}
    </a>
  );
}

function GameNotes({ title, games, isOpen = true }: { title: string; games: EventGame[]; isOpen?: boolean }) {
  if (games.length === 0) return null;
  return (
    <details
      class="card"
      open={opened.get(title) ?? isOpen}
      onToggle={(event) => opened.set(title, event.currentTarget.open)}
    >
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

function OpenMatters({ view }: { view: EventView }) {
  const games = view.games.filter((game) => game.reviews.length > 0);
  if (games.length + view.questions.length === 0) return null;
  const confirm = (round: number) =>
    desk.replaceRuling(undefined, { result: "complete", round: round > 0 ? String(round) : undefined });
  return (
    <section class="card open-matters unprinted">
      <h2>
        To review <small>{(games.length + view.questions.length).toLocaleString("en")}</small>
      </h2>
      <ul class="actions">
        {games.slice(0, MOST_LISTED).map((game) => (
          <li key={gameLink(game)}>
            <span>
              <GameTitle game={game} />
              <span class="note">{sentence(game.reviews.join("; "))}</span>
            </span>
            <NameButtons game={game} />
          </li>
        ))}
        {view.questions.map(({ text, round, answer }) => (
          <li key={text}>
            <span>{sentence(text)}.</span>
            <button onClick={() => confirm(round)}>{answer}</button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LaterPairings() {
  const used = desk.eventFiles.find(({ name }) => name === desk.work.pairings);
  const later = desk.eventFiles.find(
    (each) => (each.rounds ?? 0) > (used?.rounds ?? Infinity) && isSameEvent(each, used),
  );
  if (!later) return null;
  return (
    <div class="alert with-button">
      <p>
        <bdi>{later.name}</bdi> has more rounds than the pairing file in use.
      </p>
      <button onClick={() => desk.chooseEventFile("pairings", later.name)}>Use that one</button>
    </div>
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
      <button onClick={() => desk.takeBack(ruling)}>Take back</button>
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
  const quiet = view.games.filter((game) => game.reviews.length === 0 && game.ruling === null && game.ground);
  const doubts = [
    view.open,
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
        <div class="buttons">
          <span class={`tag large ${doubts.length > 0 ? "review" : "fine"}`} role="status">
            {doubts.length > 0 ? `Provisional: ${doubts.join(", ")}` : "Nothing left to review"}
          </span>
          <SaveEventButton />
          <button onClick={() => print()}>Print</button>
        </div>
      </div>
      <Problems />
      {desk.rows.length > 1 && !isOneEvent() && (
        <p class="alert">These records name several events, so one table of them may mean little.</p>
      )}
      <LaterPairings />
      <OpenMatters view={view} />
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
      {doubts.length === 0 && (
        <div class="signatures printed">
          <p>Tournament director</p>
          <p>Date</p>
        </div>
      )}
      <div class="cards unprinted">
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
