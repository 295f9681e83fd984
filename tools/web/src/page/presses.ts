// One press is one action. The second click of a double click, or a key that is held down, would otherwise land on
// whatever has taken the place of the button.

/** Where it is meant, such as on a board or a check box. */
const REPEATING = ".repeats, label, textarea";

function repeaterOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(REPEATING) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatedPresses(): void {
  let first: Element | null = null;
  addEventListener(
    "click",
    (event) => {
      if (event.detail <= 1) first = repeaterOf(event);
      else if (!first || !(event.target instanceof Node && first.contains(event.target))) swallow(event);
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter" && !repeaterOf(event)) swallow(event);
    },
    true,
  );
}

/** A page that shrinks scrolls, and the button that is being pressed would leave the pointer. */
export function keepHeightWhilePressed(): void {
  const { style } = document.body;
  addEventListener("pointerdown", () => (style.minHeight = `${document.body.offsetHeight}px`), true);
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => setTimeout(() => (style.minHeight = "")), true);
}
