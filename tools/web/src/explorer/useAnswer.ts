import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../limits.ts";
import { Superseded } from "../page/client.ts";
import { sentence } from "../page/words.ts";
import { Stopped } from "./explorer.ts";

export interface Answer<Value> {
  /** The last that came, which may be to an earlier question. */
  value?: Value;
  error?: string;
  isFresh: boolean;
  /** Present if the work was stopped. */
  goOn?: () => void;
}

/** Asks again whenever `question` changes, unless that is null. */
export function useAnswer<Value>(question: unknown, ask: (signal: AbortSignal) => Promise<Value>): Answer<Value> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, tries]);
  const [answer, setAnswer] = useState<Omit<Answer<Value>, "isFresh"> & { key: string }>({ key: "" });
  useLayoutEffect(() => {
    if (question === null) return;
    const asking = new AbortController();
    ask(asking.signal).then(
      (value) => asking.signal.aborted || setAnswer({ key, value }),
      (error: unknown) => {
        if (asking.signal.aborted || error instanceof Superseded) return;
        setAnswer(
          error instanceof Stopped
            ? { key, error: "Stopped.", goOn: () => setTries(tries + 1) }
            : { key, error: `${sentence(messageOf(error))}.` },
        );
      },
    );
    return () => asking.abort();
  }, [key]);
  return { ...answer, isFresh: answer.key === key };
}
