// Words for the page.
import type { Ruling } from "../types.ts";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const PLACES: [RegExp, string][] = [
  [/; sgfkit match can tell engines apart/, ""],
  [/see sgfkit check, and repair it with sgfkit fix/, "use its repaired copy, from Take away"],
  [/sgfkit fix/g, "its repaired copy"],
  [/; give it the file to settle this one, .*/, "; take it back, and rule on this game or add one"],
  [/; give the file, or yes under .*/, "; take it back, and rule on one of their games or add one"],
  [/decisions\.csv:\d+/g, "a ruling"],
  [/see --system and --order/, "choose the system and the tie-breaks under Settings"],
  [/--players\b/g, "the players’ CSV"],
  [/--pairings\b/g, "a pairing file"],
  [/--decisions\b/g, "a ruling"],
  [/--system mcmahon/g, "McMahon"],
  [/--system league/g, "a league"],
  [/^--([a-z-]+)/, "The setting “$1”"],
  [/ --([a-z-]+)/g, " the setting “$1”"],
];

/** The library names options as the command line has them. */
export function plain(message: string): string {
  return PLACES.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

export function sentence(message: string): string {
  const text = plain(message);
  const startsWithFile = /^\S*(\/|\.\w)/.test(text);
  return startsWithFile ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Black wins by 3.5" for "B+3.5". */
export function spellResult(result: string): string {
  const [, color, how = ""] = /^([BW])\+(.*)$/.exec(result) ?? [];
  const named: Partial<Record<string, string>> = {
    "0": "A draw",
    draw: "A draw",
    ok: "Stands as shown",
    drop: "Left out",
    same: "The same player",
    complete: "Nothing is missing",
    R: " by resignation",
    T: " on time",
    F: " by forfeit",
    "": "",
  };
  if (!color) return named[result] ?? sentence(result);
  return `${color === "B" ? "Black" : "White"} wins${named[how] ?? ` by ${how}`}`;
}

export function describeSubject({ round, black, white, file, key }: Ruling): string {
  return (
    [round && `Round ${round}`, black, white, file ?? key?.replace(/#[^#]*$/, "")].filter(Boolean).join(", ") ||
    "The event"
  );
}

export function spellTime(time: number): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export function pairName(game: { black: string; white: string; isBye?: boolean }): string {
  const isolated = (name: string) => `\u2068${name || "?"}\u2069`;
  return isolated(game.black) + (game.isBye ? "" : ` – ${isolated(game.white)}`);
}
