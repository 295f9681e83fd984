// The events on the desk, and their files.
import { EVENT_SUFFIX, isEventFile } from "../event-file.ts";
import { DESK_IS_FULL, LARGEST_EVENT } from "../limits.ts";
import { desk } from "./desk.ts";
import { type Offered, bytesOf, download } from "./files.ts";
import { NO_WORK, type StoredEvent, type Work, forgetEvent, loadFiles, loadWork, storedEvents } from "./storage.ts";

export function nameOf({ name, title }: Pick<Work, "name" | "title">): string {
  return name || (title !== "Standings" && title) || "Unnamed event";
}

export function shownName(): string {
  return nameOf({ ...desk.work, title: desk.event?.view.title ?? desk.work.title });
}

export function otherEvents(): StoredEvent[] {
  if (!desk.isKept) return [];
  return storedEvents().filter(
    ({ id, work }) => id !== desk.eventId && (work.fileCount !== 0 || work.rulings.length > 0),
  );
}

async function leaveEvent(): Promise<void> {
  if (!desk.isEmpty && !desk.isKept)
    throw new Error("this browser keeps only one event; save it and clear the desk first");
  if (!desk.isEmpty) desk.change({ changed: desk.work.changed });
  else if (desk.isKept) await forgetEvent(desk.eventId);
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function startEvent(): void {
  desk.inTurn(async () => {
    await leaveEvent();
    await desk.show(newId(), NO_WORK, []);
    location.hash = "games";
  });
}

export function turnToEvent(id: string): void {
  desk.inTurn(async () => {
    const files = await loadFiles(id);
    await leaveEvent();
    await desk.show(id, loadWork(id), files);
    location.hash = "event";
  });
}

export async function saveEvent(): Promise<void> {
  if (!desk.isComplete) throw new Error("the event can be saved when every game is counted");
  const { work, files } = desk;
  const { name, rulings, edits, histories } = work;
  const file = shownName() + EVENT_SUFFIX;
  download(file, await desk.client.call("saveEvent", work, { name, rulings, edits, histories }, files));
  if (desk.work === work) desk.change({ hasUnsavedRulings: false });
  desk.tell({ text: `${file} is ready among your downloads. Drop it on the page to open the event again.` });
}

async function openEvent(offered: Offered): Promise<void> {
  if ((offered.file?.size ?? 0) > LARGEST_EVENT) throw new Error(`${offered.path}: ${DESK_IS_FULL}`);
  const { manifest, files } = await desk.client.call("openEvent", offered.path, await bytesOf(offered));
  const { settings, pairings, players } = manifest;
  const { name, rulings, edits, histories } = manifest.desk;
  await desk.client.call("checkSettings", settings);
  const isBeside = !desk.isEmpty;
  await leaveEvent();
  const work = {
    ...NO_WORK,
    settings,
    pairings,
    players,
    name,
    rulings,
    edits,
    histories,
    hasRuled: rulings.length > 0,
  };
  await desk.show(newId(), work, files, true);
  desk.change({ changed: offered.file?.lastModified ?? Date.now() });
  history.pushState(null, "", "#event");
  desk.tell({ text: `Opened ${offered.path}.${isBeside ? " The event that you had open is under Events." : ""}` });
}

async function findEventFiles(offered: Offered[]): Promise<Offered[]> {
  const found = [];
  for (const each of offered) {
    const isNamed = each.path.toLowerCase().endsWith(EVENT_SUFFIX);
    const mayBe = offered.length === 1 || /\.zip$/i.test(each.path);
    if (isNamed || (mayBe && each.file && (await isEventFile(each.file).catch(() => false)))) found.push(each);
  }
  return found.sort((one, other) => (other.file?.lastModified ?? 0) - (one.file?.lastModified ?? 0));
}

/**
 * An event file opens beside the events that are here. Among other files it may be an old copy that lies in the event's
 * folder, so there it opens only on an empty desk.
 */
export function takeFiles(offered: Offered[], areSamples = false): void {
  desk.inTurn(async () => {
    const events = await findEventFiles(offered);
    const others = offered.filter((each) => !events.includes(each));
    const opened = others.length === 0 || desk.isEmpty ? events.shift() : undefined;
    if (opened) await openEvent(opened);
    if (others.length > 0) await desk.add(others, areSamples, opened && desk.files);
    if (events.length > 0)
      desk.tell({
        text: `${opened ? `Opened ${opened.path}, the latest. ` : ""}These saved events are not opened. To open one, drop it alone.`,
        details: events.map(({ path }) => path),
      });
  });
}
