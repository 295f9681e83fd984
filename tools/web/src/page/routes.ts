// Where on the page one is. It stands in the address, so that Back and a reload work.
import type { EventGame, GameRow } from "../types.ts";
import { desk } from "./desk.ts";

export function currentRoute(): [screen: string, subject: string] {
  const [screen = "", subject = ""] = location.hash.slice(1).split("/");
  return [screen || "games", subject];
}

// So that no browser rewrites the address.
function encode(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

export function recordLink(row: GameRow): string {
  return `#game/${encode(row.key)}`;
}

/** For a record that is still being read, and so has no key yet. */
export function nameLink(name: string): string {
  return `#game/${encode(name)}`;
}

export function boardLink(game: EventGame): string {
  // In a league, two players may have several games without a record.
  const ruling = game.round === 0 ? [game.ruling] : [];
  return `#board/${encode(JSON.stringify([game.round, game.black, game.white, ...ruling]))}`;
}

export function playerLink(name: string): string {
  return `#player/${encode(name)}`;
}

export function gameLink(game: EventGame): string {
  const row = desk.rows[game.record ?? -1];
  return row ? recordLink(row) : boardLink(game);
}
