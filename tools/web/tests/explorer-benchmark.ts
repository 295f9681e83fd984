// explorer-benchmark.ts FOLDER: publishes 6,000 games of a folder and opens them, then searches the index of all.
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PAGE, Visit, launch } from "./harness.ts";

const median = (times: number[]) => times.sort((one, other) => one - other)[times.length >> 1].toFixed(0);
const folder = resolve(process.argv[2]);
const browser = await launch();
const visit = await Visit.open(browser);
const { page } = visit;

visit.run(
  `find '${folder}' -name '*.sgf' | sort | shuf -n 6000 --random-source=<(yes) | xargs -d '\\n' cat > some.sgf`,
);
visit.run(`sgfkit publish some.sgf --out some.html; sgfkit index '${folder}' --out all.sgfx`);
const starts = [];
for (let run = 0; run < 5; run++) {
  await page.goto("about:blank");
  await visit.openPage("some.html");
  await page.waitForSelector(".matches a");
  starts.push(await page.evaluate(() => performance.now()));
}
const size = statSync(join(visit.folder, "some.html")).size / 1e6;
console.log(
  `${(await page.locator(".colophon").innerText()).split(", ")[0]} published in ${size.toFixed(1)} MB, searchable after ${median(starts)} ms`,
);

await page.goto(`${PAGE}#explore`);
await page.waitForSelector(".drop");
const dropped = performance.now();
await visit.drop("all.sgfx");
console.log(`${await visit.found()} from the index, after ${(performance.now() - dropped).toFixed(0)} ms`);

// From the new address until the list of games is drawn.
const moves = ["Bpd", "Wqc", "Bqd", "Wpc", "Bnc"];
for (let count = 1; count <= moves.length; count++) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.evaluate(() => (location.hash = "explore/stones=Baa"));
    await visit.found();
    const search = (hash: string) =>
      new Promise<number>((done) => {
        const start = performance.now();
        const screen = document.querySelector(".search");
        const watcher = new MutationObserver(() => {
          if (screen.ariaBusy === "true") return;
          watcher.disconnect();
          requestAnimationFrame(() => done(performance.now() - start));
        });
        watcher.observe(screen, { attributes: true });
        location.hash = hash;
      });
    times.push(await page.evaluate(search, `explore/stones=${moves.slice(0, count).join("-")}&region=ka-si&swap=1`));
  }
  console.log(`a corner with ${count} of ${moves.length} stones: ${await visit.found()}, in ${median(times)} ms`);
}
await visit.close();
await browser.close();
