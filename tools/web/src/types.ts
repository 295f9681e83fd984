// What the library in desk/ takes and gives. Points are as SGF writes them, such as "pd".

export type Color = "B" | "W";
export type Stones = Partial<Record<string, Color>>;

/** The values of the command line's options, by their names. */
export type Settings = Partial<Record<string, string>>;

export interface MoveChange {
  kind: "insert" | "move" | "remove";
  move: number;
  point: string;
}

/** What a referee has changed about one game. */
export interface GameEdits {
  corrections?: MoveChange[][];
  komi?: string;
  rules?: string;
  dead?: string[];
  alive?: string[];
  leftOut?: string[];
  /** Moves such as "B:pd". */
  added?: string[];
  estimates?: boolean;
}

/** What a game's edits were before each change, and after each undo. The nearest are last. */
export interface EditHistory {
  past: GameEdits[];
  future: GameEdits[];
}

/** A row of the decisions file. One that was made here names its record by `key`, and not by `file`. */
export interface Ruling {
  result: string;
  key?: string;
  file?: string;
  round?: string;
  black?: string;
  white?: string;
  handicap?: string;
  played?: string;
  new?: string;
  note?: string;
  checksum?: string;
  /** Present if the result is an accepted count. */
  edits?: GameEdits;
  /** With that, the komi and rules that were set for all records. */
  terms?: Settings;
}

interface Facts {
  name: string;
  black: string;
  white: string;
  event: string;
  round: string;
  date: string;
  recorded: string;
  isPlayable: boolean;
}

export interface GameRow extends Facts {
  id: number;
  key: string;
  checksum: string;
  verdict: "ok" | "warning" | "error";
  fault: string;
  count?: { result: string; summary: string; isSure: boolean; isDisputed: boolean; reviews: string[] };
}

export interface Grid {
  columns: string[];
  height: number;
  stars: string[];
}

export interface Step {
  color?: Color;
  point?: string;
  name?: string;
  comment?: string;
  changes: Record<string, Color | "">;
}

export interface Variation {
  /** An earlier variation, or -1 for the main line. */
  parent: number;
  /** The last step of that which it shares. */
  from: number;
  steps: Step[];
}

export interface Fault {
  severity: "note" | "warning" | "error";
  message: string;
  line: number;
  move?: number;
  point?: string;
  stones?: Stones;
  isInVariation?: boolean;
}

export interface Count {
  result: string;
  isFinished: boolean;
  isSure: boolean;
  doubt: string;
  stones: Stones;
  marks: Partial<Record<string, "dead" | "prisoner" | Color>>;
  numbers: Partial<Record<string, number>>;
  unsettled: string[];
  key: string[];
  lines: { label: string; black: string; white: string }[];
  notes: { heading: string; text: string }[];
}

export interface GameView extends Facts {
  edits: GameEdits;
  changes: string[];
  blackRank: string;
  whiteRank: string;
  komi: string;
  rules: string;
  areRulesGuessed: boolean;
  handicap: number;
  grid: Grid;
  steps: Step[];
  /** Null if they are too many to show. */
  variations: Variation[] | null;
  faults: Fault[];
  faultCount: number;
  corrections: {
    introduction: string;
    suggestions: { text: string; probability?: number; moves: MoveChange[] }[];
  } | null;
  summary: string;
  canEstimate: boolean;
  count: Count | null;
}

export interface EventRequest {
  settings: Settings;
  rulings: Ruling[];
  pairings: string;
  players: string;
}

export interface EventGame {
  /** The id of its GameRow. */
  record: number | null;
  /** An index into the request's rulings. */
  ruling: number | null;
  round: number;
  table: number;
  black: string;
  white: string;
  date: string;
  handicap: number;
  isBye: boolean;
  isPlayed: boolean;
  counts: boolean;
  /** Black's and White's, if it is decided. */
  halfPoints: [number, number] | null;
  /** Names that the event's list lacks, each with the player for whom it is taken, if any. */
  unknownNames: { name: string; player: string }[];
  result: string;
  ground: string;
  reviews: string[];
}

export interface Ranking {
  title: string;
  who: string;
  headings: string[];
  lines: {
    place: number;
    number: number;
    name: string;
    about: string;
    figures: string[];
    rounds: { text: string; game?: number }[][];
  }[];
}

export interface EventView {
  title: string;
  system: string;
  tables: Ranking[];
  ties: { round: string; players: [string, string]; score: string; isDecided: boolean; game: number }[];
  games: EventGame[];
  remarks: string[];
  setAside: { ruling: number; cause: string }[];
  questions: { text: string; round: number; answer: string }[];
  /** What keeps the table provisional, in numbers. */
  open: string;
}

export type EventFileKind = "pairings" | "players";

export type EventFile =
  | { kind: EventFileKind; names: string[]; title?: string; rounds?: number; results?: number }
  | { kind: "rulings"; rulings: Ruling[]; remarks: string[] };

/** The part of an event file that only the desk reads. */
export interface DeskPart {
  name: string;
  rulings: Ruling[];
  /** By the games' keys, whether or not they have been accepted. */
  edits: Partial<Record<string, GameEdits>>;
  histories: Partial<Record<string, EditHistory>>;
}

export interface Manifest extends Omit<EventRequest, "rulings"> {
  files: string[];
  desk: DeskPart;
}

export interface EventExport {
  kind: "event";
  event: EventRequest;
  files: string[];
  desk: DeskPart;
}

export type ExportRequest =
  | { kind: "repaired" | "info" | "check" | "score" }
  | { kind: "scored"; ruled: { game: number; ruling: Ruling }[] }
  | { kind: "game"; game: number; edits: GameEdits; counted: boolean }
  | { kind: "standings" | "boards" | "page" | "egf" | "aga" | "pairings" | "decisions"; event: EventRequest };

/** Each request, with its answer. */
export interface Calls {
  start: [{ settings: Settings }, null];
  checkSettings: [{ settings: Settings }, null];
  classify: [{ name: string }, "record" | "archive" | "json" | "other"];
  isFromOgs: [object, boolean];
  decode: [object, string];
  addRecords: [{ name: string; container: string; member: number }, GameRow[]];
  addEventFile: [{ name: string }, EventFile];
  count: [{ game: number }, GameRow];
  view: [{ game: number; edits: GameEdits; toggle?: string }, GameView];
  event: [{ event: EventRequest }, EventView];
  readManifest: [{ name: string }, Manifest];
  export: [ExportRequest | EventExport, { files: { name: string; size: number }[]; remarks: string[] }];
}
