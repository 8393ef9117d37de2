// A plain static host on loopback that serves dist/ under a sub-path, and can be made to misbehave.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export const root = resolve(import.meta.dirname, "../../..");

export type Files = Map<string, Buffer>;
export type Answer = (response: ServerResponse) => void;

export interface Host {
  url: string;
  /** What it serves; tests may change this at any time. */
  files: Files;
  /** Each file sent, with its gzipped size. */
  sent: { name: string; bytes: number }[];
  /** The name in each request, whatever the answer was. */
  asked: string[];
  /** The default is what GitHub Pages sends. */
  cacheControl: string;
  /** If set, this answers every request in place of the files. */
  answer?: Answer;
  /** While false, every connection is dropped. */
  online: boolean;
  /** As hosts of single-page apps do, in place of a 404. */
  frontPageForMissing: boolean;
  close(): Promise<void>;
}

export function readDist(): Files {
  const dist = resolve(root, "dist");
  const entries = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry): string => resolve(entry.parentPath, entry.name));
  return new Map(paths.map((path): [string, Buffer] => [relative(dist, path), readFileSync(path)]));
}

const built = readDist();
// Only the header is kept, so that the tests give the same results after `history update`.
built.set("history.tsv", Buffer.from(String(built.get("history.tsv")).replace(/\n[^]*/, "\n")));
const zipped = new WeakMap<Buffer, Buffer>();

export async function startHost(): Promise<Host> {
  const server = createServer((request, response): void => {
    if (!host.online) return void request.socket.destroy();
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const asked = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : "";
    host.asked.push(asked);
    if (host.answer) return host.answer(response);
    const name = host.frontPageForMissing && !host.files.has(asked) ? "index.html" : asked;
    const file = host.files.get(name);
    if (!file) return void response.writeHead(404).end("Not found");
    const etag = `"${createHash("sha1").update(file).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return void response.writeHead(304).end();
    const body = zipped.get(file) ?? gzipSync(file);
    zipped.set(file, body);
    host.sent.push({ name, bytes: body.length });
    const headers = { "content-type": TYPES[extname(name)] ?? "text/plain", "content-encoding": "gzip", "cache-control": host.cacheControl, etag };
    response.writeHead(200, headers).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const host: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    files: new Map(built),
    sent: [],
    asked: [],
    cacheControl: "max-age=600",
    online: true,
    frontPageForMissing: false,
    close: (): Promise<void> => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
  return host;
}
