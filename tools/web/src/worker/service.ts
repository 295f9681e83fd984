// What the page can ask of the worker. Long work comes in slices, so that other requests get their turn.
import { EVENT_FOLDER } from "../event-file.ts";
import type {
  Calls,
  DeskPart,
  EventExport,
  EventRequest,
  EventView,
  ExportRequest,
  GameRow,
  GameView,
  Settings,
} from "../types.ts";
import { type Dropped, Intake, type Taken } from "./intake.ts";
import { Breakdown, Library } from "./library.ts";
import { type OpenedEvent, makeZip, openEvent } from "./zips.ts";

const SLICE = 60; // milliseconds

export interface Made {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  remarks: string[];
}

export class Service {
  private intake: Intake;
  private uncounted: GameRow[] = [];
  private counted = 0;

  constructor(private readonly library: Library) {
    this.intake = new Intake(library, []);
  }

  /** Forgets all files, unless it throws for a setting that makes no sense. */
  start(settings: Settings, refused: string[]): void {
    this.library.call("start", { settings });
    this.intake = new Intake(this.library, refused);
    this.uncounted = [];
    this.counted = 0;
  }

  /** Throws for a setting that start() would refuse. */
  checkSettings(settings: Settings): void {
    this.library.call("checkSettings", { settings });
  }

  add(files: Dropped[]): void {
    this.intake.add(files);
  }

  async check(): Promise<Taken> {
    const taken = await this.intake.work(SLICE);
    for (const row of taken.rows) this.uncounted.push(row);
    return taken;
  }

  count(): GameRow[] {
    const rows = [];
    const end = performance.now() + SLICE;
    for (let next; performance.now() < end && (next = this.uncounted[this.counted]); this.counted++) {
      try {
        rows.push(this.library.call("count", { game: next.id }));
      } catch (error) {
        throw Object.assign(new Breakdown(String(error)), { culprit: next.key.replace(/#[^#]*$/, "") });
      }
    }
    return rows;
  }

  view(request: Calls["view"][0]): GameView {
    return this.library.call("view", request);
  }

  event(event: EventRequest): EventView {
    return this.library.call("event", { event });
  }

  /** Records come in one zip. */
  async export(request: ExportRequest): Promise<Made> {
    const { files, remarks } = this.make(request);
    if (request.kind === "repaired" || request.kind === "scored")
      return { name: `${request.kind}.zip`, bytes: await makeZip(files), remarks };
    return { name: files[0]?.path ?? "", bytes: files[0]?.bytes ?? new Uint8Array(), remarks };
  }

  saveEvent(event: EventRequest, desk: DeskPart, files: Dropped[]): Promise<Made["bytes"]> {
    const own = this.make({ kind: "event", event, desk, files: files.map(({ path }) => path) }).files;
    return makeZip(own.concat(files.map((file) => ({ ...file, path: EVENT_FOLDER + file.path }))));
  }

  openEvent(name: string, bytes: Made["bytes"]): Promise<OpenedEvent> {
    return openEvent(this.library, name, bytes);
  }

  private make(request: ExportRequest | EventExport): { files: Dropped[]; remarks: string[] } {
    const { files, remarks } = this.library.call("export", request);
    const bytes = this.library.fileBytes();
    let start = 0;
    return {
      files: files.map(({ name, size }) => ({ path: name, bytes: bytes.slice(start, (start += size)) })),
      remarks,
    };
  }
}
