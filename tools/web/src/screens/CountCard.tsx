// The sum of a game, and the terms that it rests on.
import { useLayoutEffect, useRef } from "preact/hooks";
import { plain, sentence, spellResult } from "../page/words.ts";
import type { Count, GameView, GameEdits } from "../types.ts";

export const RULES = {
  japanese: "Japanese",
  korean: "Korean",
  chinese: "Chinese",
  aga: "AGA",
  nz: "New Zealand",
  ing: "Ing",
  "tromp-taylor": "Tromp–Taylor",
};

export function rulesName(rules: string): string {
  return (RULES as Partial<Record<string, string>>)[rules] ?? rules;
}

export function Sum({ count }: { count: Count }) {
  return (
    <table class="sum">
      <thead>
        <tr>
          <td />
          <th>
            <i class="stone-B" /> Black
          </th>
          <th>
            <i class="stone-W" /> White
          </th>
        </tr>
      </thead>
      <tbody>
        {count.lines.map((line) => (
          <tr>
            <th scope="row">{line.label}</th>
            <td>{line.black}</td>
            <td>{line.white}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Notes({ notes }: { notes: Count["notes"] }) {
  return (
    <>
      {notes.map((note) => (
        <p class="note">
          <b>{note.heading}:</b> {note.text}
        </p>
      ))}
    </>
  );
}

/** The program's confidence is in its own count, and says nothing of the referee's. */
function describeCount(view: GameView, count: Count): string {
  const { dead = [], alive = [], leftOut = [], added = [] } = view.edits;
  if (dead.length + alive.length + leftOut.length + added.length === 0)
    return sentence(view.summary.slice(count.result.length + 2));
  const doubts = [
    count.isFinished ? "" : "an estimate: the game is unfinished",
    view.recorded && `recorded ${view.recorded}`,
    plain(count.doubt),
  ];
  return ["As you have set it", ...doubts.filter(Boolean)].join("; ");
}

const TYPING_PAUSE = 500; // milliseconds

function KomiField({ komi, set }: { komi: string; set: (komi: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const waiting = useRef<() => void>();

  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = komi;
  }, [komi]);
  useLayoutEffect(() => {
    // Not every browser tells a field that a button has been pressed.
    const apply = () => waiting.current?.();
    document.addEventListener("pointerdown", apply, true);
    return () => {
      document.removeEventListener("pointerdown", apply, true);
      clearTimeout(timer.current);
    };
  }, []);
  const typed = () => {
    clearTimeout(timer.current);
    waiting.current = undefined;

    return field.current?.value.trim().replace(",", ".") ?? "";
  };
  const follow = () => {
    if (!/^-?\d+(\.\d+)?$/.test(typed())) return;
    waiting.current = () => set(typed());
    timer.current = setTimeout(waiting.current, TYPING_PAUSE);
  };
  return <input ref={field} inputMode="decimal" placeholder="missing" onInput={follow} onChange={() => set(typed())} />;
}

export function CountCard({ view, change }: { view: GameView; change: (part: GameEdits) => void }) {
  const { count } = view;
  if (!count)
    return (
      <>
        <h2>{view.recorded ? spellResult(view.recorded) : "No count"}</h2>
        <p class="faint">
          {view.canEstimate
            ? "As recorded. The game ended without a count."
            : sentence(view.summary.replace(/^error: /, ""))}
        </p>
        {view.canEstimate && <button onClick={() => change({ estimates: true })}>Count it anyway</button>}
      </>
    );
  return (
    <>
      <div aria-live="polite">
        <h2 class="outcome">{spellResult(count.result)}</h2>
        <p class={count.isSure ? "faint" : "unsure"}>{describeCount(view, count)}</p>
      </div>
      <Sum count={count} />
      <Notes notes={count.notes.filter((note) => note.heading === "Doubt")} />
      {count.notes.some((note) => note.heading !== "Doubt") && (
        <details>
          <summary>Dead stones and added moves</summary>
          <Notes notes={count.notes.filter((note) => note.heading !== "Doubt")} />
        </details>
      )}
      <div class="fields terms">
        <label>
          Komi
          <KomiField komi={view.komi} set={(komi) => change({ komi })} />
        </label>
        <label>
          Rules
          <select value={view.edits.rules ?? ""} onChange={(event) => change({ rules: event.currentTarget.value })}>
            <option value="">
              {view.edits.rules
                ? "As recorded"
                : `${rulesName(view.rules)} (${view.areRulesGuessed ? "guessed" : "as given"})`}
            </option>
            {Object.entries(RULES).map(([value, name]) => (
              <option value={value}>{name}</option>
            ))}
          </select>
        </label>
      </div>
    </>
  );
}
