// The zips that are dropped, those that the desk makes, and the event files among them that it opens again.
import {
  type Entry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { EVENT_FOLDER, EVENT_MANIFEST } from "../event-file.ts";
import { DESK_IS_FULL, LARGEST_EVENT, messageOf } from "../limits.ts";
import type { Manifest } from "../types.ts";
import type { Dropped } from "./intake.ts";
import type { Library } from "./library.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export function cannotUnpack(error: unknown): never {
  throw new Error(`it cannot be unpacked: ${messageOf(error)}`);
}

// A zip need not say how its names are encoded. All of them together tell that better than one.
function namesOf(library: Library, entries: Entry[]): string[] {
  const isPlain = (entry: Entry) => entry.filenameUTF8 || entry.rawFilename.every((byte) => byte < 0x80);
  const list = entries.flatMap((entry) => [...(isPlain(entry) ? [] : entry.rawFilename), 0x0a]);
  const decoded = library.call("decode", {}, new Uint8Array(list)).split("\n");
  const fits = decoded.length === entries.length + 1;
  return entries.map((entry, index) =>
    ((fits && decoded[index]) || entry.filename).replaceAll("\\", "/").replace(/^(\.\/)+/, ""),
  );
}

export async function zipMembers(
  library: Library,
  bytes: Bytes,
): Promise<{ name: string; size: number; read(): Promise<Bytes> }[]> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const entries = await reader.getEntries().catch(cannotUnpack);
  const names = namesOf(library, entries);
  return entries.flatMap((entry, index) =>
    entry.directory
      ? []
      : {
          name: names[index] ?? entry.filename,
          size: entry.uncompressedSize,
          read: () => entry.getData<Bytes>(new Uint8ArrayWriter()).catch(cannotUnpack),
        },
  );
}

export async function makeZip(files: Dropped[]): Promise<Bytes> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0, dataDescriptor: false });
  for (const { path, bytes, modified } of files)
    await zip.add(path, new Uint8ArrayReader(bytes), { lastModDate: new Date(modified ?? Date.now()) });
  return zip.close();
}

export interface OpenedEvent {
  manifest: Manifest;
  files: Dropped[];
}

export async function openEvent(library: Library, name: string, bytes: Bytes): Promise<OpenedEvent> {
  const damaged = (error: unknown): never => {
    throw new Error(`${name}: it is damaged or cut off: ${messageOf(error)}`);
  };
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const entries = await reader.getEntries().catch(damaged);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LARGEST_EVENT)
    throw new Error(`${name}: ${DESK_IS_FULL}`);
  const members = new Map(entries.map((entry) => [entry.filename, entry]));
  const read = async (member: string) => {
    const entry = members.get(member);
    if (!entry || entry.directory) return damaged(`${member} is missing`);
    members.delete(member);
    const data = await entry.getData<Bytes>(new Uint8ArrayWriter()).catch(damaged);
    return { bytes: data, modified: entry.lastModDate.getTime() };
  };
  const manifest = library.call("readManifest", { name }, (await read(EVENT_MANIFEST)).bytes);
  const files = [];
  for (const path of manifest.files) files.push({ path, ...(await read(EVENT_FOLDER + path)) });
  return { manifest, files };
}
