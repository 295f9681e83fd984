// The events that this browser keeps, side by side.
import { desk } from "../page/desk.ts";
import { nameOf, otherEvents, saveEvent, shownName, startEvent, turnToEvent } from "../page/events.ts";
import { type StoredEvent, type Work, forgetEvent } from "../page/storage.ts";
import { counted, spellTime } from "../page/words.ts";
import { ask } from "./Dialog.tsx";

function describeWork({ fileCount, rulings, changed }: Work): string {
  const parts = [fileCount && counted(fileCount, "file"), counted(rulings.length, "ruling")];
  return [...parts, changed && `changed ${spellTime(changed)}`].filter(Boolean).join(" · ");
}

/** Returns whether the user agrees to lose it. */
export async function askToForget(
  title: string,
  answer: string,
  { rulings, hasUnsavedRulings }: Work,
): Promise<boolean> {
  const [given] = await ask(
    title,
    <>
      <p>
        The page forgets this event: its copies of the files, the settings and all rulings. Your own files stay as they
        are.
      </p>
      {hasUnsavedRulings && rulings.length > 0 && (
        <p class="alert">You have not saved the {counted(rulings.length, "ruling")} since the last change.</p>
      )}
    </>,
    { yes: answer },
  );
  return given !== "";
}

async function askToDelete({ id, work }: StoredEvent): Promise<void> {
  if (await askToForget(`Delete ${nameOf(work)}?`, "Delete", work)) await forgetEvent(id);
  desk.onChange();
}

export function SaveEventButton({ isPrimary = false }) {
  return (
    <button class={isPrimary ? "primary" : ""} onClick={() => desk.run(saveEvent())}>
      Save event
    </button>
  );
}

export function EventList() {
  const events = otherEvents();
  if (events.length === 0) return null;
  return (
    <section class="card events">
      <h2>Your other events</h2>
      <ul class="actions">
        {events.map((event) => (
          <li key={event.id}>
            <span>
              <b>
                <bdi>{nameOf(event.work)}</bdi>
              </b>
              <span class="note">{describeWork(event.work)}</span>
            </span>
            <span class="buttons">
              <button aria-label={`Open ${nameOf(event.work)}`} onClick={() => turnToEvent(event.id)}>
                Open
              </button>
              <button aria-label={`Delete ${nameOf(event.work)}`} onClick={() => desk.run(askToDelete(event))}>
                Delete…
              </button>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EventsScreen() {
  return (
    <div class="narrow">
      <h1>Events</h1>
      <section class="card">
        <h2>
          <bdi>{shownName()}</bdi>
        </h2>
        <p class="faint">{describeWork(desk.work)}</p>
        <div class="fields">
          <label>
            Its name in this list, and for its file
            <input
              defaultValue={desk.work.name}
              placeholder={shownName()}
              onChange={(event) => desk.change({ name: event.currentTarget.value.trim() })}
            />
          </label>
        </div>
        <p class="faint">
          The saved event is one file with the records, pairings, settings, rulings and changed counts. Drop it on this
          page, on any computer, to go on with it.
        </p>
        <div class="buttons">
          <SaveEventButton isPrimary />
          <button onClick={startEvent}>New event</button>
        </div>
      </section>
      <EventList />
    </div>
  );
}
