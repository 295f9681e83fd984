// What a tab takes, and how it says so.

export const MEGABYTE = 2 ** 20;
export const LARGEST_FILE = 64 * MEGABYTE;
export const MOST_BYTES = 256 * MEGABYTE;
/** An event file holds more than the files. */
export const LARGEST_EVENT = 2 * MOST_BYTES;

export const TOO_LARGE = `it is larger than the ${LARGEST_FILE / MEGABYTE} MB that a tab takes; the command line takes any size`;
export const DESK_IS_FULL = `a tab takes ${MOST_BYTES / MEGABYTE} MB in all; the command line takes any amount`;

export const MOST_EXPLORED_GAMES = 200_000;
export const EXPLORER_IS_FULL = `the page takes up to ${MOST_EXPLORED_GAMES.toLocaleString("en")} games and ${MOST_BYTES / MEGABYTE} MB; the command line takes any number`;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
