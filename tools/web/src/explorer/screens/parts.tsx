// Small things that several of the explorer's screens show.
import type { Area } from "../../screens/Board.tsx";
import { linkTo } from "../address.ts";
import type { GameFacts, MatchRow, Outcomes, Search } from "../types.ts";
import type { Answer } from "../useAnswer.ts";

export const COLOR_NAMES = { B: "Black", W: "White" };

export function spellNumber(number: number): string {
  return number.toLocaleString("en");
}

export function percent(share: number | null, digits = 1): string {
  return share === null ? "–" : `${(100 * share).toFixed(digits)}%`;
}

export function spellRecord({ wins, losses }: Outcomes): string {
  return `${spellNumber(wins)}–${spellNumber(losses)}`;
}

/** A share of wins, with its interval drawn against a half. */
export function Rate({ outcomes: { rate, low, high } }: { outcomes: Outcomes }) {
  return (
    <span class="rate" title={rate === null ? undefined : `95% interval: ${percent(low)} to ${percent(high)}`}>
      {percent(rate)}
      <span class="interval" aria-hidden="true">
        {low !== null && high !== null && <i style={{ left: percent(low), width: percent(high - low) }} />}
      </span>
    </span>
  );
}

export function Failure({ answer: { error, goOn } }: { answer: Answer<unknown> }) {
  if (!error) return null;
  return (
    <p class="alert" role="alert">
      {error} {goOn && <button onClick={goOn}>Start again</button>}
    </p>
  );
}

export function PlayerLink({ name, rank, search }: { name: string; rank?: string; search: Search }) {
  return (
    <>
      {name ? (
        <a href={linkTo(search, { of: name })}>
          <bdi>{name}</bdi>
        </a>
      ) : (
        "?"
      )}
      {rank && <small> {rank}</small>}
    </>
  );
}

/** Shades all of a board but one area. */
export function Shade({ area: { left, top, right, bottom } }: { area: Area }) {
  const outline = `M${left - 0.5} ${top - 0.5}H${right + 0.5}V${bottom + 0.5}H${left - 0.5}Z`;
  return (
    <g class="shade">
      <path d={`M-9 -9H61V61H-9Z${outline}`} fill-rule="evenodd" />
      <path class="outline" d={outline} />
    </g>
  );
}

export function GameRows({ rows, search }: { rows: (GameFacts & Partial<MatchRow>)[]; search: Search }) {
  return (
    <ol class="matches">
      {rows.map((row) => (
        <li key={row.id}>
          <a href={linkTo(search, { game: row.id })}>
            <span class="pair">
              {(["black", "white"] as const).map((color) => (
                <span class={row.result.startsWith(color === "black" ? "B+" : "W+") ? "won" : ""}>
                  <i class={`disc ${color}`} role="img" aria-label={color} />
                  <bdi>{row[color] || "?"}</bdi> <small>{row[`${color}Rank`]}</small>
                </span>
              ))}
            </span>
            <span class="result">{row.result === "0" ? "Draw" : row.result}</span>
            <small>
              <bdi>
                {[row.date, row.event, Number(row.handicap) > 1 && `${row.handicap} stones`]
                  .filter(Boolean)
                  .join(" · ")}
              </bdi>
            </small>
            <small class="result">
              {row.move
                ? `move ${row.move}${row.isSwapped ? ", swapped" : ""}${row.next ? `, then ${row.next}` : ""}`
                : ""}
            </small>
          </a>
        </li>
      ))}
    </ol>
  );
}
