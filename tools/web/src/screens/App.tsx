// The frame around every screen.
import { explorer } from "../explorer/explorer.ts";
import { LEVELS, attentionOf, isOneEvent } from "../page/attention.ts";
import { desk } from "../page/desk.ts";
import { boardLink, currentRoute, gameLink, nameLink, recordLink } from "../page/routes.ts";
import { counted, sentence } from "../page/words.ts";
import { AddButtons, DeskDropTarget } from "./Adding.tsx";
import { Brand } from "./Brand.tsx";
import { Dialogs } from "./Dialog.tsx";
import { EventScreen } from "./Event.tsx";
import { EventList, EventsScreen } from "./Events.tsx";
import { BoardScreen, GameScreen } from "./Game.tsx";
import { GameList } from "./GameList.tsx";
import { PlayerScreen } from "./PlayerPage.tsx";
import { SettingsScreen } from "./Settings.tsx";
import { SetUpScreen } from "./SetUp.tsx";
import { TakeAway } from "./TakeAway.tsx";
import { Welcome } from "./Welcome.tsx";

const TABS = {
  games: "Games",
  event: "Standings",
  save: "Take away",
  settings: "Settings",
  events: "Events",
  explore: "Explorer",
};

function Screen() {
  const [screen] = currentRoute();
  if (screen === "event") return <EventScreen />;
  if (screen === "player") return <PlayerScreen />;
  if (screen === "events") return <EventsScreen />;
  if (screen === "save") return <TakeAway />;
  if (screen === "settings") return <SettingsScreen />;
  const usesEvent = isOneEvent();
  if (screen !== "game" && screen !== "board")
    return <GameList games={desk.rows.map((row) => attentionOf(row, usesEvent))} />;

  const open =
    usesEvent && desk.event
      ? desk.event.view.games.filter((game) => game.reviews.length > 0).map(gameLink)
      : desk.rows.filter((row) => attentionOf(row, false).level === LEVELS[0]).map(recordLink);
  const isHere = (link: string) => link === location.hash;
  const next = open[open.findIndex(isHere) + 1] ?? open.find((link) => !isHere(link));
  const board =
    screen === "board" ? desk.event?.view.games.filter((game) => isHere(boardLink(game))).at(-1) : undefined;
  const row =
    desk.rows[board?.record ?? -1] ?? desk.rows.find((each) => isHere(recordLink(each)) || isHere(nameLink(each.name)));
  if (row) return <GameScreen key={`${desk.generation} ${row.key}`} row={row} next={next} usesEvent={usesEvent} />;
  if (board) return <BoardScreen key={location.hash} game={board} next={next} />;
  return (
    <p class="empty">
      {desk.progress ? (
        "Reading the records…"
      ) : (
        <>
          That game is not here. <a href="#event">To the standings</a>
        </>
      )}
    </p>
  );
}

function Working() {
  const { progress } = desk;
  if (!progress && desk.isComplete) return null;
  return (
    <div class="working">
      {progress ? (
        <>
          <span>
            {progress.doing} {progress.done.toLocaleString("en")} of{" "}
            {counted(progress.total, progress.doing === "Counting" ? "game" : "file")}
          </span>
          <progress value={progress.done} max={progress.total} aria-label={progress.doing} />
          <button onClick={() => desk.stop()} disabled={desk.isStopped}>
            Stop
          </button>
        </>
      ) : (
        <>
          <span>Stopped before all games were checked and counted.</span>
          <button onClick={() => desk.resume()}>Go on</button>
        </>
      )}
    </div>
  );
}

function Notices() {
  const { notice } = desk;
  const details = notice?.details ?? [];
  return (
    <div class="notices" role="status">
      {notice && (
        <div class={notice.isError ? "notice error" : "notice"}>
          <div>
            {notice.text}
            {details.length > 0 && (
              <ul>
                {details.slice(0, 100).map((line) => (
                  <li>{sentence(line)}</li>
                ))}
                {details.length > 100 && <li>And {details.length - 100} more.</li>}
              </ul>
            )}
          </div>
          {notice.undo && (
            <button
              class="quiet"
              onClick={() => {
                desk.tell(null);
                notice.undo?.();
              }}
            >
              Put it back
            </button>
          )}
          <button class="quiet" onClick={() => desk.tell(null)}>
            Close
          </button>
        </div>
      )}
    </div>
  );
}

export function App() {
  if (desk.failure)
    return (
      <main>
        <p class="alert" role="alert">
          {desk.failure}
        </p>
      </main>
    );
  const [screen] = currentRoute();
  return (
    <DeskDropTarget>
      <header class="top" data-ready={desk.isReady}>
        <Brand href="#games" name="sgfkit" />
        {!desk.isEmpty && (
          <>
            <nav aria-label="Screens">
              {Object.entries(TABS).map(([name, title]) => (
                <a
                  href={name === "explore" ? explorer.address : `#${name}`}
                  aria-current={name === screen ? "page" : undefined}
                >
                  {title}
                </a>
              ))}
            </nav>
            <AddButtons isCompact />
          </>
        )}
      </header>
      <Working />
      <main tabIndex={-1} key={desk.eventId}>
        {!desk.isKept && (
          <p class="alert">This browser keeps nothing for this page. Save the event before you close it.</p>
        )}
        {screen === "position" ? (
          <SetUpScreen />
        ) : desk.isEmpty ? (
          <Welcome>
            <EventList />
          </Welcome>
        ) : (
          <Screen />
        )}
      </main>
      <Notices />
      <Dialogs />
    </DeskDropTarget>
  );
}
