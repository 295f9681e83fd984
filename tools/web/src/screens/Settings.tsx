// The event's settings, which are options of the command line, and the files on the desk.
import { desk } from "../page/desk.ts";
import { counted, sentence } from "../page/words.ts";
import type { EventFileKind } from "../types.ts";
import { Choice } from "./Choice.tsx";
import { RULES } from "./CountCard.tsx";
import { askToForget } from "./Events.tsx";
import { Problems } from "./GameList.tsx";

interface Setting {
  option: string;
  label: string;
  /** For a text, an example. Without this and `choices` it is a check box. */
  example?: string;
  choices?: Record<string, string>;
  /** The only system for which it is shown. */
  system?: string;
}

const GROUPS: Record<string, Setting[]> = {
  Ranking: [
    {
      option: "--system",
      label: "System",
      choices: {
        "": "The pairing file’s, or Swiss",
        swiss: "Swiss",
        mcmahon: "McMahon",
        "round-robin": "Round robin",
        league: "League",
        knockout: "Knockout",
      },
    },
    { option: "--order", label: "Score and tie-breaks", example: "score, sos, sodos, direct" },
    { option: "--bar", label: "Bar", example: "3d", system: "mcmahon" },
    { option: "--floor", label: "Floor", example: "20k", system: "mcmahon" },
    { option: "--points", label: "Points for a win and a loss", example: "1.5, 0.5", system: "league" },
    { option: "--max-games", label: "Max games against one opponent", example: "2", system: "league" },
    { option: "--require", label: "Require of each game", example: "size=19, time=30m", system: "league" },
    { option: "--missed", label: "Points for a missed round", example: "0.5" },
    { option: "--categories", label: "Categories, by their weakest ranks", example: "3k, 10k" },
    {
      option: "--rounds-from",
      label: "Rounds from",
      choices: { "": "The first that works", ro: "The records", folders: "The folders", dates: "The dates" },
    },
    { option: "--round-down", label: "Round down the points for missed rounds" },
    { option: "--plain-sos", label: "Leave the handicap out of SOS", system: "mcmahon" },
    { option: "--illegal-loses", label: "An illegal move loses the game" },
    { option: "--all-records", label: "Ask for a record of every board" },
    { option: "--groups", label: "One table for each group" },
    { option: "--teams", label: "Rank the teams" },
  ],
  "For all records, whatever they say": [
    { option: "--komi", label: "Komi", example: "6.5" },
    { option: "--rules", label: "Rules", choices: { "": "Each record’s own", ...RULES } },
    {
      option: "--encoding",
      label: "Encoding",
      choices: {
        "": "Work it out",
        "UTF-8": "UTF-8",
        GBK: "Simplified Chinese",
        Big5: "Traditional Chinese",
        CP932: "Japanese",
        CP949: "Korean",
        CP1252: "Western European",
        CP1250: "Central European",
        CP1251: "Cyrillic",
      },
    },
  ],
  "For the federations": [
    { option: "--place", label: "Place", example: "DE,Hamburg" },
    { option: "--clock", label: "Clock", example: "45m, 15s fischer" },
    { option: "--egf-class", label: "EGF class", choices: { "": "By the clock", A: "A", B: "B", C: "C", D: "D" } },
    { option: "--surname-first", label: "Names begin with the surname" },
  ],
};

function Field({ option, label, example, choices }: Setting) {
  const value = desk.work.settings[option] ?? "";
  const set = (text: string) => {
    desk.tell(null);
    desk.run(desk.configure({ ...desk.work.settings, [option]: option === "--komi" ? text.replace(",", ".") : text }));
  };
  if (choices) return <Choice label={label} value={value} choices={choices} choose={set} />;
  if (example)
    return (
      <label>
        {label}
        <input
          defaultValue={value}
          placeholder={`such as ${example}`}
          onChange={(event) => set(event.currentTarget.value.trim())}
        />
      </label>
    );
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={value !== ""}
        onChange={(event) => set(event.currentTarget.checked ? "yes" : "")}
      />
      <span>{label}</span>
    </label>
  );
}

function EventFileField({ kind, label }: { kind: EventFileKind; label: string }) {
  const names = desk.eventFiles.filter((eventFile) => eventFile.kind === kind).map(({ name }) => name);
  return (
    <label>
      {label}
      <select
        value={names.includes(desk.work[kind]) ? desk.work[kind] : ""}
        disabled={names.length === 0}
        onChange={(event) => desk.chooseEventFile(kind, event.currentTarget.value)}
      >
        <option value="">{names.length > 0 ? "None" : "None has been dropped"}</option>
        {names.map((name) => (
          <option value={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

async function askToClear(): Promise<void> {
  if (await askToForget("Clear the desk?", "Clear", desk.work)) await desk.clear();
}

async function remove(top: string, isMeant: (path: string) => boolean): Promise<void> {
  desk.tell({ text: `${top} is removed.`, undo: await desk.remove(isMeant) });
}

function Files() {
  const topOf = (path: string) => path.replace(/\/.*/s, "/");
  const tops = new Map<string, number>();
  for (const { path } of desk.files) tops.set(topOf(path), (tops.get(topOf(path)) ?? 0) + 1);
  return (
    <section class="card">
      <h2>Files</h2>
      <div class="fields">
        <EventFileField kind="pairings" label="Pairing file" />
        <EventFileField kind="players" label="Players’ CSV" />
      </div>
      <ul class="actions files">
        {[...tops].slice(0, 1000).map(([top, count]) => (
          <li key={top}>
            <span>
              <bdi class="path">{top}</bdi> {top.endsWith("/") && <small>{counted(count, "file")}</small>}
            </span>
            <button aria-label={`Remove ${top}`} onClick={() => desk.run(remove(top, (path) => topOf(path) === top))}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      {desk.passedOver > 0 && (
        <p class="faint">{counted(desk.passedOver, "file")} passed over, being neither record nor table.</p>
      )}
      <p class="faint">This browser keeps the files and the rulings until you clear the desk.</p>
      <button onClick={() => desk.run(askToClear())}>Clear the desk…</button>
    </section>
  );
}

export function SettingsScreen() {
  const system = desk.work.settings["--system"] || desk.event?.view.system;
  const isShown = (setting: Setting) =>
    !setting.system || setting.system === system || desk.work.settings[setting.option];
  return (
    <>
      <h1>Settings</h1>
      {desk.eventError && (
        <p class="alert sticky" role="alert">
          {sentence(desk.eventError)}
        </p>
      )}
      <Problems />
      <div class="cards">
        <Files />
        {Object.entries(GROUPS).map(([title, settings]) => (
          <section class="card">
            <h2>{title}</h2>
            <div class="fields">
              {settings.filter(isShown).map((setting) => (
                <Field key={setting.option} {...setting} />
              ))}
            </div>
          </section>
        ))}
      </div>
      <details class="faint">
        <summary>Licences</summary>
        <p class="comment">{document.getElementById("notices")?.textContent}</p>
      </details>
    </>
  );
}
