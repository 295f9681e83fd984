// What passes between the page and a worker.
import type { ExplorerService } from "./explorer-service.ts";
import type { Service } from "./service.ts";

/** Each has a worker of its own. */
export interface Services {
  desk: Service;
  explorer: ExplorerService;
}

export type Request = { library: string; service: keyof Services } | { id: number; method: string; args: unknown[] };

export interface Reply {
  id: number;
  answer?: unknown;
  error?: string;
  /** Present after a breakdown: the file at fault, or nothing. */
  culprit?: string;
}
