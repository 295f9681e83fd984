// The games that the explorer has, and the work on them. It keeps nothing in the browser.
import { EXPLORER_IS_FULL, MOST_BYTES, MOST_EXPLORED_GAMES, messageOf } from "../limits.ts";
import { Client, Superseded } from "../page/client.ts";
import { type Offered, bytesOf } from "../page/files.ts";
import { counted, sentence } from "../page/words.ts";
import type { Dropped, Problem } from "../worker/intake.ts";
import type { Base, ExplorerCalls } from "./types.ts";

const FILES_AT_ONCE = 200;
const MOST_LISTED_PROBLEMS = 200;

export interface Progress {
  doing: string;
  share: number;
  isStopped: boolean;
}

export class Stopped extends Error {}

class Explorer {
  /** Null while there are no games, and while they are being read. */
  base: Base | null = null;
  isReading = false;
  problems: Problem[] = [];
  problemCount = 0;
  passedOver = 0;
  notice = "";
  /** The games that the search lists. */
  listed: string[] = [];
  /** Where one comes back to from the desk. */
  address = "#explore";
  readonly running = new Set<Progress>();
  onChange: () => void = () => undefined;

  private worker: Client<"explorer"> | null = null;
  private readonly taken = new Set<string>();
  private reading = Promise.resolve();

  readonly tell = (notice: string): void => {
    this.notice = notice;
    this.onChange();
  };

  readonly take = (offered: Offered[]): void => this.read((progress) => this.readFiles(offered, progress));

  openPublished(base64: string): void {
    this.read(async (progress) => {
      await this.client.call("addPublished", base64);
      await this.readAdded(progress, 0, 1);
    });
  }

  /** Forgets all games. */
  close(notice = ""): void {
    this.worker?.close();
    this.taken.clear();
    Object.assign(this, { worker: null, base: null, problems: [], problemCount: 0, passedOver: 0 });
    this.tell(notice);
  }

  stop(): void {
    for (const progress of this.running) progress.isStopped = true;
  }

  ask<Name extends keyof ExplorerCalls>(call: Name, request: ExplorerCalls[Name][0]): Promise<ExplorerCalls[Name][1]> {
    return this.client.call("ask", call, request) as Promise<ExplorerCalls[Name][1]>;
  }

  /** Does some work to its end, with its progress on show. Throws Stopped, or Superseded once nobody waits for it. */
  async complete(call: "search" | "rate", signal: AbortSignal): Promise<void> {
    const progress = {
      doing: call === "search" ? "Searching" : "Finding copies and rating the players",
      share: 0,
      isStopped: false,
    };
    try {
      for (;;) {
        progress.share = await this.client.call("work", call);
        if (signal.aborted) throw new Superseded();
        if (progress.share >= 1) return;
        if (progress.isStopped) throw new Stopped();
        this.running.add(progress);
        this.onChange();
      }
    } finally {
      if (this.running.delete(progress)) this.onChange();
    }
  }

  private get client(): Client<"explorer"> {
    const breakDown = (_culprit: string, cause: string) =>
      this.close(`The page broke down, and has let go of its games: ${cause}`);
    return (this.worker ??= new Client("explorer", breakDown, () => undefined));
  }

  private read(work: (progress: Progress) => Promise<void>): void {
    this.reading = this.reading.then(async () => {
      const progress = { doing: "Reading", share: 0, isStopped: false };
      Object.assign(this, { isReading: true, base: null, notice: "" });
      this.running.add(progress);
      this.onChange();
      try {
        await work(progress);
        const base = await this.client.call("finishReading");
        this.base = base.games > 0 ? base : null;
        if (progress.isStopped)
          this.notice ||= `Stopped. The explorer has the ${counted(base.games, "game")} that it had read.`;
        if (!this.base) this.notice ||= "No game was found in that.";
      } catch (error) {
        if (!(error instanceof Superseded)) this.notice = sentence(messageOf(error));
      }
      this.isReading = false;
      this.running.delete(progress);
      this.onChange();
    });
  }

  private async readFiles(offered: Offered[], progress: Progress): Promise<void> {
    const areWanted = await this.client.call(
      "areWanted",
      offered.map(({ path }) => path),
    );
    const wanted = offered
      .filter((_, index) => areWanted[index])
      .sort((one, other) => (one.path < other.path ? -1 : 1));
    this.passedOver += offered.length - wanted.length;
    if (wanted.length > MOST_EXPLORED_GAMES) return this.refuse(progress);
    // A browser takes long to tell the sizes of many files.
    if (wanted.slice(0, 1000).reduce((sum, { file }) => sum + (file?.size ?? 0), 0) > MOST_BYTES)
      return this.refuse(progress);
    for (let first = 0; first < wanted.length && !progress.isStopped; first += FILES_AT_ONCE) {
      const part = wanted.slice(first, first + FILES_AT_ONCE);
      await this.client.call("add", (await Promise.all(part.map((each) => this.load(each)))).flat());
      await this.readAdded(progress, first / wanted.length, (first + part.length) / wanted.length);
    }
  }

  private async load(offered: Offered): Promise<Dropped[]> {
    try {
      if ((offered.file?.size ?? 0) > MOST_BYTES) throw new Error(EXPLORER_IS_FULL);
      const identity = [offered.path, offered.file?.size, offered.file?.lastModified].join(" ");
      if (this.taken.has(identity)) throw new Error("it was dropped before; close the archive to read it again");
      this.taken.add(identity);
      return [{ path: offered.path, bytes: await bytesOf(offered) }];
    } catch (error) {
      this.note([{ name: offered.path, cause: messageOf(error) }]);
      return [];
    }
  }

  /** `from` and `to` are the shares of all the work that are done before and after. */
  private async readAdded(progress: Progress, from: number, to: number): Promise<void> {
    for (let isIdle = false; !isIdle && !progress.isStopped;) {
      const read = await this.client.call("read", to === 1);
      this.note(read.problems);
      this.passedOver += read.passedOver;
      if (read.isFull) this.refuse(progress);
      Object.assign(progress, {
        doing: `Reading: ${counted(read.games, "game")}`,
        share: from + (to - from) * read.share,
      });
      isIdle = read.isIdle;
      this.onChange();
    }
  }

  private refuse(progress: Progress): void {
    progress.isStopped = true;
    this.notice = `That is too much, and was not read to its end: ${EXPLORER_IS_FULL}.`;
  }

  private note(problems: Problem[]): void {
    this.problemCount += problems.length;
    this.problems.push(...problems.slice(0, MOST_LISTED_PROBLEMS - this.problems.length));
  }
}

export const explorer = new Explorer();
