// What a director looks for at the desk.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Visit, launch } from "./harness.ts";

const browser = await launch();
after(() => browser.close());

/** Result slips of a round robin's first rounds, in which Black wins. */
function slips(players: number, rounds: number): string {
  const seat = (place: number, round: number) => (place === 0 ? 0 : 1 + ((place - 1 + round) % (players - 1)));
  let text = "";
  for (let round = 0; round < rounds; round++) {
    for (let table = 0; table < players / 2; table++) {
      const [black, white] = [table, players - 1 - table].map(
        (place) => `Wolfgang Amadeus Longname${seat(place, round)}`,
      );
      text += `(;RO[${round + 1}]PB[${black}]PW[${white}]HA[4]RE[B+R])`;
    }
  }
  return text;
}

async function dropCup(change = "true"): Promise<Visit> {
  const visit = await Visit.open(browser);
  visit.copy("samples/tournament", "cup");
  visit.run(change);
  await visit.drop("cup");
  await visit.settle(12);
  return visit;
}

test("adds a game to a league beside those that the two have played", async () => {
  const visit = await Visit.open(browser);
  const { page } = visit;
  visit.copy("samples/league", "league");
  await visit.drop("league");
  await visit.settle();
  await visit.go("Settings");
  await page.getByLabel("System").selectOption("league");
  await visit.go("Standings");
  const games = async () =>
    (await page.locator(".ranking tbody td.figure:last-of-type").allTextContents()).reduce(
      (sum, count) => sum + Number(count),
      0,
    );
  await visit.sees("Division A");
  const before = await games();
  for (const [index, white] of ["GNU Go L5", "GNU Go L5", "GNU Go L10"].entries()) {
    await visit.press("Add a game…");
    await page.getByLabel("Black", { exact: true }).fill("GNU Go L7");
    await page.getByLabel("White", { exact: true }).fill(white);
    await page.getByLabel("White wins").check();
    await visit.press("Add it");
    await page.locator(".rulings li a").nth(index).waitFor();
  }
  assert.equal(await games(), before + 6);
  await visit.sees("Nothing left to review");
  await visit.close();
});

test("prints every round and every criterion", async () => {
  for (const [rounds, order] of [
    [11, ""],
    [10, "score,sos,sosos,sodos,cuss"],
    [25, ""],
  ] as const) {
    const visit = await Visit.open(browser);
    visit.write("all.sgf", slips(26, rounds));
    await visit.drop("all.sgf");
    await visit.settle();
    await visit.go("Settings");
    await visit.page.getByLabel("Score and tie-breaks").fill(order);
    await visit.go("Standings");
    await visit.sees(order ? "CUSS" : "SOSOS");
    visit.write("table.pdf", await visit.page.pdf({ format: "A4" }));
    const printed = visit.run("pdftotext table.pdf -");
    assert.equal(printed.match(/\d+[-+]\/[bw]4/g).length, 26 * rounds);
    assert.match(printed, order ? /CUSS/ : /Tournament director/);
    await visit.close();
  }
});

test("comes back to the same place in a long list", async () => {
  const visit = await Visit.open(browser);
  const { page } = visit;
  visit.write("all.sgf", slips(60, 10));
  await visit.drop("all.sgf");
  await visit.settle(300);
  await visit.press(/^Show more/);
  const comesBack = async (link: string) => {
    const game = page.locator(link).nth(270);
    await game.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    assert.ok(top > 2000);
    await game.click();
    await visit.sees("Black wins by resignation");
    await page.goBack();
    await game.and(page.locator(":focus")).waitFor();
    assert.equal(await page.evaluate(() => scrollY), top);
  };
  await comesBack(".games a");
  await visit.go("Standings");
  await page.getByText("All games").click();
  await comesBack("details a");
  await visit.close();
});

test("asks above the table who a name is, settles all its games at once, and keeps the keyboard's place", async () => {
  const visit = await dropCup("sed -i 's/KataGo v4/tiger/; s/KataGo v16/dragon/' cup/round*/*");
  const { page } = visit;
  await visit.go("Standings");
  await visit.sees('Nobody is called "tiger" (4 records); is it KataGo v4?');
  const [reviews, table] = await Promise.all(
    [".open-matters", ".ranking"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(reviews.y < table.y);
  await page.getByRole("button", { name: "dragon is KataGo v16" }).press("Enter");
  await visit.sees("Provisional: 1 game to review");
  await page.locator(".open-matters :focus").waitFor();
  await visit.press("tiger is KataGo v4");
  await visit.sees("Nothing left to review");

  await page.locator(".ranking").getByRole("link", { name: "KataGo v4" }).click();
  await visit.sees(/^Place 1 · Score 4 · SOS 5/);
  assert.equal(await page.locator(".own-games tbody tr", { hasText: "Won" }).count(), 4);
  await page.getByRole("link", { name: "KataGo v1", exact: true }).click();
  await visit.sees(/^Place 2 /);
  await visit.close();
});

test("keeps several events side by side", async () => {
  const visit = await dropCup();
  await visit.go("Events");
  await visit.save("Save event", "cup/saved.sgfevent");
  await visit.press("New event");
  visit.copy("samples/league", "league");
  await visit.sees("Your other events");
  await visit.drop("league");
  await visit.settle();
  await visit.go("Events");
  await visit.page.getByLabel("Its name").fill("Winter league");
  await visit.press("Open Engine Cup");
  await visit.sees("from 12 records, cup/cup.xml");
  await visit.page.reload();
  await visit.sees("Nothing left to review");

  await visit.drop("cup");
  await visit.sees("These saved events are not opened");
  await visit.drop("cup/saved.sgfevent");
  await visit.sees("The event that you had open is under Events");
  await visit.go("Events");
  await visit.press("Delete Winter league");
  await visit.press("Delete");
  await visit.page.getByText("Winter league").first().waitFor({ state: "detached" });
  assert.equal(await visit.page.locator(".events li").count(), 1);

  const fresh = await Visit.open(browser);
  await fresh.drop(`${visit.folder}/cup`);
  await fresh.sees("Opened cup/saved.sgfevent");
  await fresh.sees("from 12 records, cup/cup.xml");
  await fresh.close();
  await visit.close();
});

test("opens an event file of version 1, and names one that is damaged or newer", async () => {
  const visit = await Visit.open(browser);
  visit.copy("tests/stored/version-1.sgfevent", "cup.sgfevent");
  visit.run(`head -c 3000 cup.sgfevent > cut.sgfevent; unzip -q cup.sgfevent sgfkit-event.json
             sed -i 's/"version": 1/"version": 2/' sgfkit-event.json; zip -q newer.sgfevent sgfkit-event.json`);
  await visit.drop("cut.sgfevent");
  await visit.sees("cut.sgfevent: it is damaged or cut off");
  await visit.drop("newer.sgfevent");
  await visit.sees("newer.sgfevent: it has version 2 of the event file");
  await visit.drop("cup.sgfevent");
  await visit.sees("McMahon · from 12 records, cup/cup.xml, cup/players.csv");
  await visit.sees("counted from the board; alive: C4");
  await visit.close();
});

test("carries over what version 2 of its storage holds", async () => {
  const visit = await Visit.open(browser);
  visit.copy("samples/tournament/round3/board2.sgf", "game.sgf");
  visit.run("sed -i 's/RE.B+12.5/RE[W+R/' game.sgf");
  await visit.drop("game.sgf");
  await visit.page.locator(".games a").click();
  await visit.press("Count it anyway");
  await visit.press("Accept W+12.5");
  await visit.sees("Count accepted");
  await visit.page.evaluate(() => {
    const { settings, rulings, pairings, players } = JSON.parse(localStorage.getItem("sgfkit-work"));
    const flags = { hasUnsavedRulings: true, hasRuled: true, hasOnlySamples: false };
    localStorage.setItem(
      "sgfkit-work",
      JSON.stringify({ version: 2, settings, rulings, pairings, players, edits: {}, ...flags }),
    );
    sessionStorage.clear();
  });
  await visit.page.reload();
  await visit.page.getByRole("button", { name: "Accepted" }).waitFor();
  await visit.go("Events");
  await visit.press("New event");
  await visit.press("Open Engine Cup");
  await visit.sees("from 1 record");
  await visit.close();
});

test("steps through a game's variations", async () => {
  const visit = await Visit.open(browser);
  const { page } = visit;
  visit.write("a.sgf", "(;SZ[9]RE[B+R];B[aa](;W[ee];B[ff])(;W[ab](;B[cc];W[ba]C[Captured])(;B[ba])))");
  await visit.drop("a.sgf");
  await page.locator(".games a").click();
  await page.getByLabel("Variation", { exact: true }).selectOption({ label: "Variation 1, at move 2: White A8" });
  await page.keyboard.press("Tab");
  await page.keyboard.press("End");
  await visit.sees("Captured");
  assert.deepEqual(
    await page
      .locator(".player .stone")
      .evaluateAll((all) => all.map((stone) => stone.parentElement.dataset.point).sort()),
    ["ab", "ba", "cc"],
  );
  await visit.press("Back");
  await visit.press("Back");
  await visit.press("Instead: Black B9");
  await visit.sees("Variation 2, move 3 of 3");
  await visit.press("Back");
  await visit.press("Back");
  await visit.press("In the game: White E5");
  await visit.sees(/^Move 2 of 3/);
  await visit.close();
});

test("shows a sign while it is busy, and only then", async () => {
  const visit = await dropCup();
  await visit.page.locator("#busy").waitFor({ state: "hidden" });
  await visit.go("Take away");
  const wasShown = await visit.page
    .getByRole("button", { name: "Save: Results page" })
    .evaluate((button: HTMLElement) => {
      button.click();
      return !document.getElementById("busy").hidden;
    });
  assert.ok(wasShown);
  await visit.page.locator("#busy").waitFor({ state: "hidden" });
  await visit.close();
});
