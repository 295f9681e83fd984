// What outlives a reload. An event's rulings go into localStorage, which is written at once, and its files into
// IndexedDB. The first event has the empty id.
import type { DeskPart, EventRequest, Ruling, Stones } from "../types.ts";
import type { Dropped } from "../worker/intake.ts";

/** A position that is being set up. */
export interface Draft {
  size: number;
  stones: Stones;
  black: string;
  white: string;
  round: string;
  komi: string;
  rules: string;
  handicap: string;
  takenByBlack: string;
  takenByWhite: string;
  /** The file that it has become, which counting it again replaces. */
  path?: string;
}

export interface Work extends EventRequest, DeskPart {
  version: 3;
  /** What the records or the pairing file call the event. */
  title: string;
  /** When, as Date.now() gives it. */
  changed: number;
  fileCount?: number;
  draft?: Draft;
  /** Whether a ruling has changed since the event or the decisions file was last saved. */
  hasUnsavedRulings: boolean;
  /** Whether there has been any ruling, though all may have been taken back. */
  hasRuled: boolean;
  hasOnlySamples: boolean;
}

const DEFAULTS: Work = {
  version: 3,
  name: "",
  title: "",
  changed: 0,
  settings: {},
  rulings: [],
  pairings: "",
  players: "",
  edits: {},
  histories: {},
  hasUnsavedRulings: false,
  hasRuled: false,
  hasOnlySamples: false,
};

export const NO_WORK: Work = { ...DEFAULTS, fileCount: 0 };

const WORK = "sgfkit-work";
const SHOWN = "sgfkit-shown";

function keyOf(name: string, id: string): string {
  return id ? `${name}:${id}` : name;
}

export function workKey(id: string): string {
  return keyOf(WORK, id);
}

/** Version 1 has the name `workings` for `edits`, in the work and in each ruling. */
type Stored<T extends { edits?: unknown }> = T & { workings?: T["edits"] };

function migrate<T extends { edits?: unknown }>({ workings, ...rest }: Stored<T>): T {
  return (workings ? { ...rest, edits: workings } : rest) as unknown as T;
}

export function loadWork(id: string): Work {
  const text = localStorage.getItem(workKey(id));
  if (text === null) return NO_WORK;
  const stored = JSON.parse(text) as Partial<Work>;
  const work = migrate<Work>({ ...DEFAULTS, ...stored });
  const rulings = work.rulings.map(migrate<Ruling>);
  // Before version 3, only its ruling knows that a resigned game was counted all the same.
  const estimates = rulings.filter(({ edits }) => !stored.histories && edits?.estimates);
  const edits = { ...Object.fromEntries(estimates.map((ruling) => [ruling.key ?? "", ruling.edits])), ...work.edits };
  return { ...work, version: 3, rulings, edits };
}

export function saveWork(id: string, work: Work): void {
  localStorage.setItem(workKey(id), JSON.stringify(work));
}

export interface StoredEvent {
  id: string;
  work: Work;
}

/** The one that was changed last comes first. */
export function storedEvents(): StoredEvent[] {
  return Object.keys(localStorage)
    .filter((key) => key === WORK || key.startsWith(`${WORK}:`))
    .map((key) => key.slice(WORK.length + 1))
    .map((id) => ({ id, work: loadWork(id) }))
    .sort((one, other) => other.work.changed - one.work.changed);
}

/** Each tab stays with its own event. A new one takes up the latest. */
export function shownEvent(): string {
  return sessionStorage.getItem(SHOWN) ?? storedEvents()[0]?.id ?? "";
}

export function rememberShown(id: string): void {
  sessionStorage.setItem(SHOWN, id);
}

function inStore<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("sgfkit", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("desk");
    opening.onerror = () => reject(opening.error ?? new Error("no storage"));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("desk", mode);
      const request = use(transaction.objectStore("desk"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("no storage"));
      opening.result.close();
    };
  });
}

export async function loadFiles(id: string): Promise<Dropped[]> {
  return (
    (await inStore("readonly", (store) => store.get(keyOf("files", id)) as IDBRequest<Dropped[] | undefined>)) ?? []
  );
}

export async function saveFiles(id: string, files: Dropped[]): Promise<void> {
  await inStore("readwrite", (store) => store.put(files, keyOf("files", id)));
}

export async function forgetEvent(id: string): Promise<void> {
  localStorage.removeItem(workKey(id));
  await inStore("readwrite", (store) => store.delete(keyOf("files", id)));
}
