// Keeps the keyboard's place when the control that has it goes away.

const CONTROLS = "a[href], button:not(:disabled), input:not([hidden]), select, textarea, summary, [tabindex='0']";

function controlsIn(part: Element): HTMLElement[] {
  return [...part.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetParent !== null);
}

export function keepFocus(root: Element): void {
  let focused: Element | null = null;
  /** The elements around it, from the nearest out, and what follows each. */
  let around: { part: Element; next: Element | null }[] = [];

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || target.closest("dialog")) return;
    focused = target;
    around = [];
    for (let inner = target; inner.parentElement && inner !== root; inner = inner.parentElement)
      around.push({ part: inner.parentElement, next: inner.nextElementSibling });
  });

  const restore = () => {
    const isGone = focused && (!focused.isConnected || focused.matches(":disabled"));
    const isFree = document.activeElement === document.body || document.activeElement === focused;
    if (!isGone || !isFree || document.querySelector("dialog[open]")) return;
    for (const { part, next } of around.filter((each) => each.part.isConnected)) {
      const controls = controlsIn(part);
      const follows = (control: Element) =>
        next?.isConnected &&
        (next.contains(control) || next.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
      const control = controls.find(follows) ?? controls.at(-1);
      if (control) return control.focus({ preventScroll: true });
    }
  };
  new MutationObserver(restore).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

export function isTyping(event: Event): boolean {
  return (
    event.target instanceof Element &&
    event.target.closest("input:not([type=range]), textarea, select, dialog") !== null
  );
}
