// One game on the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { Visit, launch } from "./harness.ts";

const browser = await launch();
after(() => browser.close());

async function openGame(sample: string, change = "true", options: BrowserContextOptions = {}): Promise<Visit> {
  const visit = await Visit.open(browser, options);
  visit.copy(sample, "game.sgf");
  visit.run(change);
  await visit.drop("game.sgf");
  await visit.settle(1);
  await visit.page.locator(".games a").click();
  return visit;
}

async function seesCountOf(visit: Visit, options: string) {
  const verdict = JSON.parse(visit.run(`sgfkit score --json ${options} game.sgf`));
  await visit.page.locator(".caption b").getByText(verdict.result, { exact: true }).waitFor();
  const totals = await visit.page.locator(".side .sum tbody tr:last-child td").allTextContents();
  assert.deepEqual(totals.map(Number), [verdict.sheet.total.black, verdict.sheet.total.white]);
  return verdict;
}

test("drops an added move and puts it back, with the command line's sums", async () => {
  const visit = await openGame(
    "tests/libgo/endings.sgf",
    "sgfkit fix --game 1 --out one game.sgf && mv one/* game.sgf",
  );
  const whole = await seesCountOf(visit, "");
  const { point } = whole.added.find((move) => move.purpose === "defence");
  await visit.clickPoint(point);
  assert.notEqual((await seesCountOf(visit, `--leave-out ${point}`)).result, whole.result);
  await visit.page.getByRole("button", { name: /^Accept/ }).click();
  await visit.save("Save record", "saved.sgf");
  assert.equal(JSON.parse(visit.run("sgfkit score --json saved.sgf")).agrees, true);
  await visit.clickPoint(point);
  await seesCountOf(visit, "");
  await visit.close();
});

test("adds a move with a click, and saves what the screen shows", async () => {
  const visit = await openGame("samples/games/19x19.sgf");
  const whole = await seesCountOf(visit, "");
  const point = whole.territory.white.find((each) => !whole.dead.includes(each));
  await visit.clickPoint(point);
  const added = await seesCountOf(visit, `--add-move W:${point}`);
  assert.equal(added.margin, whole.margin + 1);
  await visit.save("Save record", "saved.sgf");
  const saved = JSON.parse(visit.run("sgfkit score --json saved.sgf"));
  assert.deepEqual([saved.result, saved.recorded, saved.ruled], [added.result, added.result, true]);
  await visit.clickPoint(point);
  await seesCountOf(visit, "");
  await visit.close();
});

test("counts a position that is set up by clicking, and again after a correction", async () => {
  const visit = await Visit.open(browser);
  const { page } = visit;
  await page.getByRole("link", { name: "Set up a position" }).click();
  await page.getByLabel("Board").selectOption("9");
  for (const [color, x] of [
    [/Black \(/, 3],
    [/White \(/, 4],
  ]) {
    await visit.press(color);
    for (let y = 0; y < 9; y++) await visit.clickCrossing(x, y);
  }
  await page.getByLabel("Prisoners that Black took").fill("20");
  await visit.press("Count it");
  await page.locator(".caption b").getByText("B+4.5", { exact: true }).waitFor();
  await page.goBack();
  await visit.press(/White \(/);
  await visit.clickCrossing(1, 4);
  await visit.press("Correct position-1.sgf");
  await page.locator(".caption b").getByText("B+5.5", { exact: true }).waitFor();
  await visit.go("Games");
  await visit.settle(1);
  await visit.close();
});

test("follows komi and rules, undoes them, and prints a sheet", async () => {
  const visit = await openGame("samples/games/19x19.sgf");
  const { page } = visit;
  await page.getByLabel("Komi").fill("0,5");
  await page.keyboard.press("Enter");
  await seesCountOf(visit, "--komi 0.5");
  await page.getByLabel("Rules").selectOption("aga");
  await visit.sees("the rules are aga");
  await seesCountOf(visit, "--komi 0.5 --rules aga");
  await page.getByLabel("Komi").fill("much");
  await page.keyboard.press("Enter");
  await visit.sees('"much" is not a number of points');
  await visit.press("Undo");
  await visit.sees("komi is 0.5.");
  await page.emulateMedia({ media: "print" });
  await visit.sees("Set by the referee: komi is 0.5");
  await visit.sees(/^White, /);
  const widthOfA4 = 672;
  await page.setViewportSize({ width: widthOfA4, height: 1000 });
  const sum = await page.locator(".sheet .sum").boundingBox();
  assert.ok(sum.x + sum.width <= widthOfA4);
  assert.equal(await page.getByRole("button").filter({ visible: true }).count(), 0);
  await visit.close();
});

test("follows a komi as it is typed, and accepts only the count that is shown", async () => {
  const visit = await openGame("samples/games/19x19.sgf");
  await visit.page.getByLabel("Komi").fill("5.5");
  await seesCountOf(visit, "--komi 5.5");
  await visit.page.getByLabel("Komi").evaluate((field: HTMLInputElement) => {
    field.value = "0.5";
    field.dispatchEvent(new Event("change"));
    document.querySelector<HTMLElement>(".side .primary").click();
  });
  await visit.sees("is not yet accepted");
  await visit.press("Accept B+1.5");
  await visit.sees("Count accepted: Black wins by 1.5");
  await visit.close();
});

test("keeps the players' marks for the groups that are not clicked", async () => {
  const visit = await openGame("samples/games/9x9-marked.sgf");
  await seesCountOf(visit, "");
  await visit.clickPoint("ca");
  assert.equal((await seesCountOf(visit, "--mark-dead ca")).dead_from, "marks");
  await visit.page.keyboard.press("Control+z");
  await seesCountOf(visit, "");
  await visit.close();
});

test("opens the edits and rulings that version 1 of its storage holds", async () => {
  const visit = await openGame("samples/games/19x19.sgf");
  await visit.page.getByLabel("Komi").fill("0.5");
  await seesCountOf(visit, "--komi 0.5");
  await visit.page.getByRole("button", { name: /^Accept/ }).click();
  await visit.sees("Count accepted");
  const renamed = await visit.page.evaluate(() => {
    const work = (localStorage.getItem("sgfkit-work") ?? "").replace('"version":3', '"version":1');
    localStorage.setItem("sgfkit-work", work.replaceAll('"edits":', '"workings":'));
    return work.match(/"edits":/g)?.length;
  });
  assert.equal(renamed, 2);
  await visit.page.reload();
  await seesCountOf(visit, "--komi 0.5");
  await visit.sees("Count accepted");
  await visit.close();
});

test("finds no fault with a lone game's names, and takes a margin that was counted elsewhere", async () => {
  const visit = await openGame("samples/games/19x19.sgf");
  await visit.sees("Click a group");
  assert.equal(await visit.page.locator(".alert").count(), 0);
  await visit.press("Rule otherwise…");
  await visit.page.getByLabel("Black wins").check();
  await visit.page.getByLabel("Margin").fill("2,5");
  await visit.press("Rule");
  await visit.sees("Ruled: Black wins by 2.5");
  await visit.page.emulateMedia({ media: "print" });
  await visit.page.getByRole("heading", { name: "Black wins by 2.5" }).waitFor();
  await visit.close();
});

test("tries a correction, and saves it as the command line would", async () => {
  const visit = await openGame("samples/tournament/round2/board2.sgf");
  await visit.page.getByRole("button", { name: "Try it" }).last().click();
  await visit.sees(/^Move 40 of \d+: White passes/);
  assert.equal(await visit.page.locator(".faults .error").count(), 0);
  assert.equal(
    await visit.save("Save record", "saved"),
    visit.run("sgfkit edit --move 40=pass --out own game.sgf >&2; cat own/*"),
  );
  await visit.press("Start again");
  await visit.press("Show");
  await visit.page.locator('[data-point="ea"] .fault').waitFor();
  await visit.close();
});

test("is stepped through and ruled by keys alone", async () => {
  const visit = await openGame("samples/tournament/round3/board2.sgf");
  const press = async (...keys: string[]) => {
    for (const key of keys) await visit.page.keyboard.press(key);
  };
  await visit.sees("Click a group");
  await press("Home", "ArrowRight", "ArrowRight", "PageDown", "ArrowLeft");
  await visit.sees(/^Move 11 of/);
  await press("End");
  await visit.sees("Click a group");
  await press("Tab", "Tab", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter");
  await visit.sees("alive: C4");
  await visit.close();
});

test("takes a tap on a phone, and fits its width on every screen", async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const visit = await openGame("samples/tournament/round3/board2.sgf", "true", phone);
  await visit.page.locator('.player [data-point="cf"]').tap();
  await visit.sees("alive: C4");
  for (const screen of ["Games", "Standings", "Take away", "Settings"]) {
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), 360);
    await visit.go(screen);
  }
  await visit.close();
});
