// Answers the page's requests one after another. The first brings the library.
import { messageOf } from "../limits.ts";
import { ExplorerService } from "./explorer-service.ts";
import { Breakdown, Library } from "./library.ts";
import type { Reply, Request } from "./messages.ts";
import { Service } from "./service.ts";

const SERVICES = { desk: Service, explorer: ExplorerService };

let service: Promise<object>;
let queue = Promise.resolve();

async function answer(id: number, method: string, args: unknown[]): Promise<Reply> {
  try {
    const ready = await service;
    return { id, answer: await (Reflect.get(ready, method) as (...all: unknown[]) => unknown).apply(ready, args) };
  } catch (error) {
    return { id, error: messageOf(error), culprit: error instanceof Breakdown ? error.culprit : undefined };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("library" in data) service = Library.load(data.library).then((library) => new SERVICES[data.service](library));
  else queue = queue.then(async () => self.postMessage(await answer(data.id, data.method, data.args)));
};
