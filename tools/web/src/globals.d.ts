// What bundle.ts fills in.
declare const WORKER_SOURCE: string;
declare const SAMPLES: Record<"tournament" | "games", [path: string, text: string][]>;

declare module "desk-module" {
  export interface Module {
    HEAPU8: Uint8Array;
    _desk_resize(index: number, size: number): number;
    _desk_data(index: number): number;
    _desk_size(index: number): number;
    _desk_call(): void;
    _explorer_call(): void;
  }
  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Module>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
