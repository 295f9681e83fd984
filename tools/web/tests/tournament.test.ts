// The samples' tournament, as a director would run it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PAGE, Visit, launch } from "./harness.ts";

const browser = await launch();
after(() => browser.close());

async function dropCup(): Promise<Visit> {
  const visit = await Visit.open(browser);
  visit.copy("samples/tournament", "cup");
  visit.run("mv cup/decisions.csv handed-in.csv");
  await visit.drop("cup");
  await visit.settle(12);
  return visit;
}

async function scores(visit: Visit): Promise<string[]> {
  await visit.page.locator(".ranking .name bdi").first().waitFor();
  const names = await visit.page.locator(".ranking .name bdi").allTextContents();
  const points = await visit.page.locator(".ranking tbody .name + td").allTextContents();
  return names.map((name, index) => `${name}: ${points[index]}`);
}

test("goes from the drop to final standings, and gives the command line's files", async () => {
  const visit = await dropCup();
  const { page } = visit;
  await visit.sees("of which 2 need you");
  await page.locator(".games a").first().click();
  await visit.sees("Before move 40: White plays on the stone at E9");
  await visit.press("Rule…");
  await page.getByLabel("It stands").check();
  await page.getByLabel("Note").fill('=a "pass", entered as a move');
  await visit.press("Rule");
  await visit.sees("Ruled: Black wins by 27.5");

  await page.getByText("Next to review").click();
  await visit.sees("White wins by 12.5");
  await visit.clickPoint("cf");
  await visit.sees("alive: C4");
  const changed = await page.locator(".outcome").textContent();
  assert.notEqual(changed, "White wins by 12.5");
  await page.getByRole("button", { name: /^Accept/ }).click();
  await visit.sees("Count accepted");

  await page.reload();
  await visit.sees(`Count accepted: ${changed}`);
  await visit.sees("alive: C4");
  await visit.go("Standings");
  await visit.sees("Nothing left to review");
  const shown = await scores(visit);
  await visit.go("Take away");
  await visit.save("Save: Rulings", "decisions.csv");
  const [counted] = visit.run("sgfkit score --csv --mark-alive C4 cup/round3/board2.sgf").match(/[BW]\+[\d.]+/);
  assert.ok(visit.read("decisions.csv").includes(`cup/round3/board2.sgf,${counted},`));

  const inputs = "cup --pairings cup/cup.xml --players cup/players.csv --decisions decisions.csv";
  const lines = visit
    .run(`sgfkit standings ${inputs} --json`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    shown,
    lines.map(({ name, score }) => `${name}: ${score}`),
  );
  await visit.go("Settings");
  await page.getByLabel("Place").fill("SE,Lund");
  await visit.go("Take away");
  visit.run(`sgfkit standings ${inputs} --place SE,Lund --html page --egf egf --aga aga --write-pairings filled`);
  for (const [title, name] of Object.entries({
    "Results page": "page",
    "EGF table": "egf",
    "AGA report": "aga",
    "Pairing file": "filled",
  }))
    assert.equal(await visit.save(`Save: ${title}`, "saved"), visit.read(name), title);
  assert.equal(await visit.save("Save: Standings", "saved"), visit.run(`sgfkit standings ${inputs} --csv`));
  assert.equal(await visit.save("Save: Boards", "saved"), visit.run(`sgfkit standings ${inputs} --csv --games`));
  await visit.save("Save: Scored records", "scored.zip");
  const scored = JSON.parse(visit.run("unzip -p scored.zip cup/round3/board2.sgf | sgfkit score --json -"));
  assert.deepEqual([scored.recorded, scored.result], [counted, counted]);
  await visit.close();
});

test("takes over a decisions file, whose rows can be overruled and taken back", async () => {
  const visit = await dropCup();
  await visit.go("Standings");
  await visit.sees("Provisional: 2 games");
  const before = await scores(visit);
  await visit.drop("handed-in.csv");
  await visit.sees("Nothing left to review");
  assert.notDeepEqual(await scores(visit), before);

  await visit.page.locator(".rulings a", { hasText: "Round 3" }).click();
  await visit.press("Rule otherwise…");
  await visit.page.getByLabel("Black wins: GNU Go L5").check();
  await visit.press("Rule");
  await visit.sees("Ruled: Black wins.");
  await visit.go("Standings");
  assert.deepEqual(await scores(visit), before);
  assert.equal(await visit.page.locator(".rulings li").count(), 2);
  await visit.page.getByRole("button", { name: "Take back" }).first().click();
  await visit.sees("Provisional: 1 game to review");
  await visit.close();
});

test("never lets a ruling pass to another record of the same name", async () => {
  const visit = await dropCup();
  await visit.page.locator(".games a").nth(1).click();
  await visit.press("Accept W+12.5");
  await visit.sees("Count accepted");
  visit.run("sed -i 's/KM\\[6.5/KM[5.5/' cup/round3/board2.sgf");
  await visit.drop("cup");
  await visit.press("Replace");
  await visit.go("Standings");
  await visit.sees("Has no effect: its record has been changed or removed since");
  await visit.sees("Provisional: 2 games to review, 1 ruling without effect");
  await visit.close();
});

test("keeps a ruling with its record among others of that name, and on another desk", async () => {
  const visit = await Visit.open(browser);
  visit.copy("samples/tournament", "cup");
  await visit.drop("cup/round3/board2.sgf");
  await visit.page.locator(".games a").click();
  await visit.press("Accept W+12.5");
  await visit.drop("cup/round4/board2.sgf");
  await visit.press("Keep both");
  await visit.go("Standings");
  await visit.sees(/^Provisional: 3 open questions$/);
  await visit.go("Take away");
  await visit.save("Save: Rulings", "decisions.csv");

  await visit.go("Settings");
  await visit.press("Clear the desk…");
  await visit.press("Clear");
  await visit.sees("Drop game records here");
  await visit.drop("decisions.csv", "cup/round4/board2.sgf");
  await visit.go("Standings");
  await visit.sees("Has no effect: it is about another board2.sgf");
  await visit.drop("cup/round3");
  await visit.sees(/^Provisional: 2 open questions$/);
  await visit.go("Take away");
  await visit.save("Save: Scored records", "scored.zip");
  assert.match(visit.run("unzip -p scored.zip round3/board2.sgf"), /RE\[W\+12.5\]/);
  await visit.close();
});

test("asks before a dropped file brings a ruling back, or displaces the pairing file", async () => {
  const visit = await dropCup();
  await visit.page.locator(".games a").nth(1).click();
  await visit.press("Accept W+12.5");
  await visit.go("Take away");
  await visit.save("Save: Rulings", "same.csv");
  await visit.save("Save: EGF table", "egf.h9");
  await visit.drop("same.csv");
  await visit.sees("same.csv has no ruling that is new");
  await visit.go("Standings");
  await visit.press("Take back");
  visit.run("cp same.csv egf.h9 cup");
  await visit.drop("cup");
  await visit.sees("Which is the pairing file?");
  await visit.press("Use it");
  await visit.sees("Take over 1 ruling?");
  await visit.press("Cancel");
  await visit.sees("Provisional: 2 games to review");
  await visit.sees("from 12 records, cup/cup.xml");
  await visit.close();
});

test("reopens an accepted count that another komi for all records would change", async () => {
  const visit = await dropCup();
  await visit.page.locator(".games a").nth(1).click();
  await visit.press("Accept W+12.5");
  await visit.go("Settings");
  await visit.page.getByLabel("Komi").fill("0.5");
  await visit.go("Standings");
  await visit.sees("Has no effect: the count is another");
  await visit.go("Take away");
  await visit.save("Save: Scored records", "scored.zip");
  await visit.sees("cup/round3/board2.sgf: left as it is");
  await visit.go("Settings");
  await visit.page.getByLabel("Komi").fill("6.5");
  await visit.go("Standings");
  await visit.sees("Provisional: 1 game to review");
  await visit.close();
});

test("puts the samples away for the user's own files", async () => {
  const visit = await Visit.open(browser);
  await visit.press("the sample tournament");
  await visit.settle(12);
  visit.copy("samples/games", "games");
  await visit.drop("games");
  await visit.press("Put them away");
  await visit.settle(3);
  await visit.close();
});

test("rules on a board without a record, and keeps a wrong bye from costing the table", async () => {
  const visit = await Visit.open(browser);
  visit.copy("samples/tournament", "cup");
  visit.run("rm cup/decisions.csv cup/round4/board3.sgf");
  await visit.drop("cup");
  await visit.settle(11);
  await visit.go("Standings");
  await visit.page
    .getByRole("link", { name: /^Round 4/ })
    .first()
    .click();
  await visit.press("Rule…");
  await visit.page.getByLabel("White wins").check();
  await visit.page.getByLabel("A win is").selectOption("F");
  await visit.press("Rule");
  await visit.sees("Ruled: White wins by forfeit");
  await visit.go("Standings");
  await visit.press("Add a bye…");
  await visit.page.getByLabel("Player").fill("Nobody");
  await visit.page.getByLabel("Round", { exact: true }).fill("2");
  await visit.press("Add it");
  await visit.sees('Has no effect: nobody is called "Nobody"');
  await visit.go("Take away");
  assert.match(await visit.save("Save: Rulings", "decisions.csv"), /new\n4,GNU Go L5,GNU Go L1,,W\+F,,,,,\n$/);
  await visit.close();
});

test("ranks by its settings, and names one that makes no sense", async () => {
  const visit = await Visit.open(browser);
  visit.copy("samples/league", "league");
  await visit.drop("league");
  await visit.settle();
  await visit.go("Settings");
  await visit.page.getByLabel("System").selectOption("league");
  await visit.page.getByLabel("Points for a win").fill("three");
  await visit.page.getByLabel("Max games").fill("2");
  await visit.sees("The setting “points”: give those for a win and a loss");
  await visit.page.getByLabel("Points for a win").fill("3, 1");
  await visit.go("Take away");
  assert.equal(
    await visit.save("Save: Standings", "saved"),
    visit.run("sgfkit standings league --players league/roster.csv --system league --points 3,1 --max-games 2 --csv"),
  );
  await visit.close();
});

test("loads the samples with one click, yields to a later tab, and can be cleared", async () => {
  const visit = await Visit.open(browser);
  await visit.press("the sample tournament");
  await visit.settle(12);
  const later = await visit.page.context().newPage();
  await later.goto(`${PAGE}#settings`);
  await later.getByRole("button", { name: "Clear the desk…" }).click();
  await later.getByRole("button", { name: "Clear", exact: true }).click();
  await later.getByText("Drop game records here").waitFor();
  await visit.sees("The work has gone on in another tab");
  await visit.page.reload();
  await visit.page.waitForSelector("[data-ready=true]");
  await visit.sees("Drop game records here");
  await visit.close();
});
