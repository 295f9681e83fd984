import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PAGE, Visit, launch, launchFirefox } from "./harness.ts";

const browser = await launch();
after(() => browser.close());

const NAMES = ["Ada", "Bo", "Cy", "<b>Di</b>"];
const CORNERS = [
  ["pd", "qc", "qd", "pc", "nc"],
  ["pd", "qc", "pc", "qd"],
  ["pd", "nc", "qf"],
  ["qd", "od", "oc"],
];

/** 1,500 games, more than one block: a few corner sequences in any orientation, and then other moves. */
function archive(): string {
  let seed = 7;
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const letter = (line: number) => String.fromCharCode(97 + line);
  return Array.from({ length: 1500 }, () => {
    const turn = below(8);
    const turned = (point: string) => {
      const [x, y] = [0, 1].map((axis) =>
        turn & (1 << axis) ? 115 - point.charCodeAt(axis) : point.charCodeAt(axis) - 97,
      );
      return turn & 4 ? letter(y) + letter(x) : letter(x) + letter(y);
    };
    const points = new Set(
      [...(below(3) ? [] : ["dp"]), ...CORNERS[below(4)], ...(below(2) ? ["jd"] : [])].map(turned),
    );
    while (points.size < 40) points.add(letter(below(19)) + letter(below(19)));
    const black = below(4);
    const header = `PB[${NAMES[black]}]PW[${NAMES[(black + 1 + below(3)) % 4]}]BR[${1 + below(5)}d]WR[3d]EV[Cup ${below(2)}]`;
    const moves = [...points].map((point, index) => `;${"BW"[index % 2]}[${point}]`).join("");
    return `(;KM[6.5]${header}DT[${2000 + below(10)}-0${1 + below(9)}]RE[${"BW"[below(2)]}+R]${moves})\n`;
  }).join("");
}

async function explore(name: string, make = "", options = {}, using = browser): Promise<Visit> {
  const visit = await Visit.open(using, options);
  visit.write("games.sgf", archive());
  visit.run(make);
  await visit.page.getByRole("link", { name: "the explorer" }).click();
  await visit.sees("Drop an archive or an index here");
  await visit.drop(name);
  return visit;
}

async function play(visit: Visit, ...points: string[]): Promise<void> {
  for (const point of points) {
    await visit.found();
    await visit.clickCrossing(point.charCodeAt(0) - 97, point.charCodeAt(1) - 97, ".pattern");
  }
}

async function compare(visit: Visit, options: string): Promise<void> {
  const rows = (more: string) =>
    visit
      .run(`sgfkit find --json games.sgf ${options} ${more}`)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const games = rows("").length;
  assert.ok(games > 0, options);
  assert.equal((await visit.found()).split(" ")[0], games.toLocaleString("en"), options);
  const all = visit.page.getByRole("button", { name: /^All \d+ moves$/ });
  if (await all.count()) await all.click();
  const shown = await visit.page
    .locator(".continuations tbody tr")
    .evaluateAll((lines) =>
      lines.map((line) => [
        line.querySelector("i").ariaLabel[0],
        line.querySelector("button").lastChild.textContent,
        ...[1, 2].map((cell) => line.children[cell].textContent),
      ]),
    );
  const wanted = rows("--no-list").map((row) => [
    row.next_color,
    row.next_name,
    row.games.toLocaleString("en"),
    `${((100 * row.wins) / row.games).toFixed(1)}%`,
  ]);
  assert.deepEqual(
    shown.map((row) => row.slice(0, 3)),
    wanted.map((row) => row.slice(0, 3)),
  );
  for (const [index, row] of shown.entries())
    assert.ok(Math.abs(parseFloat(row[3]) - parseFloat(wanted[index][3])) < 0.11);
}

for (const [name, make] of Object.entries({
  "games.sgf": "",
  "games.sgfx": "sgfkit index games.sgf --out games.sgfx",
})) {
  test(`a whole board, a corner and a side of ${name} give what find gives`, async () => {
    const visit = await explore(name, make);
    const { page } = visit;
    await play(visit, "pd", "qc");
    await compare(visit, "--sequence 'Q16 R17'");

    await visit.press("Corner");
    await page.getByLabel("Colours swapped too").check();
    await compare(visit, "--sequence 'Q16 R17' --region L19:T11 --swap-colors");
    await page.locator(".continuations button").first().click();
    await visit.found();
    await page.goBack();
    await compare(visit, "--sequence 'Q16 R17' --region L19:T11 --swap-colors");

    await visit.press("Clear");
    await play(visit, "jd");
    const [from, to] = [await visit.crossing(7, 0, ".pattern"), await visit.crossing(11, 4, ".pattern")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await compare(visit, "--sequence K16 --region H19:M15 --swap-colors");
    await page.getByLabel("Sliding along its side").check();
    await compare(visit, "--sequence K16 --region H19:M15 --swap-colors --slide");

    await visit.press("Anything");
    await play(visit, "ic");
    visit.write("side.txt", "---------\n. . . . .\n. . . . .\n. * . . .\n. . X . .\n. . . . .\n");
    await compare(visit, "--diagram side.txt --swap-colors");
    await visit.close();
  });
}

test("the filters narrow the search as those of find do, and a link brings all of it back", async () => {
  const visit = await explore("games.tar.gz", "tar czf games.tar.gz games.sgf");
  const { page } = visit;
  await play(visit, "pd");
  await page.getByRole("combobox", { name: "Player" }).pressSequentially("ada");
  await page.getByLabel("Event").fill("cup 1");
  await page.getByLabel("From date").fill("2003");
  await page.getByLabel("Ranks from").selectOption("2d");
  await page.getByLabel("Result").selectOption("W");
  const options = "--sequence Q16 --player Ada --event 'cup 1' --date 2003.. --rank 2d.. --winner white";
  await compare(visit, options);
  await page.reload();
  await visit.sees("this link’s search will run");
  await visit.drop("games.sgf");
  await compare(visit, options);
  await page.getByLabel("To date").fill("soon");
  await visit.sees('"soon" is not a date');
  await visit.close();
});

test("a game opens at the pattern, turned like it, with its comments and variations", async () => {
  const record = "(;CA[UTF-8]PB[<img src=x>]PW[Bo]DT[2001];B[dp];W[cq]C[<i>deep</i>](;B[cp];W[dq])(;B[dq]))";
  const visit = await explore(
    "one.zip",
    `echo '${record}' > one.sgf; echo '(;B[aa' > cut.sgf; echo > notes.txt; zip -q one.zip one.sgf cut.sgf notes.txt`,
  );
  await visit.sees("1 file or game could not be read in full; 1 other file passed over");
  await visit.press("Corner");
  await play(visit, "pd", "qc");
  await visit.found();
  await visit.page.getByRole("link", { name: /<img src=x>/ }).click();
  await visit.sees("Move 2 of 4: White R17");
  await visit.sees("<i>deep</i>");
  await visit.press(/^Instead: Black (R16|Q17)$/);
  await visit.page.getByLabel("Turn the board").uncheck();
  await visit.sees("Black D3");
  await visit.save("Save as SGF", "saved.sgf");
  assert.equal(visit.read("saved.sgf"), visit.run("sgfkit fix one.sgf --out -"));
  await visit.page.goBack();
  assert.equal(await visit.found(), "1 game of 2");
  await visit.page.goForward();
  await visit.press("Forward");
  await visit.page.waitForURL(/move=3/);
  visit.write("picture.png", "\x89PNG (;)");
  await visit.drop("one.zip", "picture.png");
  await visit.sees("it was dropped before");
  await visit.sees("this is not a file of game records");
  await visit.sees("Move 3 of 4");
  await visit.close();
});

test("a game from an index is saved with its setup and its moves", async () => {
  const record = "(;SZ[9]PB[Ada]KM[0.5]HA[2]AB[cg][gc];W[aa];B[ab];W[];B[ba];AE[cg]AW[gc];W[ee])";
  const visit = await explore("one.sgfx", `echo '${record}' > one.sgf; sgfkit index one.sgf --out one.sgfx`);
  await visit.page.locator(".matches a").click();
  await visit.save("Save as SGF", "saved.sgf");
  for (const command of ["info", "show"]) {
    const printed = (name: string) => visit.run(`sgfkit ${command} --json - < ${name}`);
    assert.equal(printed("saved.sgf"), printed("one.sgf"));
  }
  await visit.close();
});

test("a player's page has the figures of stats and ratings, with copies once", async () => {
  const visit = await explore("all.sgf", "(cat games.sgf; head -100 games.sgf) > all.sgf");
  await visit.go("Players");
  await visit.page.getByRole("link", { name: "<b>Di</b>", exact: true }).click();
  const rated = JSON.parse(visit.run("sgfkit ratings --json --show '<b>Di</b>' all.sgf"));
  await visit.sees(`${rated.rating} ± ${rated.rating_margin} at the last game`);
  await visit.sees(`${rated.wins}–${rated.losses}`);
  const year = JSON.parse(visit.run("sgfkit stats --json --unique --as '<b>Di</b>' --date 2004 all.sgf"));
  assert.match(
    await visit.page.getByRole("row", { name: /^2004/ }).innerText(),
    new RegExp(`${year.wins}–${year.losses}`),
  );
  await visit.page.locator(".openings a").first().click();
  assert.match(await visit.found(), /^[1-9]\d* games of/);
  await visit.close();
});

test("it works by touch on a phone, and by keyboard", async () => {
  const visit = await explore("games.sgf", "", { viewport: { width: 360, height: 740 }, hasTouch: true });
  const { page } = visit;
  const tap = async (x: number, y: number) => {
    await visit.found();
    const at = await visit.crossing(x, y, ".pattern");
    await page.touchscreen.tap(at.x, at.y);
  };
  await page.getByRole("button", { name: "Region", exact: true }).tap();
  for (const [x, y] of [
    [12, 0],
    [18, 6],
    [15, 3],
  ])
    await tap(x, y);
  await compare(visit, "--sequence Q16 --region N19:T13");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  // The cursor starts at the nearest point of the part that is shown.
  await page.getByRole("application").focus();
  for (const key of "Right Right Right Right Up Up Up Up".split(" ")) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press("Enter");
  await compare(visit, "--sequence 'Q16 R17' --region N19:T13");
  await visit.close();
});

test("what is too large or damaged is named, and long work can be stopped", async () => {
  const visit = await explore("large.sgf", "truncate -s 300M large.sgf");
  await visit.sees(/too much.*200,000 games and 256 MB/);
  visit.run("yes '(;)' | head -200001 > many.sgf; sgfkit index games.sgf --out a.sgfx; head -c 9999 a.sgfx > cut.sgfx");
  await visit.drop("cut.sgfx");
  await visit.sees("the index cannot be used");
  await visit.drop("many.sgf");
  await visit.sees(/too much/);
  visit.run("for n in $(seq 120); do cat games.sgf; done > long.sgf");
  await visit.drop("long.sgf");
  await visit.sees(/Reading: [1-9]/);
  await visit.press("Stop");
  await visit.sees(/Stopped. The explorer has the [\d,]+ games/);
  await visit.close();
});

test("an index that is dropped on the desk opens the explorer, and the desk's games can be explored", async () => {
  const visit = await Visit.open(browser);
  visit.copy("tests/cases/ogs-dump.json", "ogs/dump.json");
  visit.run("sgfkit index ogs --out ogs.sgfx");
  await visit.drop("ogs");
  await visit.settle(2);
  await visit.drop("ogs.sgfx");
  assert.equal(await visit.found(), "1 game");
  await visit.press("Close the archive");
  await visit.press("the games on the desk");
  assert.equal(await visit.found(), "1 game");
  await visit.go("Referee’s desk");
  await visit.settle(2);
  await visit.close();
});

for (const [name, start] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
  test(`a published page searches its games in ${name}, and stays away from what the desk has stored`, async () => {
    const own = await start();
    const visit = await Visit.open(own);
    const { page } = visit;
    visit.write("games.sgf", archive());
    visit.run("sgfkit publish games.sgf --title '</title></script> & Club' --out club.html");
    await page.addInitScript(() => {
      if (!location.pathname.endsWith("club.html")) return;
      for (const store of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, store, { get: () => console.log(store) });
    });
    await visit.openPage("club.html", "#explore/stones=Bpd-Wqc&region=ka-si");
    await compare(visit, "--sequence 'Q16 R17' --region L19:T11");
    assert.equal(await page.title(), "</title></script> & Club");
    await visit.sees("1,500 games, published with sgfkit without their comments");
    await visit.openPage("club.html", "#games");
    assert.equal(await visit.found(), "1,500 games");
    await page.goto(PAGE);
    await visit.sees("Drop game records here");
    await visit.close();
    await own.close();
  });
}
