// Sorts dropped files into records, zips, pairing files and tables, and hands them to the library.
import { DESK_IS_FULL, LARGEST_FILE, MOST_BYTES, TOO_LARGE, messageOf } from "../limits.ts";
import type { GameRow, EventFile } from "../types.ts";
import { Breakdown, type Library } from "./library.ts";
import { zipMembers } from "./zips.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Dropped {
  path: string;
  bytes: Bytes;
  /** As Date.now() gives it. */
  modified?: number;
}

export interface Problem {
  name: string;
  cause: string;
}

/** What a slice of the work has found. */
export interface Taken {
  rows: GameRow[];
  eventFiles: { name: string; container: string; eventFile: EventFile }[];
  problems: Problem[];
  passedOver: number;
  done: number;
  left: number;
}

interface Item {
  name: string;
  /** The dropped file that it is, or lies in. */
  container: string;
  depth: number;
  size: number;
  read(): Promise<Bytes>;
}

const DEEPEST_ZIP = 8;
const SURELY_EVENT_FILE = /\.(csv|tsv|tour|h\d)$/i;
const MAYBE_EVENT_FILE = /\.(xml|json|txt|xlsx?|ods)$/i;

export class Intake {
  private waiting: Item[] = [];
  private members = 0;
  private bytesTaken = 0;

  /** `refused` has the files that once broke the library down. */
  constructor(
    private readonly library: Library,
    private readonly refused: string[],
  ) {}

  add(files: Dropped[]): void {
    const items = files.map(({ path, bytes }) => ({
      name: path,
      container: path,
      depth: 0,
      size: bytes.length,
      read: () => Promise.resolve(bytes),
    }));
    this.waiting = items.reverse().concat(this.waiting);
  }

  async work(milliseconds: number): Promise<Taken> {
    const taken: Taken = { rows: [], eventFiles: [], problems: [], passedOver: 0, done: 0, left: 0 };
    const end = performance.now() + milliseconds;
    for (let item; performance.now() < end && (item = this.waiting.pop()); taken.done++) {
      try {
        await this.take(item, taken);
      } catch (error) {
        if (error instanceof Breakdown) throw Object.assign(error, { culprit: item.name });
        const cause = messageOf(error);
        taken.problems.push({
          name: item.name,
          cause: cause.startsWith(`${item.name}:`)
            ? cause
                .slice(item.name.length + 1)
                .replace(/^(?=\d)/, "line ")
                .trim()
            : cause,
        });
      }
    }
    return { ...taken, left: this.waiting.length };
  }

  private async take(item: Item, taken: Taken): Promise<void> {
    const { name, container } = item;
    const kind = this.library.call("classify", { name });
    const isNamed = !name.includes("/");
    const isEventFile = SURELY_EVENT_FILE.test(name) || MAYBE_EVENT_FILE.test(name);
    if (
      (kind === "other" || kind === "json") &&
      (/(^|\/)\.[^/]*$/.test(name) || !(isNamed || isEventFile || kind === "json"))
    ) {
      taken.passedOver++;
      return;
    }
    if (this.refused.includes(name)) throw new Error("the page broke down on it; try the command line");
    if (kind === "archive" && !/\.zip$/i.test(name)) throw new Error("only zip files are opened here; unpack it first");
    if (item.size > LARGEST_FILE) throw new Error(TOO_LARGE);
    if (this.bytesTaken + item.size > MOST_BYTES) throw new Error(DESK_IS_FULL);
    const bytes = await item.read();
    if (kind === "archive") return this.openZip(item, bytes);

    // As on the command line, a file that is given by itself is read as a record whatever its name.
    const start = new TextDecoder().decode(bytes.subarray(0, 4096));
    const isFromOgs = kind === "json" && this.library.call("isFromOgs", {}, bytes.subarray(0, 2 ** 16));
    if (kind === "record" || isFromOgs || (isNamed && (!isEventFile || /^\s*\(\s*;/.test(start)))) {
      const rows = this.library.call("addRecords", { name, container, member: this.members++ }, bytes);
      taken.rows = taken.rows.concat(rows);
    } else if (isNamed || SURELY_EVENT_FILE.test(name) || /<Tournament|"pairing"|^\s*;\s*[A-Z]{2}\[/m.test(start)) {
      taken.eventFiles.push({ name, container, eventFile: this.library.call("addEventFile", { name }, bytes) });
    } else {
      taken.passedOver++;
      return;
    }
    this.bytesTaken += bytes.length;
  }

  private async openZip(zip: Item, bytes: Bytes): Promise<void> {
    if (zip.depth >= DEEPEST_ZIP) throw new Error(`zip files nest more than ${DEEPEST_ZIP} deep`);
    const members = (await zipMembers(this.library, bytes)).map((member) => ({
      ...member,
      name: `${zip.name}/${member.name}`,
      container: zip.container,
      depth: zip.depth + 1,
    }));
    this.waiting = this.waiting.concat(members.reverse());
  }
}
