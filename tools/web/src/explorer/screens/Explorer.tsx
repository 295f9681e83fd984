// The frame around the explorer's screens.
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { offerText } from "../../page/files.ts";
import { counted } from "../../page/words.ts";
import { Brand } from "../../screens/Brand.tsx";
import { ChooseButtons, DropTarget } from "../../screens/Dropping.tsx";
import type { Dropped } from "../../worker/intake.ts";
import { currentScreen, currentSearch, emptySearch, linkTo } from "../address.ts";
import { explorer } from "../explorer.ts";
import { PUBLISHED } from "../published.ts";
import type { Base, Search } from "../types.ts";
import { GameScreen } from "./GameScreen.tsx";
import { Invitation } from "./Invitation.tsx";
import { spellNumber } from "./parts.tsx";
import { PlayerScreen, PlayersScreen } from "./PlayerScreen.tsx";
import { SearchScreen } from "./SearchScreen.tsx";

function usualSize(base: Base | null): string {
  return base?.sizes.reduce((one, other) => (other.games > one.games ? other : one)).size ?? "19x19";
}

const takeText = (text: string) => explorer.take([offerText("pasted.sgf", text)]);

function Screens({ base, search }: { base: Base; search: Search }) {
  const { game, of, players } = currentScreen();
  // The search stays in place behind the other screens, so that one comes back to it as it was.
  return (
    <>
      <div hidden={(game ?? of ?? players) !== undefined}>
        <SearchScreen base={base} search={search} />
      </div>
      {game !== undefined && <GameScreen key={linkTo(search, { game })} id={game} search={search} />}
      {of !== undefined && <PlayerScreen key={of} name={of} search={search} />}
      {players !== undefined && <PlayersScreen search={search} />}
    </>
  );
}

function Problems() {
  const { problems, problemCount, passedOver } = explorer;
  if (problemCount === 0)
    return passedOver > 0 ? <p class="key">{counted(passedOver, "other file")} passed over.</p> : null;
  return (
    <details class="problems" open={problemCount <= 3}>
      <summary>
        {problemCount === 1 ? "1 file or game" : `${spellNumber(problemCount)} files or games`} could not be read in
        full
        {passedOver > 0 && `; ${counted(passedOver, "other file")} passed over`}
      </summary>
      <ul>
        {problems.map(({ name, cause }) => (
          <li>
            <bdi>{name}</bdi>: {cause}
          </li>
        ))}
        {problemCount > problems.length && <li>And more, which sgfkit check lists.</li>}
      </ul>
    </details>
  );
}

function Working() {
  const progress = [...explorer.running].at(-1);
  if (!progress) return null;
  return (
    <div class="working floating">
      <span>{progress.doing}</span>
      <progress value={progress.share} aria-label={progress.doing} />
      <button onClick={() => explorer.stop()}>Stop</button>
    </div>
  );
}

/** Each screen opens at its top, and the search where it was left. */
function useScrolling(): void {
  const screen = JSON.stringify(currentScreen());
  const shown = useRef({ screen, searchTop: 0, link: "" });
  if (shown.current.screen === "{}" && screen !== "{}")
    Object.assign(shown.current, { searchTop: scrollY, link: location.hash });
  useLayoutEffect(() => {
    if (shown.current.screen === screen) return;
    shown.current.screen = screen;
    scrollTo(0, screen === "{}" ? shown.current.searchTop : 0);
    const links = screen === "{}" ? [...document.querySelectorAll<HTMLAnchorElement>("main a")] : [];
    (links.find(({ hash }) => hash === shown.current.link) ?? document.querySelector("main"))?.focus({
      preventScroll: true,
    });
  }, [screen]);
}

export function Explorer({ deskFiles }: { deskFiles: Dropped[] }) {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    explorer.onChange = () => redraw(null);
    history.scrollRestoration = "manual";
    addEventListener("hashchange", redraw);
    return () => removeEventListener("hashchange", redraw);
  }, []);
  useScrolling();
  if (location.hash.startsWith("#explore")) explorer.address = location.hash;
  const { base, notice } = explorer;
  const search = currentSearch(usualSize(base));
  const { of, players } = currentScreen();
  const isAboutPlayers = (of ?? players) !== undefined;
  const frame = (
    <>
      <header class="top" data-ready={!explorer.isReading}>
        <Brand href={linkTo(emptySearch(usualSize(base)))} name={PUBLISHED?.title ?? "sgfkit"} />
        <nav aria-label="Screens">
          <a href={linkTo(search)} aria-current={isAboutPlayers ? undefined : "page"}>
            Search
          </a>
          {base && (
            <a href={linkTo(search, { players: "" })} aria-current={isAboutPlayers ? "page" : undefined}>
              Players
            </a>
          )}
          {!PUBLISHED && <a href="#games">Referee’s desk</a>}
        </nav>
        {base && !PUBLISHED && (
          <div class="buttons adding">
            <ChooseButtons isCompact onFiles={explorer.take} />
            <button onClick={() => explorer.close()} aria-label="Close the archive">
              Close
            </button>
          </div>
        )}
      </header>
      <Working />
      <main tabIndex={-1} class="explorer">
        {notice && (
          <p class="alert" role="alert">
            {notice}
          </p>
        )}
        <Problems />
        {base ? (
          <Screens base={base} search={search} />
        ) : explorer.isReading ? (
          <p class="empty">Reading the games…</p>
        ) : (
          !PUBLISHED && <Invitation deskFiles={deskFiles} hasSearch={search.stones.length > 0} />
        )}
        {PUBLISHED && base && (
          <p class="key colophon">
            {counted(base.games, "game")}, published with sgfkit{PUBLISHED.hasComments ? "" : " without their comments"}
            .
          </p>
        )}
      </main>
    </>
  );
  return PUBLISHED ? (
    frame
  ) : (
    <DropTarget onFiles={explorer.take} onText={takeText} tell={explorer.tell}>
      {frame}
    </DropTarget>
  );
}
