// The names in an event file, as the library has them.

export const EVENT_SUFFIX = ".sgfevent";
export const EVENT_MANIFEST = "sgfkit-event.json";
export const EVENT_FOLDER = "files/";

/** The manifest is the zip's first member, whose name begins here. */
const FIRST_NAME = 30;

export async function isEventFile(file: Blob): Promise<boolean> {
  return (await file.slice(FIRST_NAME, FIRST_NAME + EVENT_MANIFEST.length).text()) === EVENT_MANIFEST;
}
