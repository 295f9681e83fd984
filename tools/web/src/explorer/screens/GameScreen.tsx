// One game, opened where the pattern appears.
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../limits.ts";
import { download } from "../../page/files.ts";
import { spellResult } from "../../page/words.ts";
import { areaBetween } from "../../screens/Board.tsx";
import { type Moment, Player } from "../../screens/Player.tsx";
import { linkTo, linkedMove } from "../address.ts";
import { explorer } from "../explorer.ts";
import type { ExploredGame, Search } from "../types.ts";
import { useAnswer } from "../useAnswer.ts";
import { Failure, PlayerLink, Shade } from "./parts.tsx";

function save({ id, date, black, white }: ExploredGame): void {
  const name =
    [date, black, white]
      .filter(Boolean)
      .join("-")
      .replace(/[^\p{L}\p{N}-]+/gu, "_")
      .slice(0, 80) || "game";
  explorer.ask("record", { id }).then(
    (text) => download(`${name}.sgf`, new TextEncoder().encode(text)),
    (error: unknown) => explorer.tell(messageOf(error)),
  );
}

export function GameScreen({ id, search }: { id: string; search: Search }) {
  const [turns, setTurns] = useState(true);
  const [place, go] = useState<Moment | null>(linkedMove);
  // Browsers allow only so many changes of the address in a second.
  useEffect(() => {
    if (typeof place !== "number") return;
    const timer = setTimeout(
      () => history.replaceState(null, "", linkTo(search, { game: id, move: String(place) })),
      300,
    );
    const stop = () => clearTimeout(timer);
    addEventListener("popstate", stop);
    return () => {
      stop();
      removeEventListener("popstate", stop);
    };
  }, [place]);
  const answer = useAnswer(turns, () => explorer.ask("game", { id, search, turns }));
  const game = answer.value;
  if (!game) return <Failure answer={answer} />;
  const { match } = game;
  const [one = "", other = ""] = match?.region.split(":") ?? [];
  const terms = [game.komi && `komi ${game.komi}`, Number(game.handicap) > 1 && `${game.handicap} handicap stones`];
  return (
    <div class="game">
      <div class="heading">
        <div>
          <h1>
            <i class="disc black" role="img" aria-label="Black" />
            <PlayerLink name={game.black} rank={game.blackRank} search={search} /> –{" "}
            <i class="disc white" role="img" aria-label="White" />
            <PlayerLink name={game.white} rank={game.whiteRank} search={search} />
          </h1>
          <p class="faint">
            <bdi>
              {[game.event, game.round && `round ${game.round}`, game.date, ...terms].filter(Boolean).join(" · ")}
            </bdi>
          </p>
        </div>
        <div class="buttons">
          <a class="button" href={linkTo(search)}>
            To the search
          </a>
          {Object.entries({ Previous: -1, Next: 1 }).map(([label, step]) => {
            const other = explorer.listed.includes(id) && explorer.listed[explorer.listed.indexOf(id) + step];
            return (
              other && (
                <a class="button" href={linkTo(search, { game: other })}>
                  {label}
                </a>
              )
            );
          })}
          <button onClick={() => save(game)}>Save as SGF</button>
        </div>
      </div>
      <Player view={game} place={place ?? match?.move ?? 0} go={go}>
        {match && search.region && (place ?? match.move) === match.move && <Shade area={areaBetween(one, other)} />}
      </Player>
      <div class="side">
        <div class="card">
          <h2>{game.result ? spellResult(game.result) : "The result is unknown"}</h2>
          {match && (
            <p>
              The pattern appears{" "}
              <button class="link" onClick={() => go(match.move)}>
                {match.move > 0 ? `after move ${match.move}` : "at the start"}
              </button>
              {match.isSwapped ? ", with the colours swapped." : "."}
            </p>
          )}
          {match?.isTurned && (
            <>
              <label class="choice">
                <input type="checkbox" checked={turns} onChange={() => setTurns(!turns)} />
                Turn the board like the search
              </label>
              <p class="key">Comments and the saved record name the points as they were played.</p>
            </>
          )}
          {game.isFromIndex && (
            <p class="key">An index holds only the main line. Drop the records for comments and variations.</p>
          )}
        </div>
      </div>
    </div>
  );
}
