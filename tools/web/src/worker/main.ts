// Answers the page's requests one after another. The first brings the library.
import { messageOf } from "../limits.ts";
import { Breakdown, Library } from "./library.ts";
import { type Reply, type Request, Service } from "./service.ts";

let service: Promise<Service>;
let queue = Promise.resolve();

async function answer(id: number, method: keyof Service, args: unknown[]): Promise<Reply> {
  try {
    const ready = await service;
    return { id, answer: await (ready[method] as (...all: unknown[]) => unknown).apply(ready, args) };
  } catch (error) {
    return { id, error: messageOf(error), culprit: error instanceof Breakdown ? error.culprit : undefined };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("library" in data) service = Library.load(data.library).then((library) => new Service(library));
  else queue = queue.then(async () => self.postMessage(await answer(data.id, data.method, data.args)));
};
