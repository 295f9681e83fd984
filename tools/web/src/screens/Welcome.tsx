import type { ComponentChildren } from "preact";
import { explorer } from "../explorer/explorer.ts";
import { offerText } from "../page/files.ts";
import { AddButtons, addFiles } from "./Adding.tsx";

export function Welcome({ children }: { children: ComponentChildren }) {
  const load = (name: keyof typeof SAMPLES) =>
    addFiles(
      SAMPLES[name].map(([path, text]) => offerText(path, text)),
      true,
    );
  return (
    <div class="welcome">
      <h1>The referee’s desk</h1>
      <p class="lead">Checks every move of your Go games, counts them from the board, and works out the standings.</p>
      <div class="drop">
        <h2>Drop game records here</h2>
        <p>
          SGF, GIB, NGF, UGF or OGS’s JSON: files, a folder or a zip. Add the pairing file or the players’ CSV if you
          have one. A saved event opens the same way.
        </p>
        <AddButtons />
      </div>
      <p class="samples">
        Nothing at hand? Load{" "}
        <button class="link" onClick={() => load("tournament")}>
          the sample tournament
        </button>{" "}
        or{" "}
        <button class="link" onClick={() => load("games")}>
          some sample games
        </button>
        .
      </p>
      <p>
        To study an archive, open <a href={explorer.address}>the explorer</a> and search it by clicking stones.
      </p>
      {children}
      <ol class="steps">
        <li>
          <h3>See what needs you</h3>Illegal moves, close counts and results that the board contradicts come first.
        </li>
        <li>
          <h3>Settle it at the board</h3>Click a group to turn it dead or alive, accept the count, and print a sheet to
          sign.
        </li>
        <li>
          <h3>Take the results away</h3>A results page, tables, scored records, and the files for the EGF and the AGA.
        </li>
      </ol>
      <p class="faint">Nothing leaves this computer. The page needs no network, and never changes your files.</p>
    </div>
  );
}
