// One game as the referee changes it, with undo.
import { useEffect, useRef, useState } from "preact/hooks";
import { desk } from "../page/desk.ts";
import type { GameRow, GameView, GameEdits } from "../types.ts";

export interface EditedGame {
  view: GameView | undefined;
  canUndo: boolean;
  /** `make` gets the edits as the changes before it have left them. */
  change: (make: (edits: GameEdits) => GameEdits, toggle?: string) => void;
  undo: () => void;
  /** Calls back when the changes so far have been made. */
  whenSettled: (use: (view: GameView) => void) => void;
}

export function useGameEdits(row: GameRow): EditedGame {
  const [history, setHistory] = useState<GameView[]>([]);
  const queue = useRef(Promise.resolve(history));

  const enqueue = (next: (views: GameView[]) => Promise<GameView[]> | GameView[]) => {
    const before = queue.current;
    const after = before.then(next).then((views) => {
      const view = views.at(-1);
      const edits = view?.changes.length ? view.edits : undefined;
      if (JSON.stringify(edits) !== JSON.stringify(desk.work.edits[row.key])) desk.keepEdits(row.key, edits);
      setHistory(views);
      return views;
    });
    queue.current = after.catch(() => before);
    desk.run(after);
  };
  const look = (edits: GameEdits, toggle?: string) => desk.client.call("view", { game: row.id, edits, toggle });

  useEffect(() => {
    const kept = desk.work.edits[row.key];
    enqueue(async () => {
      const recorded = await look({});
      return kept ? [recorded, await look(kept).catch(() => recorded)] : [recorded];
    });
  }, []);

  return {
    view: history.at(-1),
    canUndo: history.length > 1,
    change: (make, toggle) =>
      enqueue(async (views) => {
        const edits = views.at(-1)?.edits ?? {};
        const view = await look(make(edits), toggle);
        desk.tell(null);
        return JSON.stringify(view.edits) === JSON.stringify(edits) ? views : [...views, view];
      }),
    whenSettled: (use) => desk.run(queue.current.then((views) => views.slice(-1).forEach(use))),
    undo: () => enqueue((views) => views.slice(0, Math.max(1, views.length - 1))),
  };
}
