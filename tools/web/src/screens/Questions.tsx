// What the desk asks when files arrive.
import { type Candidate, type Questions, isSameEvent } from "../page/arrivals.ts";
import { counted, describeSubject, spellResult, spellTime } from "../page/words.ts";
import { ask, fieldOf } from "./Dialog.tsx";

const MOST_NAMED = 8;

function describeCandidate({ rounds, results = 0, names, modified }: Candidate): string {
  const games = rounds === undefined ? [] : [counted(rounds, "round"), counted(results, "result")];
  return [...games, counted(names.length, "player"), ...(modified ? [`saved ${spellTime(modified)}`] : [])].join(" · ");
}

export const QUESTIONS: Questions = {
  async clashes(paths) {
    const [answer] = await ask(
      `${counted(paths.length, "file")} with a name that is here already`,
      <>
        <p class="path">{paths.slice(0, MOST_NAMED).join(", ") + (paths.length > MOST_NAMED ? ", …" : "")}</p>
        <p>The content is different. Keep both if these are other games, and replace if they are corrected versions.</p>
      </>,
      { both: "Keep both", replace: "Replace" },
    );
    return answer === "both" || answer === "replace" ? answer : "skip";
  },

  async eventFile(candidates, inUse) {
    const [answer, fields] = await ask(
      candidates[0]?.kind === "pairings" ? "Which is the pairing file?" : "Which is the list of players?",
      <fieldset>
        <legend>Only one is used. You can change it under Settings.</legend>
        {candidates.map((candidate, index) => (
          <label class="choice">
            <input type="radio" name="eventFile" value={index} defaultChecked={index === 0} />
            <span>
              <bdi>{candidate.name}</bdi> {candidate === inUse && <small>in use</small>}
              {candidate.title && <bdi class="note">{candidate.title}</bdi>}
              <span class="note faint">{describeCandidate(candidate)}</span>
              {!isSameEvent(candidate, inUse) && <span class="note unsure">Most of its players are others.</span>}
            </span>
          </label>
        ))}
      </fieldset>,
      { use: "Use it" },
    );
    return (answer && candidates[Number(fieldOf(fields, "eventFile"))]?.name) || "";
  },

  async takesRulings(name, rulings, replaced) {
    const [answer] = await ask(
      `Take over ${counted(rulings.length, "ruling")}?`,
      <>
        <p>
          <bdi class="path">{name}</bdi> has these, which are not on the desk. You may have changed them or taken them
          back since it was saved.
        </p>
        <ul>
          {rulings.slice(0, MOST_NAMED).map((ruling) => (
            <li>
              <bdi>{describeSubject(ruling)}</bdi>: {spellResult(ruling.result)}
            </li>
          ))}
          {rulings.length > MOST_NAMED && <li>And {rulings.length - MOST_NAMED} more.</li>}
        </ul>
        {replaced > 0 && <p class="alert">That would replace {replaced} of your own.</p>}
      </>,
      { take: "Take them over" },
    );
    return answer === "take";
  },

  async putsSamplesAway() {
    const [answer] = await ask(
      "Put the samples away?",
      <p>If they stay, they are mixed with your own files in the standings.</p>,
      { away: "Put them away", keep: "Keep them" },
    );
    return answer ? answer === "away" : null;
  },
};
