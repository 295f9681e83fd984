// The filters of the list of games. They narrow the whole search.
import { useId } from "preact/hooks";
import { Choice } from "../../screens/Choice.tsx";
import { explorer } from "../explorer.ts";
import type { Base, Filters, Search } from "../types.ts";
import { useAnswer } from "../useAnswer.ts";

const RESULTS = {
  "": "Any",
  B: "Black won",
  W: "White won",
  resignation: "By resignation",
  points: "Counted",
  time: "On time",
  draw: "Drawn",
};
const HANDICAPS = { "": "Any", none: "Even games", some: "With handicap" };
const COLORS = { "": "Either", B: "Black", W: "White" };

const ranksOf = (count: number, kind: string) => Array.from({ length: count }, (_, index) => `${index + 1}${kind}`);
const RANKS = Object.fromEntries<string>([
  ["", "Any"],
  ...[...ranksOf(30, "k").reverse(), ...ranksOf(9, "d"), ...ranksOf(9, "p")]
    .reverse()
    .map((rank) => [rank, rank] as const),
]);

interface Props {
  base: Base;
  search: Search;
  setFilter: (name: keyof Filters, value: string) => void;
  setSize: (size: string) => void;
}

export function FilterFields({ base, search: { filters, size }, setFilter, setSize }: Props) {
  const names = useId();
  const players = useAnswer(filters.player, () => explorer.ask("players", { part: filters.player, count: 12 }));
  const field = (name: keyof Filters, label: string, more: { placeholder?: string; list?: string } = {}) => (
    <label>
      {label}
      <input value={filters[name]} onInput={(event) => setFilter(name, event.currentTarget.value)} {...more} />
    </label>
  );
  const filter = (name: keyof Filters, label: string, choices: Record<string, string>) => (
    <Choice label={label} value={filters[name]} choices={choices} choose={(chosen) => setFilter(name, chosen)} />
  );
  const sizes = {
    [size]: size,
    ...Object.fromEntries(base.sizes.map((each) => [each.size, each.size])),
  };
  return (
    <div class="fields">
      {field("player", "Player", { list: names })}
      <datalist id={names}>
        {players.value?.rows.map(({ name }) => (
          <option value={name} />
        ))}
      </datalist>
      {filters.player && filter("color", "With the colour", COLORS)}
      {field("event", "Event")}
      {field("from", "From date", { placeholder: "1985" })}
      {field("to", "To date", { placeholder: "2016-03" })}
      {filter("weakest", "Ranks from", RANKS)}
      {filter("strongest", "Ranks up to", RANKS)}
      {filter("result", "Result", RESULTS)}
      {filter("handicap", "Handicap", HANDICAPS)}
      {Object.keys(sizes).length > 1 && <Choice label="Board" value={size} choices={sizes} choose={setSize} />}
    </div>
  );
}
