// The files to take away.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { desk } from "../page/desk.ts";
import { sentence } from "../page/words.ts";
import type { ExportRequest } from "../types.ts";
import { SaveEventButton } from "./Events.tsx";
import { Problems } from "./GameList.tsx";

interface Props {
  title: string;
  request: ExportRequest;
  name?: string;
  children: ComponentChildren;
}

function Offer({ title, request, name, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const save = () => {
    setBusy(true);
    desk.run(desk.save(request, name).finally(() => setBusy(false)));
  };
  return (
    <li>
      <span>
        <b>{title}</b>
        <span class="note">{children}</span>
      </span>
      <button aria-label={`Save: ${title}`} aria-disabled={isBusy} onClick={() => isBusy || save()}>
        {isBusy ? "Making…" : "Save"}
      </button>
    </li>
  );
}

export function TakeAway() {
  useEffect(() => {
    if (desk.work.rulings.length > 0) desk.askForEvent();
  }, []);
  if (!desk.isComplete)
    return (
      <>
        <h1>Take away</h1>
        <p class="empty">The files can be made when every game is counted.</p>
      </>
    );
  const event = desk.work;
  const open = desk.event?.view.open;
  const pairings = desk.eventFiles.find((eventFile) => eventFile.name === event.pairings)?.name.replace(/.*\//, "");
  const ruled = desk.rows.flatMap((row) => {
    const ruling = desk.rulingOn(row, desk.event?.byRecord.get(row.id));
    return ruling ? { game: row.id, ruling } : [];
  });
  return (
    <>
      <h1>Take away</h1>
      <Problems />
      <div class="cards">
        <section class="card">
          <h2>The event</h2>
          {open && (
            <p class="alert">
              The results are provisional: <a href="#event">{open}</a>.
            </p>
          )}
          {desk.eventError && <p class="alert">{sentence(desk.eventError)}</p>}
          <ul class="actions">
            <li>
              <span>
                <b>The whole event</b>
                <span class="note">One file to go on with, here or on another computer.</span>
              </span>
              <SaveEventButton />
            </li>
            <Offer title="Results page" request={{ kind: "page", event }}>
              One HTML file with the table and every score sheet.
            </Offer>
            <Offer title="Standings" request={{ kind: "standings", event }}>
              CSV, one row for each player.
            </Offer>
            <Offer title="Boards" request={{ kind: "boards", event }}>
              CSV, one row for each game with its ruling.
            </Offer>
            <Offer title="Rulings" request={{ kind: "decisions", event }}>
              CSV for the command line’s <code>--decisions</code>, without the settings.
            </Offer>
            {pairings && (
              <Offer title="Pairing file" request={{ kind: "pairings", event }} name={`filled-${pairings}`}>
                A copy of <bdi>{pairings}</bdi> with the results filled in.
              </Offer>
            )}
            <Offer title="EGF table" request={{ kind: "egf", event }}>
              For the European rating. Place and clock are in the <a href="#settings">settings</a>.
            </Offer>
            <Offer title="AGA report" request={{ kind: "aga", event }}>
              For the American rating.
            </Offer>
          </ul>
        </section>
        {desk.rows.length > 0 && (
          <section class="card">
            <h2>The records</h2>
            <ul class="actions">
              <Offer title="Scored records" request={{ kind: "scored", ruled }}>
                A zip of copies with the sure counts, and those that you accepted, written in.
              </Offer>
              <Offer title="Repaired records" request={{ kind: "repaired" }}>
                A zip of copies in clean UTF-8 SGF. No move is changed.
              </Offer>
              <Offer title="Games" request={{ kind: "info" }}>
                CSV with the players, date, komi and result of each.
              </Offer>
              <Offer title="Counts" request={{ kind: "score" }}>
                CSV with the program’s own counts, without your changes.
              </Offer>
              <Offer title="Faults" request={{ kind: "check" }}>
                CSV with every fault and its place.
              </Offer>
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
