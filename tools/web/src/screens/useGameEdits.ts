// One game as the referee changes it, with undo and redo that outlast a reload.
import { useEffect, useRef, useState } from "preact/hooks";
import { desk } from "../page/desk.ts";
import type { EditHistory, GameRow, GameView, GameEdits } from "../types.ts";

const MOST_UNDONE = 100;

export interface EditedGame {
  view: GameView | undefined;
  history: EditHistory;
  /** `make` gets the edits as the changes before it have left them. */
  change: (make: (edits: GameEdits) => GameEdits, toggle?: string) => void;
  undo: () => void;
  redo: () => void;
  /** Calls back when the changes so far have been made. */
  whenSettled: (use: (view: GameView) => void) => void;
}

export function useGameEdits(row: GameRow): EditedGame {
  const [view, show] = useState<GameView>();
  const queue = useRef<Promise<GameView>>();
  const [eventId] = useState(desk.eventId);
  const look = (edits: GameEdits, toggle?: string) => desk.client.call("view", { game: row.id, edits, toggle });
  const history = () => desk.work.histories[row.key] ?? { past: desk.work.edits[row.key] ? [{}] : [], future: [] };

  const keep = (now: GameView, steps: EditHistory) => {
    const isChanged = now.changes.length > 0 || now.edits.estimates;
    if (desk.eventId === eventId) desk.keepEdits(row.key, isChanged ? now.edits : undefined, steps);
    show(now);
    return now;
  };
  const enqueue = (next: (now: GameView) => Promise<GameView>) => {
    const before = queue.current;
    if (!before) return;
    const after = before.then(next);
    queue.current = after.catch(() => before);
    desk.run(after);
  };
  const step = (from: keyof EditHistory, to: keyof EditHistory) =>
    enqueue(async (now) => {
      const steps = history();
      const edits = steps[from].at(-1);
      if (!edits) return now;
      return keep(await look(edits), { ...steps, [from]: steps[from].slice(0, -1), [to]: [...steps[to], now.edits] });
    });

  useEffect(() => {
    queue.current = look(desk.work.edits[row.key] ?? {}).catch(() => look({}));
    desk.run(queue.current.then(show));
  }, []);

  return {
    view,
    history: history(),
    change: (make, toggle) =>
      enqueue(async (now) => {
        const next = await look(make(now.edits), toggle);
        desk.tell(null);
        if (JSON.stringify(next.edits) === JSON.stringify(now.edits)) return now;
        return keep(next, { past: [...history().past, now.edits].slice(-MOST_UNDONE), future: [] });
      }),
    whenSettled: (use) => queue.current && desk.run(queue.current.then(use)),
    undo: () => step("past", "future"),
    redo: () => step("future", "past"),
  };
}
