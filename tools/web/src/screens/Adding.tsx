// The ways in: dropping, choosing and pasting.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { desk } from "../page/desk.ts";
import { takeFiles } from "../page/events.ts";
import { type Offered, offerDrop, offerFiles, offerText } from "../page/files.ts";
import { ask, fieldOf } from "./Dialog.tsx";

export function addFiles(offered: Offered[], areSamples = false): void {
  if (desk.isEmpty) history.replaceState(null, "", "#games");
  takeFiles(offered, areSamples);
}

function addText(text: string): void {
  if (!text.trim()) return;
  let number = 1;
  while (desk.files.some(({ path }) => path === `pasted-${number}.sgf`)) number++;
  addFiles([offerText(`pasted-${number}.sgf`, text)]);
  location.hash = "games";
}

async function askForText(): Promise<void> {
  const field = (
    <textarea name="text" rows={9} required aria-label="The record" placeholder="(;GM[1]SZ[19]KM[6.5];B[pd];W[dp]…)" />
  );
  const [answer, fields] = await ask("Paste a record", field, { add: "Add it" });
  if (answer) addText(fieldOf(fields, "text"));
}

const FOLDER = { webkitdirectory: true };

function takeChosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
  addFiles(offerFiles(currentTarget.files ?? []));
  currentTarget.value = "";
}

export function AddButtons({ isCompact = false }) {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  return (
    <div class={isCompact ? "buttons adding" : "buttons"}>
      <input ref={files} id="files" type="file" multiple hidden onChange={takeChosen} />
      <input ref={folder} id="folder" type="file" hidden onChange={takeChosen} {...FOLDER} />
      <button class={isCompact ? "" : "primary"} onClick={() => files.current?.click()}>
        {isCompact ? "Add files" : "Choose files"}
      </button>
      <button onClick={() => folder.current?.click()}>{isCompact ? "Folder" : "Choose a folder"}</button>
      <button onClick={() => desk.run(askForText())}>{isCompact ? "Paste" : "Paste a record"}</button>
      <a class="button" href="#position">
        {isCompact ? "Position" : "Set up a position"}
      </a>
    </div>
  );
}

export function isTyping(event: Event): boolean {
  return (
    event.target instanceof Element &&
    event.target.closest("input:not([type=range]), textarea, select, dialog") !== null
  );
}

const HIDDEN_NAMES =
  'This browser hides names with any of : ? " * | < > in dropped folders. If you have such files, use the button “Folder”.';

/**
 * The whole window takes drops and pastes. Chromium shows a script only some of the names in a dropped folder, and a
 * folder input all of them, so one lies over the window for the drop of a single thing.
 */
export function DropTarget({ children }: { children: ComponentChildren }) {
  const [dragged, setDragged] = useState(0);
  const hasHandles = "getAsFileSystemHandle" in DataTransferItem.prototype;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const filesIn = (event: DragEvent) => [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const isOnInput = (event: DragEvent) => event.target instanceof Element && event.target.matches(".dropping input");
    const hover = (event: DragEvent) => {
      if (filesIn(event).length > 0 && !isOnInput(event)) event.preventDefault();
      setDragged(filesIn(event).length);
    };
    const drop = (event: DragEvent) => {
      const hasFolder = filesIn(event).some((item) => item.webkitGetAsEntry()?.isDirectory);
      setDragged(0);
      if (!event.dataTransfer || filesIn(event).length === 0 || (hasFolder && isOnInput(event))) return;
      event.preventDefault();
      const warns = hasFolder && hasHandles && !navigator.userAgent.includes("Windows");
      desk.run(
        offerDrop(event.dataTransfer)
          .then(addFiles)
          .then(() => warns && desk.tell({ text: HIDDEN_NAMES })),
      );
    };
    const paste = (event: ClipboardEvent) => {
      if (isTyping(event) || !event.clipboardData) return;
      const text = event.clipboardData.getData("text");
      if (event.clipboardData.files.length > 0) addFiles(offerFiles(event.clipboardData.files));
      else if (/\(\s*;/.test(text)) addText(text);
      else desk.tell({ text: "What you pasted is not SGF. For other kinds of record, use the button “Paste”." });
    };
    addEventListener("dragover", hover, listening);
    addEventListener("dragleave", (event) => event.relatedTarget ?? setDragged(0), listening);
    addEventListener("drop", drop, listening);
    addEventListener("paste", paste, listening);
    return () => listening.abort();
  }, []);
  return (
    <>
      {children}
      <div class={dragged > 0 ? "dropping shown" : "dropping"} aria-hidden="true">
        Drop to add
        <input
          type="file"
          class={hasHandles && dragged === 1 ? "takes" : ""}
          tabIndex={-1}
          onChange={takeChosen}
          {...FOLDER}
        />
      </div>
    </>
  );
}
