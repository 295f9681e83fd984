// The ways in: dropping, choosing and pasting.
import type { ComponentChildren } from "preact";
import { explorer } from "../explorer/explorer.ts";
import { desk } from "../page/desk.ts";
import { takeFiles } from "../page/events.ts";
import { type Offered, offerText } from "../page/files.ts";
import { ask, fieldOf } from "./Dialog.tsx";
import { ChooseButtons, DropTarget } from "./Dropping.tsx";

export function addFiles(offered: Offered[], areSamples = false): void {
  if (offered.length === 1 && /\.sgfx$/i.test(offered[0]?.path ?? "")) {
    location.hash = "explore";
    return explorer.take(offered);
  }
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

export function AddButtons({ isCompact = false }) {
  return (
    <div class={isCompact ? "buttons adding" : "buttons"}>
      <ChooseButtons isCompact={isCompact} onFiles={addFiles} />
      <button onClick={() => desk.run(askForText())}>{isCompact ? "Paste" : "Paste a record"}</button>
      <a class="button" href="#position">
        {isCompact ? "Position" : "Set up a position"}
      </a>
    </div>
  );
}

const tell = (text: string) => desk.tell({ text });

export function DeskDropTarget({ children }: { children: ComponentChildren }) {
  return (
    <DropTarget onFiles={addFiles} onText={addText} tell={tell}>
      {children}
    </DropTarget>
  );
}
