import { render } from "preact";
import { App } from "../screens/App.tsx";
import { QUESTIONS } from "../screens/Questions.tsx";
import { desk } from "./desk.ts";
import { WORK_KEY } from "./storage.ts";

const root = document.getElementById("app") ?? document.body;
let isDue = false;

function draw(): void {
  isDue = false;
  render(<App />, root);
}

// While the worker reports, a long list is drawn only now and then.
desk.onChange = () => {
  if (!isDue) setTimeout(draw, desk.progress && !desk.isStopped ? 50 + desk.rows.length / 50 : 0);
  isDue = true;
};

addEventListener("hashchange", () => {
  desk.notice = null;
  draw();
  scrollTo(0, 0);
  document.querySelector<HTMLElement>("main")?.focus({ preventScroll: true });
});

// Two tabs would write over each other's rulings.
addEventListener("storage", ({ key }) => {
  if (key !== WORK_KEY) return;
  desk.failure = "The work has gone on in another tab. Reload this one to take it up here.";
  desk.onChange();
});

addEventListener("beforeunload", (event) => {
  if (!desk.isKept && desk.work.hasUnsavedRulings) event.preventDefault();
});

draw();
void desk.open(QUESTIONS);
