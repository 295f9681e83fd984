// One game as the referee changes it, with undo.
import { useEffect, useRef, useState } from "preact/hooks";
import { desk } from "../page/desk.ts";
import type { GameRow, GameView, Workings } from "../types.ts";

export interface Worked {
  view: GameView | undefined;
  canUndo: boolean;
  /** `make` gets the workings as the changes before it have left them. */
  change: (make: (workings: Workings) => Workings, toggle?: string) => void;
  undo: () => void;
  /** Calls back when the changes so far have been made. */
  whenSettled: (use: (view: GameView) => void) => void;
}

export function useWorkings(row: GameRow): Worked {
  const [history, setHistory] = useState<GameView[]>([]);
  const queue = useRef(Promise.resolve(history));

  const enqueue = (next: (views: GameView[]) => Promise<GameView[]> | GameView[]) => {
    const before = queue.current;
    const after = before.then(next).then((views) => {
      const view = views.at(-1);
      const workings = view?.changes.length ? view.workings : undefined;
      if (JSON.stringify(workings) !== JSON.stringify(desk.work.workings[row.key]))
        desk.keepWorkings(row.key, workings);
      setHistory(views);
      return views;
    });
    queue.current = after.catch(() => before);
    desk.run(after);
  };
  const look = (workings: Workings, toggle?: string) => desk.client.call("view", { game: row.id, workings, toggle });

  useEffect(() => {
    const kept = desk.work.workings[row.key];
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
        const workings = views.at(-1)?.workings ?? {};
        const view = await look(make(workings), toggle);
        desk.tell(null);
        return JSON.stringify(view.workings) === JSON.stringify(workings) ? views : [...views, view];
      }),
    whenSettled: (use) => desk.run(queue.current.then((views) => views.slice(-1).forEach(use))),
    undo: () => enqueue((views) => views.slice(0, Math.max(1, views.length - 1))),
  };
}
