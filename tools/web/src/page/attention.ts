// How much each record needs a human, from what the library has said about it.
import type { GameRow, Ruling } from "../types.ts";
import { desk } from "./desk.ts";
import { plain, sentence, spellResult } from "./words.ts";

export const LEVELS = ["review", "look", "ruled", "fine"] as const;

export interface Attention {
  row: GameRow;
  level: (typeof LEVELS)[number];
  /** The library's words, or a ruling's. */
  reasons: string[];
}

/** In a mixed collection it is no fault that someone plays twice in a "round", nor in a lone game that names are missing. */
export function isOneEvent(): boolean {
  return desk.eventFiles.length > 0 || (desk.rows.length > 1 && new Set(desk.rows.map((row) => row.event)).size <= 2);
}

/** Why a ruling has no effect on the standings, if it has none. */
export function causeOfSettingAside(ruling: Ruling): string {
  return plain(desk.event?.view.setAside.find((each) => desk.event?.rulings[each.ruling] === ruling)?.cause ?? "");
}

export function attentionOf(row: GameRow, usesEvent: boolean): Attention {
  const game = desk.event?.byRecord.get(row.id);
  const ruling = desk.rulingOn(row, game);
  const cause = ruling && usesEvent && causeOfSettingAside(ruling);
  if (cause)
    return { row, level: "review", reasons: [`your ruling has no effect: ${cause}`, ...(game?.reviews ?? [])] };
  if (ruling && !(usesEvent && game?.reviews.length)) {
    const ruled = `Ruled: ${spellResult(game?.counts ? game.result : ruling.result)}`;
    const isBlind = !ruling.key && !ruling.file && ruling.result !== "ok" && ruling.result !== row.recorded;
    const edits = desk.work.edits[row.key];
    if (edits && ruling.edits && JSON.stringify(edits) !== JSON.stringify(ruling.edits))
      return { row, level: "look", reasons: [ruled, "the count has been changed since"] };
    return isBlind
      ? { row, level: "look", reasons: [ruled, "the ruling is about the board, and may be older than this record"] }
      : { row, level: "ruled", reasons: [ruled] };
  }
  const reviews =
    usesEvent && game ? game.reviews : (row.count?.reviews ?? (row.verdict === "error" ? [row.fault] : []));
  if (reviews.length > 0) return { row, level: "review", reasons: reviews };
  const doubts = [
    desk.work.edits[row.key] ? "changed here, and not yet accepted" : "",
    row.count?.isDisputed ? `the count differs: ${row.count.summary}` : "",
    row.fault,
    game?.counts && game.unknownNames.length > 0 ? game.ground : "",
    game && !game.counts ? `does not count: ${game.ground || game.reviews.join("; ")}` : "",
  ].filter(Boolean);
  return { row, level: doubts.length > 0 ? "look" : "fine", reasons: doubts };
}

export function describeReasons({ reasons }: Attention): string {
  return sentence(reasons.join("; "));
}
