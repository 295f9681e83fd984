// What becomes of the pairing files, lists of players and rulings that have just been dropped. Nothing that is on the
// desk gives way to them without the user's word.
import type { GameRow, EventFileKind, Ruling } from "../types.ts";
import type { Taken } from "../worker/intake.ts";
import type { Work } from "./storage.ts";
import { counted } from "./words.ts";

export type Clash = "replace" | "both" | "skip";

/** A pairing file or a list of players. */
export interface Candidate {
  name: string;
  kind: EventFileKind;
  modified?: number;
  names: string[];
  title?: string;
  rounds?: number;
  results?: number;
}

export interface Questions {
  /** About files that have the names of others, and not their bytes. */
  clashes(paths: string[]): Promise<Clash>;
  /** The first is the likeliest. The answer is a name, or empty for no change. */
  eventFile(candidates: Candidate[], inUse: Candidate | undefined): Promise<string>;
  takesRulings(name: string, rulings: Ruling[], replaced: number): Promise<boolean>;
  /** Null to add nothing. */
  putsSamplesAway(): Promise<boolean | null>;
}

export interface Host {
  readonly work: Work;
  readonly rows: GameRow[];
  readonly eventFiles: Candidate[];
  change(part: Partial<Work>): void;
  tell(notice: { text: string; details: string[] }): void;
}

const LIKELY_EVENT_FILE = { pairings: /\.(xml|tour|json)$/i, players: /(player|roster|entr|particip)[^/]*$/i };

// A pairing program's own file goes before a table with as many rounds, since it has the settings.
function likelierFirst(one: Candidate, other: Candidate): number {
  const merits = ({ kind, name, rounds = 0, results = 0, modified = 0 }: Candidate) => [
    rounds,
    Number(LIKELY_EVENT_FILE[kind].test(name)),
    results,
    modified,
  ];
  const others = merits(other);
  return merits(one).reduce((order, merit, index) => order || (others[index] ?? 0) - merit, 0);
}

/** Whether half the players of the shorter list are on the other. */
export function isSameEvent(one: Candidate, other: Candidate | undefined): boolean {
  if (!other) return true;
  const names = new Set(other.names);
  return 2 * one.names.filter((name) => names.has(name)).length >= Math.min(one.names.length, names.size);
}

async function chooseEventFile(
  kind: EventFileKind,
  arrived: string[],
  host: Host,
  questions: Questions,
): Promise<void> {
  const inUse = host.work[kind];
  if (arrived.every((name) => name === inUse)) return;
  const used = host.eventFiles.find(({ name }) => name === inUse);
  const candidates = [...new Set([...arrived, inUse])]
    .flatMap((name) => host.eventFiles.filter((each) => each.name === name))
    .sort(
      (one, other) => Number(isSameEvent(other, used)) - Number(isSameEvent(one, used)) || likelierFirst(one, other),
    );
  const chosen = candidates.length === 1 ? candidates[0]?.name : await questions.eventFile(candidates, used);
  if (chosen) host.change({ [kind]: chosen });
}

async function takeRulings(
  name: string,
  arrived: Ruling[],
  remarks: string[],
  host: Host,
  questions: Questions,
): Promise<void> {
  const rows = new Map(host.rows.map((row) => [row.key, row]));
  const subjectOf = ({ key, file, checksum, round, black, white }: Ruling) => {
    const row = rows.get(key ?? "");
    const sum = row?.checksum ?? checksum;
    return JSON.stringify(
      sum
        ? [sum, (row?.name ?? file)?.replace(/.*\//, "")]
        : [key, file, ...[round, black, white].map((text) => text || "")],
    );
  };
  const contentOf = (ruling: Ruling) => `${subjectOf(ruling)} ${ruling.result}`;
  const known = new Set(host.work.rulings.map(contentOf));
  const rulings = arrived.filter((ruling) => !known.has(contentOf(ruling)));
  const subjects = new Set(rulings.map(subjectOf));
  const inFile = new Set(arrived.map(contentOf));
  const isKept = (ruling: Ruling) => inFile.has(contentOf(ruling)) || !subjects.has(subjectOf(ruling));
  const replaced = host.work.rulings.filter((ruling) => !isKept(ruling)).length;
  if (rulings.length > 0 && host.work.hasRuled && !(await questions.takesRulings(name, rulings, replaced))) return;
  host.change({
    rulings: [...host.work.rulings.filter(isKept), ...rulings],
    hasRuled: host.work.hasRuled || rulings.length > 0,
  });
  const text =
    rulings.length > 0
      ? `${counted(rulings.length, "ruling")} taken over from ${name}.`
      : `${name} has no ruling that is new.`;
  const hasSettings = host.work.pairings !== "" || Object.values(host.work.settings).some(Boolean);
  const caution = "a decisions file holds no settings, so the system is Swiss until you choose another under Settings";
  host.tell({ text, details: hasSettings || rulings.length === 0 ? remarks : [...remarks, caution] });
}

export async function takeArrivals(arrived: Taken["eventFiles"], host: Host, questions: Questions): Promise<void> {
  for (const kind of ["pairings", "players"] as const) {
    const names = arrived.filter(({ eventFile }) => eventFile.kind === kind).map(({ name }) => name);
    await chooseEventFile(kind, names, host, questions);
  }
  for (const { name, eventFile } of arrived)
    if (eventFile.kind === "rulings") await takeRulings(name, eventFile.rulings, eventFile.remarks, host, questions);
}
