// The C++ library, behind one function.
import create, { type Module } from "desk-module";
import { messageOf } from "../limits.ts";
import type { ExplorerCalls } from "../explorer/types.ts";
import type { Calls } from "../types.ts";

/** The library broke down, and must not be used again. */
export class Breakdown extends Error {
  /** The file that it was working on. */
  culprit = "";
}

type Bytes = Uint8Array<ArrayBuffer>;

/** What the page holds as gzip in Base64. */
export async function inflate(base64: string): Promise<Bytes> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  // In WebKit, a worker of a page from disk cannot read a Blob.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Library {
  private constructor(private readonly module: Module) {}

  static async load(base64: string): Promise<Library> {
    const compiled = await WebAssembly.compile(await inflate(base64));
    return new Library(
      await create({
        instantiateWasm(imports, receive) {
          void WebAssembly.instantiate(compiled, imports).then(receive);
          return {};
        },
      }),
    );
  }

  /** Throws an Error with the library's message, or a Breakdown. */
  call<Name extends keyof Calls>(call: Name, request: Calls[Name][0], bytes?: Bytes): Calls[Name][1] {
    return this.ask("_desk_call", call, request, bytes) as Calls[Name][1];
  }

  /** The same for the explorer. */
  explore<Name extends keyof ExplorerCalls>(
    call: Name,
    request: ExplorerCalls[Name][0],
    bytes?: Bytes,
  ): ExplorerCalls[Name][1] {
    return this.ask("_explorer_call", call, request, bytes) as ExplorerCalls[Name][1];
  }

  private ask(entry: "_desk_call" | "_explorer_call", call: string, request: object, bytes?: Bytes): unknown {
    try {
      this.put(0, new TextEncoder().encode(JSON.stringify({ call, ...request }, wellFormed)));
      this.put(1, bytes ?? new Uint8Array());
      this.module[entry]();
    } catch (error) {
      throw new Breakdown(messageOf(error));
    }
    const reply = JSON.parse(new TextDecoder().decode(this.get(2))) as { answer: unknown; error?: string };
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.answer;
  }

  /** Those of the files that the last answer listed. */
  fileBytes(): Bytes {
    return this.get(3);
  }

  private put(buffer: number, bytes: Bytes): void {
    const start = this.module._desk_resize(buffer, bytes.length);
    this.module.HEAPU8.set(bytes, start);
  }

  private get(buffer: number): Bytes {
    const start = this.module._desk_data(buffer);
    return this.module.HEAPU8.slice(start, start + this.module._desk_size(buffer));
  }
}

// Half a surrogate pair, which a file's name may hold, is no JSON to the library.
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
