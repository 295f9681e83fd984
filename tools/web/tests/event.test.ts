// What a director relies on through a whole event, in two browsers.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import type { Browser, Locator } from "playwright-core";
import { Visit, launch, launchFirefox } from "./harness.ts";

/** The sample's records and players, without its pairing file. */
async function dropRecords(browser: Browser): Promise<Visit> {
  const visit = await Visit.open(browser);
  visit.copy("samples/tournament", "cup");
  visit.run("cd cup && zip -qr ../cup.zip round1 round2 round3 round4");
  await visit.drop("cup.zip", "cup/players.csv");
  await visit.settle(12);
  return visit;
}

async function openRecord(visit: Visit, name: string): Promise<void> {
  await visit.go("Games");
  await visit.page.locator(".games tr", { hasText: name }).getByRole("link").click();
}

async function tableOf(visit: Visit): Promise<string[]> {
  await visit.page.locator(".ranking").waitFor();
  return visit.page.locator(".ranking tr").allTextContents();
}

const browsers = { Chromium: await launch(), Firefox: await launchFirefox() };

for (const [name, browser] of Object.entries(browsers)) {
  after(() => browser.close());

  describe(name, () => {
    test("saves the event as one file, which a fresh browser and the command line open as it was", async () => {
      const visit = await dropRecords(browser);
      await visit.go("Settings");
      await visit.page.getByLabel("System").selectOption("mcmahon");
      await openRecord(visit, "round3/board2.sgf");
      await visit.clickPoint("cf");
      await visit.sees("alive: C4");
      await visit.page.getByRole("button", { name: /^Accept/ }).click();
      await visit.sees("Count accepted");
      await openRecord(visit, "round1/board1.sgf");
      await visit.page.getByLabel("Rules").selectOption("aga");
      await visit.sees("the rules are aga");
      await visit.go("Standings");
      await visit.sees("Provisional: 1 game to review");
      const table = await tableOf(visit);
      await visit.save("Save event", "cup.sgfevent");
      await visit.go("Take away");
      visit.run("sgfkit standings cup.sgfevent --html page");
      assert.equal(await visit.save("Save: Results page", "saved"), visit.read("page"));

      const other = await Visit.open(browser);
      await other.drop(`${visit.folder}/cup.sgfevent`);
      await other.sees("McMahon · from 12 records");
      assert.deepEqual(await tableOf(other), table);
      await openRecord(other, "round3/board2.sgf");
      await other.page.getByRole("button", { name: "Accepted" }).waitFor();
      await openRecord(other, "round1/board1.sgf");
      await other.sees("the rules are aga");
      await other.press("Undo");
      await other.sees("As the record has it");
      await other.close();
      await visit.close();
    });

    test("saves a record with the count that the screen shows, before it is accepted", async () => {
      const visit = await dropRecords(browser);
      await openRecord(visit, "round1/board1.sgf");
      const savesShown = async () => {
        await visit.save("Save record", "saved.sgf");
        const saved = JSON.parse(visit.run("sgfkit score --json saved.sgf"));
        const shown = (await visit.page.locator(".caption b").textContent()).trim();
        assert.notEqual(shown, "W+8.5");
        assert.deepEqual([saved.recorded, saved.result], [shown, shown]);
      };
      await visit.clickPoint("gd");
      await visit.sees(/Your changes: (dead|alive): G6/);
      await savesShown();
      const komi = visit.page.getByLabel("Komi");
      await komi.evaluate((field) => (field.value = "")); // Firefox selects nothing in a window without focus
      await komi.pressSequentially("0.5");

      await savesShown();
      assert.match(visit.read("saved.sgf"), /KM\[0.5\]/);
      await visit.close();
    });

    test("takes the pairing file with more rounds, and shows what each has", async () => {
      const visit = await Visit.open(browser);
      visit.copy("samples/tournament/cup.xml", "after4.xml");
      visit.run("sed '/roundNumber=.[34]/d' after4.xml > after2.xml; cp after2.xml again2.xml");
      await visit.drop("after2.xml");
      await visit.go("Standings");
      await visit.sees("The event has 2 of its 4 rounds");
      for (const file of ["after4.xml", "again2.xml"]) {
        await visit.drop(file);
        await visit.sees(/^4 rounds · 4 results · 6 players · saved \d+ \w+ \d{4}/);
        await visit.sees(/^2 rounds · /);
        await visit.press("Use it");
        await visit.sees("from after4.xml");
      }
      await visit.close();
    });

    test("keeps a resigned game's count, and each step of undo and redo, over a reload", async () => {
      const visit = await Visit.open(browser);
      const { page } = visit;
      visit.copy("samples/tournament/round3/board2.sgf", "game.sgf");
      visit.run("sed -i 's/RE.B+12.5/RE[W+R/' game.sgf");
      await visit.drop("game.sgf");
      await page.locator(".games a").click();
      await visit.press("Count it anyway");
      await visit.press("Accept W+12.5");
      await visit.sees("Count accepted");
      await page.reload();
      await page.getByRole("button", { name: "Accepted" }).waitFor();
      await page.getByRole("button", { name: "Print sheet" }).waitFor();

      await page.getByLabel("Rules").selectOption("aga");
      await visit.clickPoint("cf");
      await visit.sees("the rules are aga; alive: C4.");
      await page.reload();
      await visit.press("Undo");
      await visit.sees("Your changes: the rules are aga.");
      await page.reload();
      await visit.press("Redo");
      await visit.sees("the rules are aga; alive: C4.");
      await visit.close();
    });
  });
}

/** With time between the clicks for the page to change, as there is for a hand. */
async function doubleClick(visit: Visit, control: Locator): Promise<void> {
  await control.dblclick({ delay: 90 });
  await visit.page.waitForTimeout(300);
}

// Firefox's driver counts each click as the first.
test("takes a double click for one action, which can be undone", async () => {
  const visit = await dropRecords(browsers.Chromium);
  const { page } = visit;
  const named = (label: string | RegExp) => page.getByRole("button", { name: label, exact: true }).first();
  await openRecord(visit, "round2/board2.sgf");
  await doubleClick(visit, page.getByText("Next to review"));
  await visit.sees("round3/board2.sgf");
  for (const record of ["round3/board2.sgf", "round2/board2.sgf"]) {
    await openRecord(visit, record);
    await visit.press("Rule…");
    await page.getByLabel("It stands").check();
    await doubleClick(visit, named("Rule"));
    await visit.sees("Ruled:");
    assert.equal(await page.getByText("Your changes").count(), 0);
  }

  await visit.go("Standings");
  await visit.sees("Nothing left to review");
  await doubleClick(visit, named("Take back"));
  assert.equal(await page.locator(".rulings li").count(), 1);
  await visit.press("Put it back");
  await visit.sees("Nothing left to review");

  await visit.go("Settings");
  await doubleClick(visit, named(/^Remove/));
  assert.equal(await page.locator(".files li").count(), 1);
  await visit.press("Put it back");
  await visit.go("Games");
  await visit.settle(12);
  await visit.close();
});
