// What the library in explorer/ takes and gives. Points are as SGF writes them, such as "pd".
import type { Color, Grid, Step, Stones, Variation } from "../types.ts";
import type { Problem } from "../worker/intake.ts";

export const FILTERS = [
  "player",
  "color",
  "event",
  "from",
  "to",
  "weakest",
  "strongest",
  "result",
  "handicap",
] as const;
export type Filters = Record<(typeof FILTERS)[number], string>;

export interface Search {
  /** "19x19". */
  size: string;
  /** In the order of play, as "Bpd". A colour alone is a move elsewhere. */
  stones: string[];
  anything: string[];
  /** Two corners, as "ma:sg"; empty for the whole board. */
  region: string;
  swaps: boolean;
  slides: boolean;
  inOrder: boolean;
  filters: Filters;
}

export interface Outcomes {
  games: number;
  wins: number;
  losses: number;
  draws: number;
  /** The share of wins and its 95% interval. Null without a decided game. */
  rate: number | null;
  low: number | null;
  high: number | null;
}

export interface Continuation extends Outcomes {
  color: Color;
  point: string;
  name: string;
  /** Empty for a rare one. */
  letter: string;
}

/** Wins are those of whoever has the pattern's black stones. */
export interface Found {
  searched: number;
  hasStone: boolean;
  all: Outcomes;
  next: Continuation[];
  years: { year: number; games: number; found: number }[];
}

export type GameFacts = Record<
  "id" | "black" | "white" | "blackRank" | "whiteRank" | "event" | "round" | "date" | "result" | "komi" | "handicap",
  string
>;

export interface MatchRow extends GameFacts {
  move: number;
  isSwapped: boolean;
  next?: string;
}

export interface ExploredGame extends GameFacts {
  grid: Grid;
  steps: Step[];
  variations: Variation[] | null;
  isFromIndex: boolean;
  match: { move: number; region: string; isSwapped: boolean; isTurned: boolean } | null;
}

export interface PlayerRow extends Outcomes {
  name: string;
}

export interface Opening extends Outcomes {
  size: string;
  stones: string[];
}

export interface PlayerView extends Record<Color | "all", Outcomes> {
  /** The year is 0 for games without a date. */
  years: (Outcomes & { year: number })[];
  opponents: PlayerRow[];
  openings: Record<Color, Opening[]>;
  latest: GameFacts[];
  /** Further records of these games, which are not counted. */
  copies: number;
  rating: RatingHistory | null;
}

export interface RatingHistory {
  games: number;
  isInMainPool: boolean;
  /** A single one, in the year 0, if the games have no dates. */
  months: { time: number; rating: number; margin: number }[];
}

export interface Base {
  games: number;
  sizes: { size: string; games: number }[];
}

/** Each request with its answer. `search` and `rate` do some of the work, and give the share that is done. */
export interface ExplorerCalls {
  addGames: [{ name: string }, number];
  readGames: [object, { games: number; waiting: number; problems: Problem[] }];
  finishReading: [object, Base];
  position: [{ search: Pick<Search, "size" | "stones"> }, { grid: Grid; stones: Stones }];
  beginSearch: [{ search: Search }, null];
  search: [object, number];
  found: [object, Found];
  matches: [{ count: number; isOldestFirst: boolean }, MatchRow[]];
  game: [{ id: string; search: Search; turns: boolean }, ExploredGame];
  record: [{ id: string }, string];
  players: [{ part: string; count: number }, { count: number; rows: PlayerRow[] }];
  /** For after `rate`. */
  player: [{ name: string }, PlayerView | null];
  rate: [object, number];
}
