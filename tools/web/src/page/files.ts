// Files that come in from a drop or a dialog, and go out as downloads.

export interface Offered {
  path: string;
  /** Missing where the browser cannot open it. */
  file?: File;
}

function offerFile(file: File, path: string): Offered {
  return { path, file };
}

export async function bytesOf({ file }: Offered): Promise<Uint8Array<ArrayBuffer>> {
  if (!file) throw new Error("the browser cannot open it this way; try “Choose a folder”");
  return new Uint8Array(await file.arrayBuffer());
}

export function offerFiles(files: Iterable<File>): Offered[] {
  return [...files].map((file) => offerFile(file, file.webkitRelativePath || file.name));
}

export function offerText(path: string, text: string): Offered {
  return offerFile(new File([text], path), path);
}

async function offerEntry(entry: FileSystemEntry): Promise<Offered[]> {
  const path = entry.fullPath.replace(/^\//, "");
  try {
    if (entry.isFile)
      return [offerFile(await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)), path)];
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const parts: Offered[][] = [];
    for (;;) {
      const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (entries.length === 0) return parts.flat();
      parts.push(...(await Promise.all(entries.map(offerEntry))));
    }
  } catch {
    return [{ path }];
  }
}

async function offerHandle(handle: FileSystemHandle, path: string): Promise<Offered[]> {
  try {
    if (handle.kind === "file") return [offerFile(await (handle as FileSystemFileHandle).getFile(), path)];
    const parts = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values())
      parts.push(offerHandle(child, `${path}/${child.name}`));
    return (await Promise.all(parts)).flat();
  } catch {
    return [{ path }];
  }
}

/** Must be called while the drop event lasts. */
export async function offerDrop(transfer: DataTransfer): Promise<Offered[]> {
  const parts = [...transfer.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (!entry?.isDirectory) return offerFiles(file ? [file] : []);
    // Chromium cannot list an entry for a page from disk, and the other browsers have no handles.
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? offerHandle(handle, handle.name) : offerEntry(entry);
  });
  return (await Promise.all(parts)).flat();
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
