// A board that has no record, put in stone by stone.
import { useState } from "preact/hooks";
import { desk } from "../page/desk.ts";
import { takeFiles } from "../page/events.ts";
import { offerText } from "../page/files.ts";
import { nameLink } from "../page/routes.ts";
import type { Draft } from "../page/storage.ts";
import type { Color, Grid } from "../types.ts";
import { Board, pointAt } from "./Board.tsx";
import { RULES } from "./CountCard.tsx";

const TEXTS = { black: "Black", white: "White", round: "Round" };
const NUMBERS = { takenByBlack: "Prisoners that Black took", takenByWhite: "Prisoners that White took" };

type Fields = Omit<Draft, "size" | "stones" | "path">;

const EMPTY: Draft = {
  size: 19,
  stones: {},
  black: "",
  white: "",
  round: "",
  komi: "6.5",
  rules: "japanese",
  handicap: "0",
  takenByBlack: "0",
  takenByWhite: "0",
};

/** It outlasts the screen, so that a stone can be corrected after a look at the count. */
function keptDraft(): Draft {
  return desk.work.draft ?? EMPTY;
}

export function setUpFor(fields: Partial<Fields>): void {
  const kept = keptDraft();
  if (fields.black !== kept.black || fields.white !== kept.white || fields.round !== kept.round)
    desk.change({ draft: { ...EMPTY, size: kept.size, komi: kept.komi, rules: kept.rules, ...fields } });
  location.hash = "position";
}

function gridOf(size: number): Grid {
  const edge = size > 9 ? 3 : 2;
  const lines = size === 19 ? [edge, 9, size - 1 - edge] : [edge, size - 1 - edge];
  return {
    columns: "ABCDEFGHJKLMNOPQRST".slice(0, size).split(""),
    height: size,
    stars: [pointAt(size >> 1, size >> 1), ...lines.flatMap((x) => lines.map((y) => pointAt(x, y)))],
  };
}

function stonesOf({ stones, size }: Draft, color: Color): string[] {
  const last = pointAt(size - 1, 0).charAt(0);
  return Object.keys(stones).filter(
    (point) => stones[point] === color && point.charAt(0) <= last && point.charAt(1) <= last,
  );
}

function toSgf(draft: Draft): string {
  const property = (name: string, ...values: string[]) =>
    values.some(Boolean) ? name + values.map((value) => `[${value.trim().replace(/[\\\]]/g, "\\$&")}]`).join("") : "";
  return [
    `(;GM[1]FF[4]CA[UTF-8]SZ[${draft.size}]`,
    property("PB", draft.black),
    property("PW", draft.white),
    property("RO", draft.round),
    property("KM", draft.komi),
    property("RU", draft.rules),
    property("HA", Number(draft.handicap) > 1 ? String(Number(draft.handicap)) : ""),
    property("XP", `${Number(draft.takenByBlack)}:${Number(draft.takenByWhite)}`),
    property("AB", ...stonesOf(draft, "B")),
    property("AW", ...stonesOf(draft, "W")),
    ")\n",
  ].join("");
}

async function count(draft: Draft): Promise<void> {
  let number = 1;
  while (desk.files.some(({ path }) => path === `position-${number}.sgf`)) number++;
  const path = draft.path ?? `position-${number}.sgf`;
  if (draft.path) await desk.remove((each) => each === path);
  takeFiles([offerText(path, toSgf(draft))]);
  await desk.added();
  desk.change({ draft: { ...draft, path } });
  if (desk.files.some((file) => file.path === path)) location.hash = nameLink(path);
}

export function SetUpScreen() {
  const draft = keptDraft();
  const [color, setColor] = useState<Color>("B");
  const change = (part: Partial<Draft>) => desk.change({ draft: { ...keptDraft(), ...part } });
  const field = (name: keyof Fields, label: string, more: object = {}) => (
    <label>
      {label}
      <input value={draft[name]} onInput={(event) => change({ [name]: event.currentTarget.value })} {...more} />
    </label>
  );
  const put = (point: string) =>
    change({ stones: { ...keptDraft().stones, [point]: keptDraft().stones[point] === color ? undefined : color } });
  const [black, white] = [stonesOf(draft, "B").length, stonesOf(draft, "W").length];
  return (
    <div class="game">
      <div class="heading">
        <div>
          <h1>Set up a position</h1>
          <p class="faint">Copy the board as it was when the game ended, with the dead stones still on it.</p>
        </div>
      </div>
      <div class="player">
        <Board
          grid={gridOf(draft.size)}
          position={{ stones: draft.stones }}
          label="The position"
          keys="Arrow keys move, and Enter puts a stone down or takes it away."
          onPoint={put}
        />
        <div class="buttons colors" role="group" aria-label="The stones to put down">
          {(["B", "W"] as const).map((each) => (
            <button
              class={each === color ? "primary" : ""}
              aria-pressed={each === color}
              onClick={() => setColor(each)}
            >
              <i class={`stone-${each}`} /> {each === "B" ? `Black (${black})` : `White (${white})`}
            </button>
          ))}
        </div>
        <p class="caption">Click a point to put a stone there, and again to take it away.</p>
      </div>
      <form
        class="side"
        onSubmit={(event) => {
          event.preventDefault();
          desk.run(count(keptDraft()));
        }}
      >
        <section class="card">
          <div class="fields pairs">
            {Object.entries(TEXTS).map(([name, label]) => field(name as keyof Fields, label))}
            <label>
              Board
              <select value={draft.size} onChange={(event) => change({ size: Number(event.currentTarget.value) })}>
                {[19, 13, 9].map((size) => (
                  <option value={size}>{`${size} × ${size}`}</option>
                ))}
              </select>
            </label>
            {field("komi", "Komi", { type: "number", step: 0.25, required: true })}
            <label>
              Rules
              <select value={draft.rules} onChange={(event) => change({ rules: event.currentTarget.value })}>
                {Object.entries(RULES).map(([value, name]) => (
                  <option value={value}>{name}</option>
                ))}
              </select>
            </label>
            {Object.entries(NUMBERS).map(([name, label]) =>
              field(name as keyof Fields, label, { type: "number", min: 0, max: 9999 }),
            )}
            {field("handicap", "Handicap", { type: "number", min: 0, max: 99 })}
          </div>
          <div class="buttons">
            <button class="primary" disabled={black === 0 || white === 0}>
              {draft.path ? `Correct ${draft.path}` : "Count it"}
            </button>
            {draft.path && (
              <button
                type="button"
                disabled={black === 0 || white === 0}
                onClick={(event) =>
                  event.currentTarget.form?.reportValidity() && desk.run(count({ ...keptDraft(), path: undefined }))
                }
              >
                Count it as another game
              </button>
            )}
            <button type="button" onClick={() => desk.change({ draft: { ...EMPTY, size: draft.size } })}>
              New position
            </button>
          </div>
        </section>
      </form>
    </div>
  );
}
