// What checking found in one record, and the mistakes that would explain it.
import { counted, sentence } from "../page/words.ts";
import type { Fault, GameView, MoveChange } from "../types.ts";

interface Props {
  view: GameView;
  show: (fault: Fault) => void;
  correct: (moves: MoveChange[]) => void;
}

export function Faults({ view, show, correct }: Props) {
  if (view.faults.length === 0) return null;
  const item = (fault: Fault) => (
    <li>
      <span>
        <span class={`tag ${fault.severity}`}>{fault.severity}</span> {sentence(fault.message)}{" "}
        <small>line&nbsp;{fault.line}</small>
      </span>
      {fault.stones && <button onClick={() => show(fault)}>Show</button>}
    </li>
  );
  const first = view.faults.filter((fault) => fault.severity !== "note").slice(0, 4);
  const rest = view.faults.slice(first.length);
  return (
    <section class="card faults">
      <h2>{first.length > 0 ? "Faults in the record" : "Notes on the record"}</h2>
      <ul class="actions">{first.map(item)}</ul>
      {rest.length > 0 && (
        <details>
          <summary>
            {first.length > 0 ? `${view.faultCount - first.length} more` : counted(view.faultCount, "note")}
          </summary>
          <ul class="actions">{rest.map(item)}</ul>
          {view.faultCount > view.faults.length && (
            <p class="faint">The table of faults, under Take away, has the rest.</p>
          )}
        </details>
      )}
      {view.corrections && (
        <>
          <p>{sentence(view.corrections.introduction)}</p>
          <ul class="actions">
            {view.corrections.suggestions.map(({ text, probability, moves }) => (
              <li>
                <span>
                  {sentence(text)} {probability && <small>{Math.min(99, Math.round(100 * probability))}%</small>}
                </span>
                <button onClick={() => correct(moves)}>Try it</button>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
