// Goes through a dropped file, and the archives within it, to the files that hold games.
import { createTarDecoder } from "modern-tar";
import { EXPLORER_IS_FULL, MOST_BYTES, MOST_EXPLORED_GAMES, messageOf } from "../limits.ts";
import type { Problem } from "./intake.ts";
import { Breakdown, type Library } from "./library.ts";
import { cannotUnpack, zipMembers } from "./zips.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Null for a file that holds no games. */
export type GameFile = { name: string; bytes: Bytes } | Problem | null;

const DEEPEST_ARCHIVE = 8;
/** A tar file gives each record a header, and rounds it up. */
const MOST_UNPACKED = 2 * MOST_BYTES;

/** Nothing more can be taken. */
export class Full extends Error {}

function streamOf(bytes: Bytes): ReadableStream<Bytes> {
  let at = 0;
  return new ReadableStream({
    pull: (controller) =>
      at < bytes.length ? controller.enqueue(bytes.subarray(at, (at += 2 ** 16))) : controller.close(),
  });
}

async function bytesIn(stream: ReadableStream<Uint8Array>): Promise<Bytes> {
  const parts = [];
  let size = 0;
  for (const reader = stream.getReader(); ;) {
    const { value } = await reader.read();
    if (!value) break;
    if ((size += value.length) > MOST_BYTES) throw new Full(EXPLORER_IS_FULL);
    parts.push(value);
  }
  const bytes = new Uint8Array(size);
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

// The reader is so forgiving that it would find a game in a picture.
function mayHoldGames(name: string, bytes: Bytes): boolean {
  return /^[^.]*$|\.(txt|sgfx)$/i.test(name) || /^\s*\(\s*;/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

export class GameFiles {
  /** How far it is through the dropped file. */
  share = 0;

  constructor(private readonly library: Library) {}

  /** A file that is given by itself is looked at whatever its name. */
  isWanted(name: string): boolean {
    return !name.includes("/") || this.library.call("classify", { name }) !== "other";
  }

  /** Throws only Full, or a Breakdown. */
  async *within(name: string, read: () => Promise<Bytes>, depth = 0): AsyncGenerator<GameFile> {
    try {
      if (depth > DEEPEST_ARCHIVE) throw new Error(`archives nest more than ${DEEPEST_ARCHIVE} deep`);
      const bytes = await read();
      const kind = this.library.call("classify", { name });
      if (/\.zip$/i.test(name)) yield* this.withinZip(name, bytes, depth);
      else if (/\.(tar|tgz|tar\.gz)$/i.test(name)) yield* this.withinTar(name, this.unpacked(bytes, depth), depth);
      else if (/\.gz$/i.test(name))
        yield* this.within(name.slice(0, -3), () => bytesIn(this.unpacked(bytes, depth)), depth + 1);
      else if (kind === "archive" || /\.(bz2|xz|zst)$/i.test(name))
        throw new Error("only zip, tar and gzip are opened here; unpack it, or make an index with sgfkit index");
      else if (kind === "other" && !mayHoldGames(name, bytes)) throw new Error("this is not a file of game records");
      else if (kind !== "json" || !name.includes("/") || this.library.call("isFromOgs", {}, bytes.subarray(0, 2 ** 16)))
        yield { name, bytes };
      else yield null;
    } catch (error) {
      if (error instanceof Full || error instanceof Breakdown) throw error;
      yield { name, cause: messageOf(error) };
    }
  }

  private unpacked(bytes: Bytes, depth: number): ReadableStream<Uint8Array> {
    const isPacked = bytes[0] === 0x1f && bytes.length > 4;
    // The last bytes of gzip say how much it holds.
    const size = isPacked
      ? new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true)
      : bytes.length;
    if (size > MOST_UNPACKED && size < 50 * bytes.length) throw new Full(EXPLORER_IS_FULL);
    let done = 0;
    const count = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, controller) => {
        if ((done += chunk.length) > MOST_UNPACKED) throw new Full(EXPLORER_IS_FULL);
        if (depth === 0) this.share = Math.min(done / size, 1);
        controller.enqueue(chunk);
      },
    });
    return (isPacked ? streamOf(bytes).pipeThrough(new DecompressionStream("gzip")) : streamOf(bytes)).pipeThrough(
      count,
    );
  }

  private async *withinZip(zip: string, bytes: Bytes, depth: number): AsyncGenerator<GameFile> {
    const members = await zipMembers(this.library, bytes);
    const wanted = new Set(members.filter(({ name }) => this.isWanted(`${zip}/${name}`)));
    if (wanted.size > MOST_EXPLORED_GAMES || [...wanted].reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
      throw new Full(EXPLORER_IS_FULL);
    for (const [index, member] of members.entries()) {
      if (depth === 0) this.share = index / members.length;
      if (wanted.has(member)) yield* this.within(`${zip}/${member.name}`, () => member.read(), depth + 1);
      else yield null;
    }
  }

  private async *withinTar(tar: string, stream: ReadableStream<Uint8Array>, depth: number): AsyncGenerator<GameFile> {
    const entries = stream.pipeThrough(createTarDecoder({ strict: true })).getReader();
    for (;;) {
      const { value: entry } = await entries.read().catch((error: unknown) => {
        if (error instanceof Full) throw error;
        cannotUnpack(error);
      });
      if (!entry) return;
      const name = `${tar}/${entry.header.name.replace(/^(\.\/)+/, "")}`;
      if (entry.header.type === "file" && this.isWanted(name)) {
        yield* this.within(name, () => bytesIn(entry.body), depth + 1);
        continue;
      }
      await entry.body.cancel();
      if (entry.header.type !== "directory")
        yield this.isWanted(name) ? { name, cause: "this is a link, which is not read" } : null;
    }
  }
}
