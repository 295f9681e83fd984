// What outlives a reload. Rulings go into localStorage, which is written at once, and files into IndexedDB.
import type { EventRequest, GameEdits, Ruling } from "../types.ts";
import type { Dropped } from "../worker/intake.ts";

export interface Work extends EventRequest {
  version: 2;
  /** By the games' keys, whether or not they have been accepted. */
  edits: Partial<Record<string, GameEdits>>;
  /** Whether a ruling has changed since the decisions file was last saved. */
  hasUnsavedRulings: boolean;
  /** Whether there has been any ruling, though all may have been taken back. */
  hasRuled: boolean;
  hasOnlySamples: boolean;
}

export const NO_WORK: Work = {
  version: 2,
  settings: {},
  rulings: [],
  pairings: "",
  players: "",
  edits: {},
  hasUnsavedRulings: false,
  hasRuled: false,
  hasOnlySamples: false,
};

export const WORK_KEY = "sgfkit-work";

/** Version 1 has the name `workings` for `edits`, in the work and in each ruling. */
type Stored<T extends { edits?: unknown }> = T & { workings?: T["edits"] };

function migrate<T extends { edits?: unknown }>({ workings, ...rest }: Stored<T>): T {
  return (workings ? { ...rest, edits: workings } : rest) as unknown as T;
}

export function loadWork(): Work {
  const work = migrate<Work>({ ...NO_WORK, ...(JSON.parse(localStorage.getItem(WORK_KEY) ?? "{}") as Partial<Work>) });
  return { ...work, version: 2, rulings: work.rulings.map(migrate<Ruling>) };
}

export function saveWork(work: Work): void {
  localStorage.setItem(WORK_KEY, JSON.stringify(work));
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

export async function loadFiles(): Promise<Dropped[]> {
  return (await inStore("readonly", (store) => store.get("files") as IDBRequest<Dropped[] | undefined>)) ?? [];
}

export async function saveFiles(files: Dropped[]): Promise<void> {
  await inStore("readwrite", (store) => store.put(files, "files"));
}
