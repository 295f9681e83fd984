// The page in a browser, from file://, beside the native program.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, type Page, chromium, firefox } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../../..");
const BUILD = process.env.SGFKIT_BUILD ?? join(ROOT, "build");
export const PAGE = pathToFileURL(join(BUILD, "sgfkit.html")).href;

const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

function programOf(name: string): string {
  return execFileSync("which", [name], { encoding: "utf8" }).trim();
}

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? programOf("chromium") });
}

let firefoxDownloads = "";

/** The system's own, through WebDriver BiDi. */
export function launchFirefox(): Promise<Browser> {
  const downloadsPath = (firefoxDownloads = mkdtempSync(join(tmpdir(), "sgfkit-downloads-")));
  process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? programOf("firefox-esr"),
    downloadsPath,
  });
}

/** Playwright is not told of Firefox's downloads. */
async function takeFirefoxDownload(to: string): Promise<void> {
  for (let tries = 0; tries < PATIENCE / 50; tries++, await sleep(50)) {
    const paths = readdirSync(firefoxDownloads).map((name) => join(firefoxDownloads, name));
    if (paths.length === 1 && !paths[0].endsWith(".part") && statSync(paths[0], { throwIfNoEntry: false })?.size)
      return renameSync(paths[0], to);
  }
  assert.fail("nothing was downloaded");
}

/** A fresh profile, and a folder that holds what is dropped. */
export class Visit {
  readonly folder = mkdtempSync(join(tmpdir(), "sgfkit-web-"));
  readonly complaints: string[] = [];
  readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
    page.on("console", (message) => this.complaints.push(message.text()));
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.context().on("request", (request) => {
      const isOwn = request.url() === PAGE || request.url().startsWith(pathToFileURL(this.folder).href);
      if (!isOwn && !/^(blob|data):/.test(request.url())) this.complaints.push(request.url());
    });
  }

  static async open(browser: Browser, options: BrowserContextOptions = {}): Promise<Visit> {
    const visit = new Visit(await (await browser.newContext(options)).newPage());
    visit.page.setDefaultTimeout(PATIENCE);
    await visit.page.goto(PAGE);
    await visit.page.waitForSelector("[data-ready=true]");
    return visit;
  }

  /** Fails if anything reached the console or the network. */
  async close(): Promise<void> {
    await this.page.context().close();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.complaints, []);
  }

  copy(from: string, to: string): void {
    cpSync(resolve(ROOT, from), join(this.folder, to), { recursive: true });
  }

  write(name: string, bytes: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), bytes);
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), "latin1");
  }

  /** The bytes of each file below a folder, by its path. */
  tree(name: string): Record<string, string> {
    const paths = readdirSync(join(this.folder, name), { recursive: true, encoding: "utf8" });
    const files = paths.filter((path) => statSync(join(this.folder, name, path)).isFile());
    return Object.fromEntries(files.map((path) => [path, this.read(join(name, path))]));
  }

  /** Runs a shell command in the folder, with the native sgfkit on the PATH. */
  run(command: string): string {
    const env = { ...process.env, PATH: `${BUILD}:${process.env.PATH}`, LC_ALL: "C.UTF-8" };
    const done = spawnSync("bash", ["-c", command], { cwd: this.folder, env, encoding: "latin1", maxBuffer: 2 ** 30 });
    assert.ok(done.status === 0 || done.status === 1, done.stderr);
    return done.stdout;
  }

  private get isFirefox(): boolean {
    return this.page.context().browser().browserType().name() === "firefox";
  }

  /** As from the desktop. Firefox gets the events of a drag from a script, and so takes no folder. */
  async drop(...names: string[]): Promise<void> {
    if (this.isFirefox) {
      const files = names.map((name) => ({
        name: basename(name),
        bytes: [...readFileSync(resolve(this.folder, name))],
      }));
      return this.page.evaluate((all) => {
        const dataTransfer = new DataTransfer();
        for (const { name, bytes } of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        for (const type of ["dragover", "drop"])
          document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }, files);
    }
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: names.map((name) => resolve(this.folder, name)), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "dragOver", "dragOver", "drop"] as const)
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  }

  /** Until so many records are checked and counted. */
  async settle(records: number | string = "\\S+"): Promise<void> {
    await this.page.getByRole("heading", { name: new RegExp(`^${records} records? ?, `) }).waitFor();
  }

  async go(screen: string): Promise<void> {
    await this.page.getByRole("navigation").getByRole("link", { name: screen }).click();
  }

  async press(name: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async clickPoint(point: string): Promise<void> {
    await this.page.locator(`.player [data-point="${point}"]`).click();
  }

  /** Clicks where the lines cross, whether or not anything is drawn there. */
  async clickCrossing(x: number, y: number, within = ".player"): Promise<void> {
    const at = await this.crossing(x, y, within);
    await this.page.mouse.click(at.x, at.y);
  }

  /** Where on the screen two lines of a board cross. */
  async crossing(x: number, y: number, within: string): Promise<{ x: number; y: number }> {
    const board = this.page.locator(`${within} .board svg`);
    await board.scrollIntoViewIfNeeded();
    return board.evaluate(
      (svg: SVGSVGElement, place) => new DOMPoint(place.x, place.y).matrixTransform(svg.getScreenCTM()).toJSON(),
      { x, y },
    );
  }

  /** Opens a page of the folder. */
  async openPage(name: string, hash = ""): Promise<void> {
    await this.page.goto(pathToFileURL(join(this.folder, name)).href + hash);
  }

  /** The explorer's heading, once its search is done and shown. */
  async found(): Promise<string> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return (await this.page.locator('.search[aria-busy="false"] .found h1').textContent()).trim();
  }

  /** Presses a button, and keeps its download in the folder. */
  async save(button: string, name: string): Promise<string> {
    if (this.isFirefox) {
      await this.press(button);
      await takeFirefoxDownload(join(this.folder, name));
    } else {
      const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
      await download.saveAs(join(this.folder, name));
    }
    return this.read(name);
  }

  /** Compares the page's tables and copies of a dropped folder with the command line's. */
  async compareRecords(folder: string): Promise<void> {
    await this.go("Take away");
    for (const [title, command] of Object.entries({ Games: "info", Faults: "check", Counts: "score" })) {
      const saved = await this.save(`Save: ${title}`, "table.csv");
      assert.deepEqual(saved.split("\n"), this.run(`sgfkit ${command} --csv ${folder}`).split("\n"));
    }
    for (const [title, command] of Object.entries({ Repaired: "fix", Scored: "score --write" })) {
      await this.save(`Save: ${title} records`, "copies.zip");
      this.run(`unzip -q copies.zip -d page-${title} && sgfkit ${command} ${folder} --out native-${title}`);
      assert.deepEqual(this.tree(`page-${title}/${folder}`), this.tree(`native-${title}`));
    }
  }
}
