import { render } from "preact";
import { Explorer } from "../explorer/screens/Explorer.tsx";
import { App } from "../screens/App.tsx";
import { QUESTIONS } from "../screens/Questions.tsx";
import { desk } from "./desk.ts";
import { currentRoute } from "./routes.ts";
import { workKey } from "./storage.ts";

const root = document.getElementById("app") ?? document.body;
let isDue = false;

/** One comes back to a list where one left it. */
const LISTS = ["games", "event", "player"];
const scrolled = new Map<string, number>();
const addressNow = () => [desk.eventId, ...currentRoute()].join("/");
let drawn = { address: addressNow(), hash: location.hash };

function draw(): void {
  isDue = false;
  if (currentRoute()[0] === "explore") return render(<Explorer deskFiles={desk.files} />, root);
  const left = drawn;
  drawn = { address: addressNow(), hash: location.hash };
  if (drawn.address !== left.address) scrolled.set(left.address, scrollY);
  render(<App />, root);
  if (drawn.address === left.address) return;
  const top = LISTS.includes(currentRoute()[0]) ? scrolled.get(drawn.address) : undefined;
  scrollTo(0, top ?? 0);
  const isInView = (link: Element) => Math.abs(link.getBoundingClientRect().top - innerHeight / 2) < innerHeight / 2;
  const links = top === undefined ? [] : [...document.querySelectorAll<HTMLAnchorElement>("main a")];
  const opened = links.find((link) => link.hash === left.hash && isInView(link));
  (opened ?? document.querySelector<HTMLElement>("main"))?.focus({ preventScroll: true });
}

// While the worker reports, a long list is drawn only now and then.
desk.onChange = () => {
  if (!isDue) setTimeout(draw, desk.progress && !desk.isStopped ? 50 + desk.rows.length / 50 : 0);
  isDue = true;
};

desk.onBusy = (isBusy) => document.getElementById("busy")?.toggleAttribute("hidden", !isBusy || desk.progress !== null);

history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  desk.notice = null;
  draw();
});

// Two tabs would write over each other's rulings.
addEventListener("storage", ({ key }) => {
  if (key === workKey(desk.eventId))
    desk.failure = "The work has gone on in another tab. Reload this one to take it up here.";
  desk.onChange();
});

addEventListener("beforeunload", (event) => {
  if (!desk.isKept && desk.work.hasUnsavedRulings) event.preventDefault();
});

draw();
void desk.open(QUESTIONS);
