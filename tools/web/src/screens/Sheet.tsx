// The page that is printed for both players to sign.
import { sentence, spellResult } from "../page/words.ts";
import type { EventGame, GameView, Ruling } from "../types.ts";
import { Board } from "./Board.tsx";
import { Notes, Sum, rulesName } from "./CountCard.tsx";

export function Sheet({
  view,
  game,
  ruling,
}: {
  view: GameView;
  game: EventGame | undefined;
  ruling: Ruling | undefined;
}) {
  const { count } = view;
  if (!count) return null;
  const round = game?.round || view.round;
  const facts = [
    round && `Round ${round}`,
    game?.table && `table ${game.table}`,
    view.date,
    `${rulesName(view.rules)} rules`,
    view.komi ? `komi ${view.komi}` : "no komi recorded",
    view.handicap && `handicap ${view.handicap}`,
  ];
  const ruled = (game?.counts && game.ruling !== null ? game.result : ruling?.result) ?? "";
  const isOverruled = ruling && !ruling.edits && ruled !== count.result;
  const players = { Black: game?.black || view.black, White: game?.white || view.white };
  return (
    <article class="sheet">
      <h1 dir="auto">{view.event || "Score sheet"}</h1>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <p>
        Black:{" "}
        <b>
          <bdi>{players.Black}</bdi>
        </b>{" "}
        {view.blackRank} · White:{" "}
        <b>
          <bdi>{players.White}</bdi>
        </b>{" "}
        {view.whiteRank}
      </p>
      <div class="halves">
        <div>
          <Board grid={view.grid} position={{ ...count, unsettled: [] }} label="The count" />
          <p class="key">{count.key.filter((line) => !line.startsWith("Red")).join(" · ")}</p>
        </div>
        <div>
          <Sum count={count} />
          <h2>{spellResult(isOverruled ? ruled : count.result)}</h2>
          {isOverruled && (
            <p>
              By the referee’s ruling
              {ruling.note && (
                <>
                  : <bdi>{ruling.note}</bdi>
                </>
              )}
              . The count above gives {count.result}.
            </p>
          )}
          {!count.isFinished && <p>This is an estimate: the game is unfinished.</p>}
          {ruling?.edits && ruled !== count.result && <p>This is not the count that was accepted, {ruled}.</p>}
          {count.isFinished && !count.isSure && !ruling && <p>The program is unsure of this count.</p>}
          {count.doubt && <p>{sentence(count.doubt)}.</p>}
          {view.recorded && view.recorded !== (isOverruled ? ruled : count.result) && (
            <p>The record says {view.recorded}.</p>
          )}
        </div>
      </div>
      <Notes notes={count.notes.filter(({ heading }) => !ruling || (heading !== "Doubt" && heading !== "Unsettled"))} />
      {view.changes.length > 0 && <Notes notes={[{ heading: "Set by the referee", text: view.changes.join("; ") }]} />}
      <div class="signatures">
        <p>
          Black, <bdi>{players.Black}</bdi>
        </p>
        <p>
          White, <bdi>{players.White}</bdi>
        </p>
        <p>Referee</p>
      </div>
      <p class="key">
        <bdi>{view.name}</bdi>
      </p>
    </article>
  );
}
