// The page's end of the worker.
import type { Reply, Request, Services } from "../worker/messages.ts";

/** The answer will never come, since the worker was replaced. */
export class Superseded extends Error {}

type Arguments<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type Answer<Method> = Method extends (...args: never) => infer Returned ? Awaited<Returned> : never;

export class Client<Name extends keyof Services> {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();
  private requests = 0;
  private isClosed = false;

  constructor(
    service: Name,
    onBreakdown: (culprit: string, cause: string) => void,
    private readonly onBusy: (isBusy: boolean) => void,
  ) {
    this.worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.culprit !== undefined) return onBreakdown(data.culprit, data.error ?? "");
      const caller = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      onBusy(this.waiting.size > 0);
      if (data.error === undefined) caller?.resolve(data.answer);
      else caller?.reject(new Error(data.error));
    };
    this.worker.onerror = (event) => {
      for (const caller of this.waiting.values()) caller.reject(new Error(event.message || "the worker did not start"));
    };
    this.worker.postMessage({
      service,
      library: document.getElementById("library")?.textContent ?? "",
    } satisfies Request);
  }

  call<Method extends keyof Services[Name] & string>(
    method: Method,
    ...args: Arguments<Services[Name][Method]>
  ): Promise<Answer<Services[Name][Method]>> {
    if (this.isClosed) return Promise.reject(new Superseded());
    const id = this.requests++;
    this.onBusy(true);
    this.worker.postMessage({ id, method, args } satisfies Request);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  close(): void {
    this.isClosed = true;
    this.worker.terminate();
    for (const caller of this.waiting.values()) caller.reject(new Superseded());
  }
}
