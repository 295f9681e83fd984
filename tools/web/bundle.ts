// bundle.ts WASM_FOLDER PAGE: puts the library, the scripts, the style and the samples into one file.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const [wasmFolder = "", page = ""] = process.argv.slice(2);
const samples = "../../samples";

function compile(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome110", "firefox115", "safari16.4"],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

function readSamples(folders: string[]): [string, string][] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(samples, folder), { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => /\.(sgf|xml)$|players\.csv$/.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(samples, path), "utf8")]);
}

const worker = compile("src/worker/main.ts", {
  alias: { "desk-module": resolve(wasmFolder, "desk.mjs") },
  define: { "import.meta.url": '"about:blank"' },
});
const script = compile("src/main.ts", {
  define: {
    WORKER_SOURCE: JSON.stringify(worker),
    SAMPLES: JSON.stringify({ tournament: readSamples(["tournament"]), games: readSamples(["games", "faulty"]) }),
  },
});
const parts: Record<string, string> = {
  hash: createHash("sha256").update(script).digest("base64"),
  notices: readFileSync("NOTICES.txt", "utf8"),
  style: compile("src/style.css"),
  library: gzipSync(readFileSync(join(wasmFolder, "desk.wasm")), { level: 9 }).toString("base64"),
  script,
};
const html = readFileSync("src/page.html", "utf8").replace(/@@(\w+)@@/g, (_, name: string) => parts[name] ?? "");
writeFileSync(`${page}.draft`, html);
renameSync(`${page}.draft`, page);
console.error(`Wrote ${resolve(page)}, ${(Buffer.byteLength(html) / 1e6).toFixed(1)} MB`);
