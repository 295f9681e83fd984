// The director's word on a game.
import { useState } from "preact/hooks";
import { causeOfSettingAside } from "../page/attention.ts";
import { desk } from "../page/desk.ts";
import { spellResult } from "../page/words.ts";
import type { EventGame, GameRow, Ruling } from "../types.ts";
import { ask, fieldOf } from "./Dialog.tsx";

function PlayerField({
  name,
  label,
  value = "",
  isRequired = true,
}: {
  name: string;
  label: string;
  value?: string;
  isRequired?: boolean;
}) {
  return (
    <label>
      {label}
      <input name={name} defaultValue={value} list="players" required={isRequired} autocomplete="off" />
    </label>
  );
}

function Names() {
  const names = desk.event?.view.tables.flatMap((table) =>
    table.who === "Name" ? table.lines.map(({ name }) => name) : [],
  );
  return (
    <datalist id="players">
      {names?.map((name) => (
        <option value={name} />
      ))}
    </datalist>
  );
}

function RoundField() {
  if (desk.event?.view.system === "league") return null;
  const next = 1 + (desk.event?.view.games ?? []).reduce((last, { round }) => Math.max(last, round), 0);
  return (
    <label>
      Round
      <input name="round" type="number" min={1} max={next} required />
    </label>
  );
}

function rulingFrom(fields: FormData): Ruling {
  const ruling: Ruling = { result: fieldOf(fields, "result") };
  if (ruling.result.endsWith("+"))
    ruling.result += fieldOf(fields, "how") || fieldOf(fields, "margin").replace(",", ".");
  for (const name of ["round", "black", "white", "handicap", "played", "note"] as const)
    if (fieldOf(fields, name)) ruling[name] = fieldOf(fields, name);
  return ruling;
}

function ResultFields({ choices, handicap }: { choices: Record<string, string>; handicap?: string }) {
  const [isByPoints, setByPoints] = useState(true);
  return (
    <>
      <fieldset>
        <legend>Result</legend>
        {Object.entries(choices).map(([value, label]) => (
          <label class="choice">
            <input type="radio" name="result" value={value} required />
            <span>{label}</span>
          </label>
        ))}
      </fieldset>
      <div class="fields">
        <label>
          A win is
          <select name="how" onChange={(event) => setByPoints(!event.currentTarget.value)}>
            <option value="">by points</option>
            <option value="R">by resignation</option>
            <option value="T">on time</option>
            <option value="F">by forfeit</option>
          </select>
        </label>
        <label>
          Margin, if known
          <input
            name="margin"
            inputMode="decimal"
            pattern="[1-9]\d{0,3}([.,]\d\d?)?|0[.,](25|5|75)"
            placeholder="such as 2.5"
            disabled={!isByPoints}
          />
        </label>
        <label>
          Handicap, if another
          <input name="handicap" type="number" min={0} max={99} defaultValue={handicap} />
        </label>
        <label class="wide">
          Note
          <input name="note" placeholder="Why, for the record" />
        </label>
      </div>
    </>
  );
}

const OTHER_RESULTS = {
  draw: "A draw",
  "both win": "Both win",
  "both lose": "Both lose",
  void: "Void: played, and counts for nobody",
};

export async function askForRuling(row: GameRow | undefined, game: EventGame | undefined): Promise<void> {
  const old = desk.rulingOn(row, game);
  const { black = "", white = "" } = game ?? row ?? {};
  const needsFacts =
    row &&
    game &&
    (!black || !white || black === white || (game.round === 0 && desk.event?.view.system !== "league") || old?.black);
  const stands = old ? row?.recorded : (game?.result ?? row?.recorded);
  const [answer, fields] = await ask(
    "Rule on this game",
    <>
      <ResultFields
        handicap={old?.handicap}
        choices={{
          ...(stands && { ok: old ? "It stands as it was handed in" : `It stands: ${spellResult(stands)}` }),
          "B+": `Black wins${black && `: ${black}`}`,
          "W+": `White wins${white && `: ${white}`}`,
          ...OTHER_RESULTS,
          drop: "Leave the game out of the event",
        }}
      />
      {needsFacts && (
        <div class="fields">
          <PlayerField name="black" label="Black" value={black} isRequired={false} />
          <PlayerField name="white" label="White" value={white} isRequired={false} />
          <label>
            Round
            <input name="round" type="number" min={1} defaultValue={game.round > 0 ? String(game.round) : ""} />
          </label>
          <Names />
        </div>
      )}
    </>,
    { rule: "Rule" },
  );
  if (!answer) return;
  const subject = row ? { key: row.key } : { round: game?.round ? String(game.round) : "", black, white };
  desk.replaceRuling(old, { played: old?.played, new: old?.new, ...subject, ...rulingFrom(fields) });
}

export async function askForBye(): Promise<void> {
  const [answer, fields] = await ask(
    "Add a bye",
    <div class="fields">
      <PlayerField name="black" label="Player" />
      <RoundField />
      <label>
        It is worth
        <select name="result">
          <option value="bye">a whole point</option>
          <option value="half">half a point</option>
          <option value="absent">a missed round</option>
        </select>
      </label>
      <Names />
    </div>,
    { add: "Add it" },
  );
  if (answer) desk.replaceRuling(undefined, rulingFrom(fields));
}

export async function askForGame(): Promise<void> {
  const [answer, fields] = await ask(
    "Add a game without a record",
    <>
      <div class="fields">
        <PlayerField name="black" label="Black" />
        <PlayerField name="white" label="White" />
        <RoundField />
        <Names />
      </div>
      <ResultFields choices={{ "B+": "Black wins", "W+": "White wins", ...OTHER_RESULTS }} />
      <label class="choice">
        <input type="checkbox" name="played" value="yes" />
        <span>It was really played, and is to be rated</span>
      </label>
    </>,
    { add: "Add it" },
  );
  if (answer) desk.replaceRuling(undefined, { ...rulingFrom(fields), new: "yes" });
}

function ruleOnName(name: string, player: string): void {
  desk.replaceRuling(undefined, { result: "same", black: name, white: player });
}

async function askWhoItIs(name: string): Promise<void> {
  const [answer, fields] = await ask(
    `Who is ${name}?`,
    <div class="fields">
      <PlayerField name="player" label="The player, in all records with this name" />
      <Names />
    </div>,
    { rule: "Rule" },
  );
  if (answer) ruleOnName(name, fieldOf(fields, "player"));
}

/** For the first name of a game that fits nobody. */
export function NameButtons({ game }: { game: EventGame | undefined }) {
  const [unknown] = game?.unknownNames ?? [];
  if (!unknown) return null;
  const { name, player } = unknown;
  return (
    <span class="buttons">
      {player && (
        <button onClick={() => ruleOnName(name, player)}>
          <bdi>{name}</bdi> is <bdi>{player}</bdi>
        </button>
      )}
      <button onClick={() => desk.run(askWhoItIs(name))}>{player ? "Someone else…" : "Say who it is…"}</button>
    </span>
  );
}

export function RulingShown({ ruling, game }: { ruling: Ruling; game: EventGame | undefined }) {
  const cause = causeOfSettingAside(ruling);
  const result =
    game?.counts && !game.isBye && !cause && desk.event?.rulings.includes(ruling) ? game.result : ruling.result;
  return (
    <div class="ruled with-button" role="status">
      <p>
        <b>
          {ruling.edits ? "Count accepted" : "Ruled"}: {spellResult(result)}.
        </b>
        {ruling.note && <bdi class="note">{ruling.note}</bdi>}
        {cause && <span class="note unsure">It has no effect on the standings: {cause}.</span>}
      </p>
      <button onClick={() => desk.takeBack(ruling)}>Take back</button>
    </div>
  );
}
