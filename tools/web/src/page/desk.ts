// The state of the page, for the event that it shows. It owns the files and the rulings; all that the worker
// holds can be made again from them.
import { DESK_IS_FULL, LARGEST_FILE, MOST_BYTES, TOO_LARGE, messageOf } from "../limits.ts";
import type {
  EditHistory,
  EventGame,
  EventView,
  ExportRequest,
  GameRow,
  EventFileKind,
  Ruling,
  Settings,
  GameEdits,
} from "../types.ts";
import type { Dropped, Problem, Taken } from "../worker/intake.ts";
import { type Candidate, type Questions, takeArrivals } from "./arrivals.ts";
import { Client, Superseded } from "./client.ts";
import { type Offered, bytesOf, download } from "./files.ts";
import {
  NO_WORK,
  type Work,
  forgetEvent,
  loadFiles,
  loadWork,
  rememberShown,
  saveFiles,
  saveWork,
  shownEvent,
} from "./storage.ts";
import { counted, sentence } from "./words.ts";

const READING_SETTINGS = ["--komi", "--rules", "--encoding"];
const FILES_AT_ONCE = 100;

/** With more games the standings wait until they are asked for. */
const LARGEST_USUAL_EVENT = 3000;

export interface Progress {
  doing: "Reading" | "Checking" | "Counting";
  done: number;
  total: number;
}

export interface Held {
  view: EventView;
  /** Those that the view was made from. */
  rulings: Ruling[];
  byRecord: Map<number | null, EventGame>;
}

export interface Notice {
  text: string;
  details?: string[];
  isError?: boolean;
  /** Puts back what has just been taken away. */
  undo?: () => void;
}

export class Desk {
  eventId = "";
  files: Dropped[] = [];
  work: Work = NO_WORK;

  isReady = false;
  /** Why the page cannot be used. */
  failure = "";
  isKept = true;
  notice: Notice | null = null;
  progress: Progress | null = null;
  isStopped = false;
  /** Counts the times that the worker has started afresh, and numbered the games anew. */
  generation = 0;

  rows: GameRow[] = [];
  eventFiles: Candidate[] = [];
  problems: Problem[] = [];
  passedOver = 0;
  event: Held | null = null;
  eventError = "";

  client = this.connect();
  onChange: () => void = () => undefined;
  onBusy: (isBusy: boolean) => void = () => undefined;

  private unread: Problem[] = [];
  private refused: string[] = [];
  private unchecked = 0;
  private countedGames = 0;
  private isWorking = false;
  private wantsEvent = false;
  /** Files whose rulings are yet to be taken over, and whose pairings and players are yet to be chosen. */
  private fresh = new Set<string>();
  private arrived: Taken["eventFiles"] = [];
  private adding = Promise.resolve();
  private questions!: Questions;

  async open(questions: Questions): Promise<void> {
    this.questions = questions;
    try {
      this.eventId = shownEvent();
      rememberShown(this.eventId);
      this.work = loadWork(this.eventId);
      this.files = await loadFiles(this.eventId);
    } catch {
      this.isKept = false;
    }
    try {
      await this.restart();
      this.isReady = true;
    } catch (error) {
      if (error instanceof Superseded) this.isReady = true;
      else this.failure = `This browser cannot run the page: ${messageOf(error)}`;
    }
    this.onChange();
  }

  get isEmpty(): boolean {
    return this.files.length + this.unread.length + this.work.rulings.length === 0 && !this.progress;
  }

  get isComplete(): boolean {
    return this.unchecked === 0 && this.countedGames === this.rows.length;
  }

  get allProblems(): Problem[] {
    return this.unread.concat(this.problems);
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.onChange();
  }

  /** Shows what goes wrong with a piece of work. */
  run(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Superseded)) this.tell({ text: sentence(messageOf(error)), isError: true });
    });
  }

  /** Turns to an event. The browser must have kept it, or `files` and `work` are new to it. */
  async show(id: string, work: Work, files: Dropped[], isNew = false): Promise<void> {
    Object.assign(this, {
      eventId: id,
      work,
      files,
      unread: [],
      refused: [],
      notice: null,
      wantsEvent: false,
      event: null,
    });
    this.fresh.clear();
    if (this.isKept) rememberShown(id);
    if (isNew) this.keep(files);
    await this.restart();
  }

  /** To be called in turn. A file whose bytes are among `known` is passed over. */
  async add(offered: Offered[], areSamples: boolean, known: Dropped[] = []): Promise<void> {
    const clears = this.work.hasOnlySamples && this.files.length > 0 && (await this.questions.putsSamplesAway());
    if (clears === null) return;
    if (clears) await this.clear();
    this.isStopped = false;
    this.change({ hasOnlySamples: areSamples });
    const isNew = ({ bytes }: Dropped) =>
      !known.some((file) => file.bytes.length === bytes.length && indexedDB.cmp(file.bytes, bytes) === 0);
    await this.load((await this.read(offered)).filter(isNew));
  }

  /** Waits for the files that are being added, and for any question about them. */
  async added(): Promise<void> {
    await this.adding;
  }

  /** Returns what puts the files back. */
  async remove(isMeant: (path: string) => boolean): Promise<() => void> {
    const removed = this.files.filter(({ path }) => isMeant(path));
    this.unread = this.unread.filter(({ name }) => !isMeant(name));
    this.keep(this.files.filter(({ path }) => !isMeant(path)));
    await this.restart();
    return () => {
      const here = new Set(this.files.map(({ path }) => path));
      this.keep(this.files.concat(removed.filter(({ path }) => !here.has(path))));
      this.run(this.restart());
    };
  }

  async clear(): Promise<void> {
    if (this.isKept) await forgetEvent(this.eventId);
    await this.show(this.eventId, NO_WORK, []);
  }

  stop(): void {
    this.isStopped = true;
    this.onChange();
  }

  resume(): void {
    this.isStopped = false;
    this.run(this.checkAndCount());
  }

  async configure(settings: Settings): Promise<void> {
    const rereads = READING_SETTINGS.some((name) => (settings[name] ?? "") !== (this.work.settings[name] ?? ""));
    if (rereads) await this.client.call("checkSettings", settings);
    this.change({ settings });
    await (rereads ? this.restart() : this.updateEvent());
  }

  chooseEventFile(kind: EventFileKind, name: string): void {
    this.change({ [kind]: name });
    this.run(this.updateEvent());
  }

  keepEdits(key: string, edits: GameEdits | undefined, history: EditHistory): void {
    this.change({ edits: { ...this.work.edits, [key]: edits }, histories: { ...this.work.histories, [key]: history } });
  }

  /** The ruling on a record or on a board, whether or not it could be applied. */
  rulingOn(row: GameRow | undefined, game: EventGame | undefined): Ruling | undefined {
    const applied = this.event?.rulings[game?.ruling ?? -1];
    return (
      this.work.rulings.find((ruling) => ruling === applied) ??
      this.work.rulings.find(({ key }) => row && key === row.key)
    );
  }

  /** Either may be missing, to add a ruling or to take one back. */
  replaceRuling(old: Ruling | undefined, ruling: Ruling | undefined): void {
    const isReplaced = (each: Ruling) => each === old || (ruling?.key !== undefined && each.key === ruling.key);
    const place = this.work.rulings.findIndex(isReplaced);
    const rulings = this.work.rulings.filter((each) => !isReplaced(each));
    if (ruling) rulings.splice(place < 0 ? rulings.length : place, 0, ruling);
    this.change({ rulings, hasUnsavedRulings: true, hasRuled: true });
    this.run(this.updateEvent());
  }

  takeBack(ruling: Ruling): void {
    this.replaceRuling(ruling, undefined);
    this.tell({ text: "The ruling is taken back.", undo: () => this.replaceRuling(undefined, ruling) });
  }

  askForEvent(): void {
    this.wantsEvent = true;
    if (!this.event) this.run(this.updateEvent());
  }

  async save(request: ExportRequest, name?: string): Promise<void> {
    const made = await this.client.call("export", request);
    download(name ?? made.name, made.bytes);
    if (request.kind === "decisions") {
      this.change({ hasUnsavedRulings: false });
      made.remarks.push("it holds neither the settings nor your changes to counts; the event file has everything");
    }
    this.tell({ text: `${name ?? made.name} is ready among your downloads.`, details: made.remarks });
  }

  /** For work that may ask a question, of which only one can be open. */
  inTurn(work: () => Promise<void>): void {
    const done = this.adding.then(work);
    this.adding = done.catch(() => undefined);
    this.run(done);
  }

  private connect(): Client<"desk"> {
    return new Client(
      "desk",
      (culprit, cause) => {
        this.refused.push(culprit);
        this.client.close();
        this.client = this.connect();
        if (!culprit) this.notice = { text: `That could not be done here (${cause}). Nothing is lost.`, isError: true };
        this.run(this.restart());
      },
      (isBusy) => this.onBusy(isBusy),
    );
  }

  change(part: Partial<Work>): void {
    if (this.failure) return;
    this.work = { ...this.work, title: this.event?.view.title ?? this.work.title, changed: Date.now(), ...part };
    try {
      saveWork(this.eventId, this.work);
    } catch {
      this.isKept = false;
    }
    this.onChange();
  }

  private keep(files: Dropped[]): void {
    this.files = files;
    this.change({ fileCount: files.length });
    saveFiles(this.eventId, files).catch(() => {
      this.tell({
        text: "The browser has no room to keep these files. After a reload, drop them again.",
        isError: true,
      });
    });
  }

  private async read(offered: Offered[]): Promise<Dropped[]> {
    const files: Dropped[] = [];
    const paths = new Set(offered.map(({ path }) => path));
    let room = MOST_BYTES - this.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    this.unread = this.unread.filter(({ name }) => !paths.has(name));
    let done = 0;
    for (; done < offered.length && !this.isStopped; done += FILES_AT_ONCE) {
      this.progress = { doing: "Reading", done, total: offered.length };
      this.onChange();
      const reads = offered.slice(done, done + FILES_AT_ONCE).map(async (each) => {
        try {
          const size = each.file?.size ?? 0;
          if (size > LARGEST_FILE) throw new Error(TOO_LARGE);
          if (size > room) throw new Error(DESK_IS_FULL);
          room -= size;
          files.push({ path: each.path, bytes: await bytesOf(each), modified: each.file?.lastModified });
        } catch (error) {
          this.unread.push({ name: each.path, cause: messageOf(error) });
        }
      });
      await Promise.all(reads);
    }
    this.progress = null;
    if (this.isStopped) this.tell({ text: `Stopped. None of the ${counted(offered.length, "file")} was added.` });
    return this.isStopped ? [] : files.sort((one, other) => (one.path < other.path ? -1 : 1));
  }

  private async load(files: Dropped[]): Promise<void> {
    const here = new Map(this.files.map((file) => [file.path, file]));
    const differs = ({ path, bytes }: Dropped) => indexedDB.cmp(here.get(path)?.bytes ?? bytes, bytes) !== 0;
    const clashes = files.filter(differs).map(({ path }) => path);
    const choice = clashes.length > 0 ? await this.questions.clashes(clashes) : "skip";
    const added: Dropped[] = [];
    for (let file of files) {
      const replaces = choice === "replace" && differs(file) && !this.fresh.has(file.path);
      while ((choice === "both" || this.fresh.has(file.path)) && differs(file))
        file = { ...file, path: `later/${file.path}` };
      if (here.has(file.path) && !replaces) continue;
      here.set(file.path, file);
      added.push(file);
      this.fresh.add(file.path);
    }
    if (files.length > 0 && added.length === 0 && clashes.length === 0)
      this.notice = { text: "Those files are here already." };
    if (added.length > 0) this.keep([...here.values()]);
    if (choice === "replace") return this.restart();
    await this.hand(added);
  }

  private async restart(): Promise<void> {
    if (this.isWorking) {
      this.client.close();
      this.client = this.connect();
    }
    Object.assign(this, { rows: [], eventFiles: [], problems: [], passedOver: 0, event: null, eventError: "" });
    Object.assign(this, {
      arrived: [],
      unchecked: 0,
      countedGames: 0,
      isWorking: false,
      isStopped: false,
      progress: null,
    });
    this.generation++;
    await Promise.all([this.client.call("start", this.work.settings, this.refused), this.hand(this.files)]);
  }

  private async hand(files: Dropped[]): Promise<void> {
    this.unchecked += files.length;
    if (files.length > 0) this.event = null;
    const handed = this.client.call("add", files);
    this.run(this.checkAndCount());
    await handed;
  }

  private async checkAndCount(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let checked = 0; !this.isComplete && !this.isStopped;) {
      const waiting = this.unchecked;
      this.progress =
        waiting > 0
          ? { doing: "Checking", done: checked, total: checked + waiting }
          : { doing: "Counting", done: this.countedGames, total: this.rows.length };
      this.onChange();
      if (waiting > 0) {
        const taken = await this.client.call("check");
        checked += taken.done;
        this.unchecked += taken.left - waiting;
        this.takeIn(taken);
      } else {
        const rows = await this.client.call("count");
        this.rows = [...this.rows];
        for (const row of rows) this.rows[row.id] = row;
        this.countedGames += rows.length;
      }
    }
    this.isWorking = false;
    this.progress = null;
    this.onChange();
    await this.updateEvent();
  }

  private takeIn(taken: Taken): void {
    this.rows = this.rows.concat(taken.rows);
    this.problems = this.problems.concat(taken.problems);
    this.passedOver += taken.passedOver;
    for (const each of taken.eventFiles) {
      const modified = this.files.find(({ path }) => path === each.container)?.modified;
      if (each.eventFile.kind !== "rulings") this.eventFiles.push({ name: each.name, modified, ...each.eventFile });
      if (this.fresh.has(each.container)) this.arrived.push(each);
    }
    if (this.unchecked > 0) return;
    const arrived = this.arrived.splice(0);
    this.fresh.clear();
    if (arrived.length > 0)
      this.inTurn(() => takeArrivals(arrived, this, this.questions).then(() => this.updateEvent()));
  }

  private async updateEvent(): Promise<void> {
    if (!this.isComplete || (this.rows.length > LARGEST_USUAL_EVENT && !this.wantsEvent)) return;
    const { work, generation, rows } = this;
    let event: Held | null = null;
    let cause = "";
    try {
      const view = await this.client.call("event", work);
      event = { view, rulings: work.rulings, byRecord: new Map(view.games.map((game) => [game.record, game])) };
    } catch (error) {
      cause = messageOf(error);
    }
    if (generation !== this.generation || rows !== this.rows) return;
    this.event = event;
    this.eventError = cause;
    this.onChange();
  }
}

export const desk = new Desk();
