// Dropping, choosing and pasting files, at the desk and in the explorer.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../limits.ts";
import { type Offered, offerDrop, offerFiles } from "../page/files.ts";
import { isTyping } from "../page/focus.ts";

type TakeFiles = (offered: Offered[]) => void;

const FOLDER = { webkitdirectory: true };

function chosenInto(onFiles: TakeFiles) {
  return ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    onFiles(offerFiles(currentTarget.files ?? []));
    currentTarget.value = "";
  };
}

export function ChooseButtons({ isCompact, onFiles }: { isCompact: boolean; onFiles: TakeFiles }) {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  return (
    <>
      <input ref={files} id="files" type="file" multiple hidden onChange={chosenInto(onFiles)} />
      <input ref={folder} id="folder" type="file" hidden onChange={chosenInto(onFiles)} {...FOLDER} />
      <button class={isCompact ? "" : "primary"} onClick={() => files.current?.click()}>
        {isCompact ? "Add files" : "Choose files"}
      </button>
      <button onClick={() => folder.current?.click()}>{isCompact ? "Folder" : "Choose a folder"}</button>
    </>
  );
}

const HIDDEN_NAMES =
  'This browser hides names with any of : ? " * | < > in dropped folders. If you have such files, use the button “Folder”.';

interface Props {
  children: ComponentChildren;
  onFiles: TakeFiles;
  onText: (sgf: string) => void;
  tell: (text: string) => void;
}

/**
 * The whole window takes drops and pastes. Chromium shows a script only some of the names in a dropped folder, and a
 * folder input all of them, so one lies over the window for the drop of a single thing.
 */
export function DropTarget({ children, onFiles, onText, tell }: Props) {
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
      offerDrop(event.dataTransfer)
        .then((offered) => onFiles(offered))
        .then(
          () => warns && tell(HIDDEN_NAMES),
          (error: unknown) => tell(messageOf(error)),
        );
    };
    const paste = (event: ClipboardEvent) => {
      if (isTyping(event) || !event.clipboardData) return;
      const text = event.clipboardData.getData("text");
      if (event.clipboardData.files.length > 0) onFiles(offerFiles(event.clipboardData.files));
      else if (/\(\s*;/.test(text)) onText(text);
      else tell("What you pasted is not SGF. For other kinds of record, use the desk’s button “Paste”.");
    };
    addEventListener("dragover", hover, listening);
    addEventListener("dragleave", (event) => event.relatedTarget ?? setDragged(0), listening);
    addEventListener("drop", drop, listening);
    addEventListener("paste", paste, listening);
    return () => listening.abort();
  }, [onFiles, onText, tell]);
  return (
    <>
      {children}
      <div class={dragged > 0 ? "dropping shown" : "dropping"} aria-hidden="true">
        Drop to add
        <input
          type="file"
          class={hasHandles && dragged === 1 ? "takes" : ""}
          tabIndex={-1}
          onChange={chosenInto(onFiles)}
          {...FOLDER}
        />
      </div>
    </>
  );
}
