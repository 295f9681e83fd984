// The search and the screen stand in the address, so that Back works and a link can be shared.
import { FILTERS, type Filters, type Search } from "./types.ts";

const START = "#explore/";
const MOST_STONES = 1000;

/** Beside the search, at most one of these is given. */
export interface Screen {
  game?: string;
  /** With a game. */
  move?: string;
  /** Whose page it is. */
  of?: string;
  /** Empty, for the list of all. */
  players?: string;
}

function parameters(): URLSearchParams {
  return new URLSearchParams(location.hash.startsWith(START) ? location.hash.slice(START.length) : "");
}

export function currentScreen(): Screen {
  const given = parameters();
  const name = (["game", "of", "players"] as const).find((each) => given.has(each));
  return name ? { [name]: given.get(name) } : {};
}

export function linkedMove(): number | null {
  const move = Number(parameters().get("move") ?? NaN);
  return move >= 0 ? Math.floor(move) : null;
}

export function emptySearch(size: string, filters: Partial<Filters> = {}): Search {
  const none = Object.fromEntries(FILTERS.map((name) => [name, ""])) as Filters;
  return {
    size,
    stones: [],
    anything: [],
    region: "",
    swaps: false,
    slides: false,
    inOrder: false,
    filters: { ...none, ...filters },
  };
}

export function currentSearch(usualSize: string): Search {
  const given = parameters();
  const list = (name: string, form: RegExp) =>
    (given.get(name) ?? "")
      .split("-")
      .filter((item) => form.test(item))
      .slice(0, MOST_STONES);
  return {
    size: list("size", /^([1-9]|[1-4]\d|5[0-2])x([1-9]|[1-4]\d|5[0-2])$/)[0] ?? usualSize,
    stones: list("stones", /^[BW]([a-z]{2})?$/i),
    anything: list("any", /^[a-z]{2}$/i),
    region: list("region", /^[a-z]{2}$/i)
      .slice(0, 2)
      .join(":"),
    swaps: given.has("swap"),
    slides: given.has("slide"),
    inOrder: given.has("order"),
    filters: Object.fromEntries(FILTERS.map((name) => [name, given.get(name) ?? ""])) as Filters,
  };
}

export function linkTo(search: Search, screen: Screen = {}): string {
  const values = {
    size: search.size,
    stones: search.stones.join("-"),
    any: search.anything.join("-"),
    region: search.region.replace(":", "-"),
    swap: search.swaps ? "1" : "",
    slide: search.slides ? "1" : "",
    order: search.inOrder ? "1" : "",
    ...search.filters,
  };
  const given = Object.entries(values).filter(([, value]) => value !== "");
  return START + new URLSearchParams([...given, ...(Object.entries(screen) as string[][])]).toString();
}
