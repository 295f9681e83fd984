import { offerText } from "../../page/files.ts";
import { ChooseButtons } from "../../screens/Dropping.tsx";
import type { Dropped } from "../../worker/intake.ts";
import { explorer } from "../explorer.ts";

export function Invitation({ deskFiles, hasSearch }: { deskFiles: Dropped[]; hasSearch: boolean }) {
  const takeSamples = () =>
    explorer.take(
      [...SAMPLES.tournament, ...SAMPLES.games].flatMap(([path, text]) =>
        /^faulty|(?<!sgf)$/.test(path) ? [] : offerText(path, text),
      ),
    );
  const takeDesk = () =>
    explorer.take(deskFiles.map(({ path, bytes }) => ({ path: `desk/${path}`, file: new File([bytes], path) })));
  return (
    <div class="welcome">
      <h1>The explorer</h1>
      <p class="lead">Put stones on a board, and see who played that position, how they went on, and who won.</p>
      <div class="drop">
        <h2>{hasSearch ? "Drop the archive, and this link’s search will run" : "Drop an archive or an index here"}</h2>
        <p>
          Records, a folder, a zip or a tar.gz. An index from “sgfkit index” opens far sooner, but holds no comments or
          variations.
        </p>
        <div class="buttons">
          <ChooseButtons isCompact={false} onFiles={explorer.take} />
        </div>
      </div>
      <p class="samples">
        Or explore{" "}
        <button class="link" onClick={deskFiles.length > 0 ? takeDesk : takeSamples}>
          {deskFiles.length > 0 ? "the games on the desk" : "some sample games"}
        </button>
        .
      </p>
      <p class="faint">Nothing leaves this computer. The page needs no network, and never changes your files.</p>
    </div>
  );
}
