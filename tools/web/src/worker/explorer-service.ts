// What the explorer can ask of its worker. Long work comes in slices, so that it can be stopped.
import type { ExplorerCalls } from "../explorer/types.ts";
import { EXPLORER_IS_FULL, messageOf } from "../limits.ts";
import { Full, type GameFile, GameFiles } from "./game-files.ts";
import type { Dropped, Problem } from "./intake.ts";
import { Breakdown, type Library, inflate } from "./library.ts";

const SLICE = 40; // milliseconds
const GAMES_IN_BLOCK = 1024;

/** What a slice of the reading has done. */
export interface Read {
  games: number;
  /** Of the files that were last added. */
  share: number;
  problems: Problem[];
  passedOver: number;
  isFull: boolean;
  isIdle: boolean;
}

export class ExplorerService {
  private readonly files: GameFiles;
  private unopened: AsyncGenerator<GameFile> | null = null;
  private games = 0;
  private waiting = 0;
  private gamesBefore = 0;

  constructor(private readonly library: Library) {
    this.files = new GameFiles(library);
  }

  areWanted(names: string[]): boolean[] {
    return names.map((name) => this.files.isWanted(name));
  }

  add(dropped: Dropped[]): void {
    const { files } = this;
    this.gamesBefore = this.games;
    this.unopened = (async function* () {
      for (const { path, bytes } of dropped) {
        files.share = 0;
        yield* files.within(path, () => Promise.resolve(bytes));
      }
    })();
  }

  async addPublished(base64: string): Promise<void> {
    this.add([{ path: "games.sgf", bytes: await inflate(base64) }]);
  }

  /** Unless these are the last files, a few games may wait for those of the next. */
  async read(isLast: boolean): Promise<Read> {
    const read: Read = { games: 0, share: 0, problems: [], passedOver: 0, isFull: false, isIdle: false };
    for (const end = performance.now() + SLICE; performance.now() < end && !read.isIdle;) {
      if (this.waiting >= GAMES_IN_BLOCK || (this.waiting > 0 && isLast && !this.unopened)) {
        const { games, waiting, problems } = this.library.explore("readGames", {});
        Object.assign(this, { games, waiting });
        read.problems.push(...problems);
      } else if (this.unopened) await this.takeFile(this.unopened, read);
      else read.isIdle = true;
    }
    const done = this.games - this.gamesBefore;
    return { ...read, games: this.games, share: this.files.share || done / Math.max(done + this.waiting, 1) };
  }

  /** What has not been read by now is forgotten. */
  finishReading(): ExplorerCalls["finishReading"][1] {
    this.unopened = null;
    this.waiting = 0;
    return this.library.explore("finishReading", {});
  }

  /** Returns the share that is done. */
  work(call: "search" | "rate"): number {
    let share = 0;
    for (const end = performance.now() + SLICE; share < 1 && performance.now() < end;)
      share = this.library.explore(call, {});
    return share;
  }

  ask(call: keyof ExplorerCalls, request: ExplorerCalls[keyof ExplorerCalls][0]): unknown {
    return this.library.explore(call, request);
  }

  private async takeFile(unopened: AsyncGenerator<GameFile>, read: Read): Promise<void> {
    let name = "";
    try {
      const next = await unopened.next();
      if (next.done) this.unopened = null;
      else if (!next.value) read.passedOver++;
      else if ("cause" in next.value) read.problems.push(next.value);
      else this.waiting = this.library.explore("addGames", { name: (name = next.value.name) }, next.value.bytes);
    } catch (error) {
      if (error instanceof Breakdown) throw error;
      read.isFull = error instanceof Full || messageOf(error) === EXPLORER_IS_FULL;
      if (read.isFull) this.unopened = null;
      else read.problems.push({ name, cause: messageOf(error) });
    }
  }
}
