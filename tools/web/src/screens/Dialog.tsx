// Questions that must be answered before anything else.
import type { ComponentChildren } from "preact";
import { desk } from "../page/desk.ts";

interface Question {
  title: string;
  body: ComponentChildren;
  /** Labels by value. The first is the usual one. */
  answers: Record<string, string>;
  finish(answer: string, fields: FormData): void;
}

let question: Question | null = null;

/** The answer is empty if the dialog was closed without one. */
export function ask(
  title: string,
  body: ComponentChildren,
  answers: Record<string, string>,
): Promise<[string, FormData]> {
  question?.finish("", new FormData());
  return new Promise((resolve) => {
    question = { title, body, answers, finish: (...reply) => resolve(reply) };
    desk.onChange();
  });
}

export function fieldOf(fields: FormData, name: string): string {
  const value = fields.get(name);
  return typeof value === "string" ? value.trim() : "";
}

export function Dialogs() {
  const asked = question;
  if (!asked) return null;
  const close = (dialog: HTMLDialogElement) => {
    question = null;
    asked.finish(dialog.returnValue, new FormData(dialog.querySelector("form") ?? undefined));
    desk.onChange();
  };
  return (
    <dialog
      key={asked}
      aria-label={asked.title}
      ref={(dialog) => {
        if (dialog && !dialog.open)
          queueMicrotask(() => question === asked && dialog.isConnected && dialog.showModal());
      }}
      onClose={(event) => close(event.currentTarget)}
    >
      <form method="dialog">
        <h2>{asked.title}</h2>
        {asked.body}
        <div class="buttons">
          {Object.entries(asked.answers).map(([value, label], index) => (
            <button value={value} class={index === 0 ? "primary" : ""}>
              {label}
            </button>
          ))}
          <button value="" formNoValidate>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
