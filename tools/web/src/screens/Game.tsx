// One game: its board, its count, its faults and its ruling.
import { useLayoutEffect, useState } from "preact/hooks";
import { attentionOf } from "../page/attention.ts";
import { desk } from "../page/desk.ts";
import { pairName, sentence, spellResult } from "../page/words.ts";
import { isTyping } from "../page/focus.ts";
import type { EventGame, GameRow, GameView, MoveChange, GameEdits } from "../types.ts";
import { CountCard } from "./CountCard.tsx";
import { Faults } from "./Faults.tsx";
import { type Moment, Player } from "./Player.tsx";
import { NameButtons, RulingShown, askForRuling } from "./Rulings.tsx";
import { setUpFor } from "./SetUp.tsx";
import { Sheet } from "./Sheet.tsx";
import { useGameEdits } from "./useGameEdits.ts";

function Heading({ title, facts, next }: { title: string; facts: unknown[]; next: string | undefined }) {
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        <p class="faint">
          {facts.filter(Boolean).map((fact, index) => (
            <>
              {index > 0 && " · "}
              <bdi>{String(fact)}</bdi>
            </>
          ))}
        </p>
      </div>
      {next && (
        <a class="button" href={next}>
          Next to review ›
        </a>
      )}
    </div>
  );
}

function firstMoment(view: GameView): Moment {
  return view.faults.find((fault) => fault.severity === "error" && fault.stones) ?? Infinity;
}

export function GameScreen({ row, next, usesEvent }: { row: GameRow; next: string | undefined; usesEvent: boolean }) {
  const { view, history, change, undo, redo, whenSettled } = useGameEdits(row);
  const [place, go] = useState<Moment>();
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  if (!view) return <p class="empty">Counting…</p>;

  const { count } = view;
  const game = desk.event?.byRecord.get(row.id);
  const ruling = desk.rulingOn(row, game);
  const attention = attentionOf(row, usesEvent);
  const accepts = (shown: GameView) =>
    shown.count !== null &&
    ruling?.result === shown.count.result &&
    JSON.stringify(ruling.edits) === JSON.stringify(shown.edits);
  const isAccepted = accepts(view);
  const saveRecord = () =>
    whenSettled((now) => desk.run(desk.save({ kind: "game", game: row.id, edits: now.edits, counted: accepts(now) })));
  const changeTerms = (part: GameEdits) => {
    change((edits) => ({ ...edits, ...part }));
    go(Infinity);
  };
  const correct = (moves: MoveChange[]) => {
    change(({ komi, rules, estimates, corrections = [] }) => ({
      komi,
      rules,
      estimates,
      corrections: [...corrections, moves],
    }));
    go(moves[0]?.move);
  };
  // A komi that has just been typed may be on its way.
  const accept = (result: string) =>
    whenSettled(({ count: now, changes, edits }) => {
      if (now?.result !== result) return desk.tell({ text: "The count has just changed, and is not yet accepted." });
      const { "--komi": komi = "", "--rules": rules = "" } = desk.work.settings;
      const terms = { "--komi": komi, "--rules": rules };
      const { round, black, white, handicap } = ruling?.key
        ? ruling
        : { ...ruling, black: undefined, white: undefined };
      const note = ["counted from the board", ...changes].join("; ");
      desk.replaceRuling(ruling, { key: row.key, round, black, white, handicap, result, note, edits, terms });
      go(Infinity);
    });
  const faults = (
    <Faults
      view={view}
      show={(fault) => {
        go(fault);
        document.querySelector(".player")?.scrollIntoView({ block: "nearest" });
      }}
      correct={correct}
    />
  );
  const hasErrors = view.faults[0]?.severity === "error";
  return (
    <>
      <div class={count ? "game has-sheet" : "game"}>
        <Heading
          title={view.black || view.white ? pairName(view) : view.isPlayable ? "Unnamed players" : "Not read"}
          facts={[
            view.event,
            (game?.round || view.round) && `Round ${game?.round || view.round}`,
            view.date,
            view.handicap && `Handicap ${view.handicap}`,
            view.name,
          ]}
          next={next}
        />
        <div class="said">
          {attention.level === "review" && (
            <div class="alert with-button">
              <div>
                {attention.reasons.map((review) => (
                  <p>{sentence(review)}</p>
                ))}
              </div>
              <span class="buttons">
                <NameButtons game={game} />
                <button onClick={() => desk.run(askForRuling(row, game))}>Rule…</button>
              </span>
            </div>
          )}
          {ruling && <RulingShown ruling={ruling} game={game} />}
        </div>
        {view.isPlayable && (
          <Player
            view={view}
            place={place ?? firstMoment(view)}
            go={go}
            toggle={(point) => change((edits) => edits, point)}
          />
        )}
        <div class="side">
          {hasErrors && faults}
          <section class="card">
            <CountCard view={view} change={changeTerms} />
            {history.past.length + history.future.length > 0 && (
              <div class="changes">
                <p>
                  {view.changes.length > 0 ? (
                    <>
                      <b>Your changes:</b> {view.changes.join("; ")}.
                    </>
                  ) : view.edits.estimates ? (
                    "Counted, though the game ended otherwise."
                  ) : (
                    "As the record has it."
                  )}
                  {view.changes.length > 0 && !isAccepted && (
                    <span class="note faint">
                      The standings do not follow them until you {count ? "accept the count" : "rule"}.
                    </span>
                  )}
                </p>
                <div class="buttons">
                  <button onClick={undo} aria-disabled={history.past.length === 0}>
                    Undo
                  </button>
                  <button onClick={redo} aria-disabled={history.future.length === 0}>
                    Redo
                  </button>
                  <button
                    onClick={() => change(() => ({}))}
                    aria-disabled={view.changes.length === 0 && !view.edits.estimates}
                  >
                    Start again
                  </button>
                </div>
              </div>
            )}
            <div class="buttons">
              {count && (
                <button class="primary" aria-disabled={isAccepted} onClick={() => isAccepted || accept(count.result)}>
                  {isAccepted
                    ? "Accepted"
                    : `Accept ${count.isFinished ? "" : "the estimate "}${count.result === "0" ? "the draw" : count.result}`}
                </button>
              )}
              <button onClick={() => desk.run(askForRuling(row, game))}>Rule otherwise…</button>
              {count && <button onClick={() => whenSettled(() => setTimeout(print))}>Print sheet</button>}
              {view.isPlayable && (view.changes.length > 0 || isAccepted) && (
                <button onClick={saveRecord}>Save record</button>
              )}
            </div>
          </section>
          {!hasErrors && faults}
        </div>
      </div>
      <Sheet view={view} game={game} ruling={ruling} />
    </>
  );
}

/** A board or a bye that has no record. */
export function BoardScreen({ game, next }: { game: EventGame; next: string | undefined }) {
  const ruling = desk.rulingOn(undefined, game);
  return (
    <div class="narrow">
      <Heading
        title={pairName(game)}
        facts={[
          game.round && `Round ${game.round}`,
          game.table && `Table ${game.table}`,
          game.isBye ? "No opponent" : "No record",
        ]}
        next={next}
      />
      {game.reviews.map((review) => (
        <p class="alert">{sentence(review)}</p>
      ))}
      {ruling && <RulingShown ruling={ruling} game={game} />}
      {!game.isBye && (
        <section class="card">
          <h2>{game.result ? spellResult(game.result) : "No result yet"}</h2>
          <p class="faint">If the record turns up, drop it anywhere on the page.</p>
          <div class="buttons">
            <button class="primary" onClick={() => desk.run(askForRuling(undefined, game))}>
              Rule…
            </button>
            <button
              onClick={() =>
                setUpFor({ black: game.black, white: game.white, round: game.round ? String(game.round) : "" })
              }
            >
              Set up the position
            </button>
          </div>
        </section>
      )}
    </div>
  );
}
