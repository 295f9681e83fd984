// The board with what steps through a game: its moves, then its count.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { sentence } from "../page/words.ts";
import { isTyping } from "../page/focus.ts";
import type { Fault, GameView, Step, Stones } from "../types.ts";
import { Board, type Position } from "./Board.tsx";
import { type Lines, MAIN_LINE, Variations, spellStep, stepsOf } from "./Variations.tsx";

/** After so many moves of the game or of a variation, or at a fault. Past the game's last move is the count. */
export type Moment = number | { line: number; at: number } | Fault;

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function stonesAfter(steps: Step[]): Stones {
  const stones: Stones = {};
  for (const step of steps)
    for (const [point, color] of Object.entries(step.changes)) stones[point] = color || undefined;
  return stones;
}

type Shown = Lines & Pick<GameView, "grid"> & Partial<Pick<GameView, "count" | "edits">>;

export function countedPosition(view: Shown): Position | null {
  return view.count ? { ...view.count, leftOut: view.edits?.leftOut } : null;
}

interface Props {
  view: Shown;
  place: Moment;
  go: (place: Moment) => void;
  toggle?: (point: string) => void;
  /** What is drawn on the board. */
  children?: ComponentChildren;
}

export function Player({ view, place, go, toggle, children }: Props) {
  const fault = typeof place !== "number" && "severity" in place ? place : undefined;
  const { line, at: wanted } =
    typeof place === "number"
      ? { line: MAIN_LINE, at: place }
      : "severity" in place
        ? { line: MAIN_LINE, at: (place.move ?? 1) - 1 }
        : place;
  const steps = useMemo(() => stepsOf(view, line), [view, line]);
  const moves = steps.length - 1;
  const last = view.count && line === MAIN_LINE ? moves + 1 : moves;
  const at = Math.min(wanted, fault ? moves : last);
  const step = steps[at];
  const count = step ? null : countedPosition(view);
  const stones = useMemo(() => stonesAfter(steps.slice(0, at + 1)), [steps, at]);
  const goAlong = (chosen: number, to: number) => go(chosen === MAIN_LINE ? to : { line: chosen, at: to });
  const advance = (by: number) => goAlong(line, at + by >= last ? Infinity : Math.max(0, at + by));

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const by = STEPS[event.key];
      if (by === undefined || isTyping(event) || event.altKey || event.metaKey) return;
      event.preventDefault();
      advance(event.shiftKey ? 10 * by : by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const caption = fault
    ? `${fault.isInVariation ? "In a variation, before" : "Before"} ${fault.message}`
    : !step
      ? "The count"
      : step.color
        ? `${line === MAIN_LINE ? "Move" : `Variation ${line + 1}, move`} ${at} of ${moves}: ${spellStep(step)}`
        : at > 0
          ? spellStep(step)
          : "Before the first move";
  return (
    <div class="player">
      <Board
        grid={view.grid}
        position={
          fault ? { stones: fault.stones ?? {}, fault: fault.point } : (count ?? { stones, lastMove: step?.point })
        }
        label={caption}
        keys="Arrow keys move, and Enter turns a group dead or alive, or adds or drops a move."
        onPoint={count ? toggle : undefined}
        onSwipe={advance}
      >
        {children}
      </Board>
      <div class="stepping repeats">
        <button aria-label="First move" onClick={() => goAlong(line, 0)}>
          |‹
        </button>
        <button aria-label="Back" onClick={() => advance(-1)}>
          ‹
        </button>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={caption}
          min={0}
          max={last}
          value={at}
          onInput={(event) => advance(event.currentTarget.valueAsNumber - at)}
        />
        <button aria-label="Forward" onClick={() => advance(1)}>
          ›
        </button>
        <button aria-label={view.count ? "To the count" : "Last move"} onClick={() => go(Infinity)}>
          ›|
        </button>
      </div>
      <p class={fault ? "caption wrong" : "caption"} aria-live="polite">
        {count && <b>{view.count?.result} </b>}
        {count
          ? "Click a group to turn it dead or alive, or an empty point to add a move" +
            (Object.keys(count.numbers ?? {}).length > 0 ? ". Click a numbered stone to drop that move." : ".")
          : sentence(caption)}
        {!count && view.count && (
          <>
            {" "}
            <button class="link" onClick={() => go(Infinity)}>
              Show the count
            </button>
          </>
        )}
      </p>
      <Variations view={view} line={line} at={at} go={goAlong} />
      {count && (
        <p class="key">
          {view.count?.key
            .concat(count.leftOut?.length ? "Dashed ring: a dropped move; click to put it back" : [])
            .join(" · ")}
        </p>
      )}
      {!fault && step?.comment && (
        <p class="comment" dir="auto" tabIndex={0}>
          {step.comment.trim()}
        </p>
      )}
    </div>
  );
}
