// benchmark.ts FOLDER: how long the page takes to start, and to check and count the records of a folder. With
// --compare it then tests that the page's tables and copies are the command line's.
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PAGE, Visit, launch } from "./harness.ts";

const browser = await launch();
const visit = await Visit.open(browser);
const { page } = visit;

const ready = await page.evaluate(() => performance.now());
console.log(`${(statSync(fileURLToPath(PAGE)).size / 1e6).toFixed(1)} MB, ready after ${ready.toFixed(0)} ms`);

visit.copy(process.argv[2], "games");
await page.evaluate(() => {
  let last = performance.now();
  setInterval(() => {
    window.longestPause = Math.max(window.longestPause ?? 0, performance.now() - last);
    last = performance.now();
  }, 5);
});
page.setDefaultTimeout(0);
const start = performance.now();
const seconds = () => `${((performance.now() - start) / 1000).toFixed(1)} s`;
await visit.drop("games");
await page.waitForFunction(() => /^Counting/.test(document.querySelector(".working")?.textContent), null, {
  polling: 20,
});
console.log(`${await page.locator("h1").textContent()} checked after ${seconds()}`);
await page.waitForFunction(() => !document.querySelector(".working"), null, { polling: 100 });
console.log(
  `counted after ${seconds()}; the page paused for ${await page.evaluate("longestPause.toFixed(0)")} ms at most`,
);

if (process.argv.includes("--compare")) {
  await visit.compareRecords("games");
  console.log("the tables and the copies are the command line's");
}
await visit.close();
await browser.close();
