// A published page loads nothing of the desk, and so cannot touch what a desk has stored.
import { PUBLISHED } from "./explorer/published.ts";
import { keepFocus } from "./page/focus.ts";
import { ignoreRepeatedPresses, keepHeightWhilePressed } from "./page/presses.ts";

ignoreRepeatedPresses();
keepHeightWhilePressed();
keepFocus(document.getElementById("app") ?? document.body);
void (PUBLISHED ? import("./explorer/main.tsx") : import("./page/main.tsx"));
