// The ways into a game's variations, and back.
import type { GameView, Step, Variation } from "../types.ts";

export type Lines = Pick<GameView, "steps" | "variations">;

export const MAIN_LINE = -1;

/** The variations that lead to a line, from the main line down, with their numbers. */
function wayTo({ variations }: Lines, line: number): [number, Variation][] {
  const way: [number, Variation][] = [];
  for (let each; (each = variations?.[line]); line = each.parent) way.unshift([line, each]);
  return way;
}

export function stepsOf(view: Lines, line: number): Step[] {
  return wayTo(view, line).reduce((steps, [, each]) => steps.slice(0, each.from + 1).concat(each.steps), view.steps);
}

export function spellStep({ color, name = "" }: Step): string {
  return color ? `${color === "B" ? "Black" : "White"} ${name === "pass" ? "passes" : name}` : "A position";
}

/** The other lines that go on from a step of one. */
function linesFrom(view: Lines, line: number, at: number): number[] {
  const way = wayTo(view, line);
  const owner = way.findLast(([, each]) => each.from < at)?.[0] ?? MAIN_LINE;
  const leaving = way.filter(([, each]) => each.from === at).map(([number]) => number);
  const forks = (view.variations ?? []).flatMap(({ parent, from }, number) =>
    from === at && (parent === owner || leaving.includes(parent)) && !leaving.includes(number) ? [number] : [],
  );
  return leaving.length > 0 ? [owner, ...forks] : forks;
}

interface Props {
  view: Lines;
  line: number;
  at: number;
  go: (line: number, at: number) => void;
}

export function Variations({ view, line, at, go }: Props) {
  const { variations } = view;
  if (!variations) return <p class="key">The variations are too many to show here.</p>;
  if (variations.length === 0) return null;
  const enter = (chosen: number) =>
    go(chosen, chosen === MAIN_LINE ? (wayTo(view, line)[0]?.[1].from ?? at) : (variations[chosen]?.from ?? 0) + 1);
  return (
    <div class="buttons variations">
      <select aria-label="Variation" value={line} onChange={(event) => enter(Number(event.currentTarget.value))}>
        <option value={MAIN_LINE}>The game itself</option>
        {variations.map(
          ({ from, steps: [first] }, number) =>
            first && (
              <option value={number}>{`Variation ${number + 1}, at move ${from + 1}: ${spellStep(first)}`}</option>
            ),
        )}
      </select>
      {linesFrom(view, line, at).map((other) => {
        const next = stepsOf(view, other)[at + 1];
        return (
          next && (
            <button onClick={() => go(other, at + 1)}>
              {other === MAIN_LINE ? "In the game" : "Instead"}: {spellStep(next)}
            </button>
          )
        );
      })}
    </div>
  );
}
