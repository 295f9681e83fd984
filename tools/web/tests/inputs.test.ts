// What is dropped: the same reading as the command line's, and bad files that cost only themselves.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Visit, launch } from "./harness.ts";

const browser = await launch();
after(() => browser.close());

test("reads, counts and repairs the odd cases and the samples as the native build does", async () => {
  const visit = await Visit.open(browser);
  visit.copy("tests/cases", "all/cases");
  visit.copy("tests/libgo/endings.sgf", "all/endings.sgf");
  visit.copy("samples/games", "all/games");
  await visit.drop("all");
  await visit.settle();
  await visit.compareRecords("all");
  await visit.close();
});

test("decodes every pair of bytes in the legacy encodings as the native build does", async () => {
  const pairs = [];
  for (let lead = 0x80; lead <= 0xff; lead++) {
    for (let trail = 0x40; trail <= 0xff; trail++) if (trail !== 0x5c && trail !== 0x5d) pairs.push(lead, trail, 0x20);
  }
  const long = [0x81, 0x30, 0x89, 0x38, 0x20, 0x95, 0x32, 0x82, 0x36, 0x20];
  const visit = await Visit.open(browser);
  visit.write(
    "a.sgf",
    Buffer.concat([Buffer.from("(;C["), Buffer.from(long), Buffer.from(pairs), Buffer.from("];B[aa])")]),
  );
  await visit.drop("a.sgf");
  await visit.settle(1);
  for (const encoding of ["GBK", "Big5", "CP932", "CP949", "CP1252", "CP1251"]) {
    await visit.go("Settings");
    await visit.page.getByLabel("Encoding").selectOption(encoding);
    await visit.go("Take away");
    await visit.save("Save: Repaired records", "copies.zip");
    const native = visit.run(`sgfkit fix --encoding ${encoding} --out ${encoding} a.sgf; cat ${encoding}/*`);
    assert.ok(native.length > 20_000 && visit.run("unzip -p copies.zip") === native, encoding);
  }
  await visit.close();
});

test("opens zips within zips, with names in a legacy encoding", async () => {
  const visit = await Visit.open(browser);
  visit.copy("samples/games/19x19.sgf", "a.sgf");
  visit.run(
    `cp a.sgf "$(echo 第一轮围棋比赛.sgf | iconv -t GBK)" && LC_ALL=C zip -q inner.zip *.sgf && zip -q outer.zip inner.zip`,
  );
  await visit.drop("outer.zip");
  await visit.settle(2);
  await visit.sees("outer.zip/inner.zip/第一轮围棋比赛.sgf");
  await visit.close();
});

test("takes every name in a dropped folder, and warns where the browser cannot", async () => {
  const visit = await Visit.open(browser);
  for (const name of ["one/round: 1/a?.sgf", "one/b.sgf", "two/c.sgf", "three/d.sgf"]) visit.write(name, "(;B[aa])");
  await visit.drop("one");
  await visit.settle(2);
  await visit.drop("two", "three");
  await visit.settle(4);
  await visit.sees("This browser hides names");
  await visit.close();
});

test("names each file that it cannot use, and goes on", async () => {
  const visit = await Visit.open(browser);
  visit.write("in/good.sgf", "(;PB[Ada]PW[Bo]RE[B+R];B[aa])");
  visit.write("in/cut.zip", "PK\x03\x04 and no more");
  visit.write("in/players.csv", "name,rank\nAda,strong\n");
  visit.write("in/readme.txt", "Not for the page.");
  visit.write("in/many.sgf", "(;)".repeat(100_001));
  visit.run(`truncate -s 65M in/huge.sgf big.sgf; zip -q in/bomb.zip big.sgf; tar czf in/a.tar.gz in/good.sgf
             zip -q0 in/flipped.zip in/good.sgf; sed -i 's/B\\[aa/B[ab/' in/flipped.zip`);
  await visit.drop("in");
  await visit.settle(1);
  await visit.page.getByText("7 files could not be used").click();
  for (const message of [
    "huge.sgf: it is larger than the 64 MB",
    "bomb.zip/big.sgf: it is larger than the 64 MB",
    "cut.zip: it cannot be unpacked",
    "flipped.zip/in/good.sgf: it cannot be unpacked",
    "a.tar.gz: only zip files are opened here",
    'players.csv: line 2: "strong" is not a rank',
    "many.sgf: a tab takes at most 100,000 games",
  ])
    await visit.sees(message);
  await visit.close();
});

test("shows pasted names and comments as text", async () => {
  const visit = await Visit.open(browser);
  const markup = "<img src=x onerror=alert(1)></script>";
  await visit.press("Paste a record");
  await visit.page.getByLabel("The record").fill(`(;SZ[9]EV[${markup}]PB[${markup}]PW[Bo]RE[B+R];B[aa]C[${markup}])`);
  await visit.press("Add it");
  await visit.settle(1);
  await visit.page.locator(".games a").click();
  assert.equal(await visit.page.locator(".comment").textContent(), markup);
  for (const screen of ["Standings", "Games"]) {
    await visit.go(screen);
    await visit.sees(markup);
    assert.equal(await visit.page.locator("img").count(), 0);
  }
  await visit.close();
});

test("keeps both of two files with one name, and sorts and searches them", async () => {
  const visit = await Visit.open(browser);
  visit.write("1/board.sgf", "(;PB[Zoë]PW[Bo]RE[B+R];B[aa])");
  visit.write("2/board.sgf", "(;PB[Ada]PW[Cy]RE[W+R];B[bb])");
  await visit.drop("1/board.sgf");
  await visit.settle(1);
  await visit.drop("2/board.sgf");
  await visit.press("Keep both");
  await visit.settle(2);
  await visit.press("Black – White");
  await visit.page.locator(".games tbody tr:first-child", { hasText: "Ada" }).waitFor();
  await visit.page.getByLabel("Search").fill("zoe");
  await visit.page.getByText("Ada").waitFor({ state: "detached" });
  await visit.sees("Zoë");
  await visit.close();
});

test("stops and goes on", async () => {
  const visit = await Visit.open(browser);
  visit.copy("tests/libgo/endings.sgf", "one.sgf");
  visit.run("for copy in $(seq 100); do cat one.sgf; done > many.sgf");
  await visit.drop("many.sgf");
  await visit.sees(/^Counting/);
  await visit.press("Stop");
  await visit.sees("Stopped before all games");
  await visit.press("Go on");
  await visit.sees(/^Counting/);
  await visit.close();
});
