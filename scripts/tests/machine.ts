// A pretend machine for testing the scripts: a copy of them, an empty home folder, and a path with stand-ins for the tools.
import { type ChildProcess, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export const root = resolve(import.meta.dirname, "../..");
/** These are the real ones. macOS has them all, and has `shasum` in place of `sha256sum`. */
const BASICS = "bash cat chmod cmp cp curl cut dirname env grep gzip head mkdir mktemp mv rm sed sha256sum shasum sleep tar wc xargs".split(" ");

export interface Outcome {
  status: number | null;
  output: string;
}

export async function until(what: string, isSo: () => boolean): Promise<void> {
  for (const start = Date.now(); !isSo(); await sleep(50)) {
    if (Date.now() - start > 10_000) throw new Error(`gave up waiting until ${what}`);
  }
}

export class Machine {
  readonly home = mkdtempSync(join(tmpdir(), "leptordle scripts "));
  readonly env: Record<string, string> = { HOME: this.home, PATH: this.path("bin"), LEPTORDLE_TOOLS: this.path("tools") };

  constructor(test: TestContext) {
    test.after(() => rmSync(this.home, { recursive: true, force: true }));
    for (const name of ["scripts", ".ci", "Trunk.toml", "Cargo.lock"]) cpSync(join(root, name), this.path(`checkout/${name}`), { recursive: true });
    mkdirSync(this.path("bin"));
    for (const name of BASICS) {
      const real = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, name)).find(existsSync);
      if (real) symlinkSync(real, this.path(`bin/${name}`));
    }
    this.write("calls", "");
    for (const name of ["cargo", "rustup", "wasm-split-cli"]) this.standIn(name);
    this.standIn("rustc", 'echo "$HOME"');
    this.system("Linux", "x86_64");
  }

  path(name: string): string {
    return join(this.home, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  /** Replaces the file at a stroke, as `history update` does. */
  write(name: string, text: string, mode = 0o644): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path("new"), text, { mode });
    renameSync(this.path("new"), this.path(name));
  }

  /** Makes a program that notes each call in `calls`, and then runs `script`. */
  standIn(name: string, script = "", folder = "bin"): void {
    this.write(`${folder}/${name}`, `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${script}\n`, 0o755);
  }

  system(name: string, processor: string): void {
    this.standIn("uname", `if [ "$1" = -s ]; then echo ${name}; else echo ${processor}; fi`);
  }

  get calls(): string {
    return this.read("calls");
  }

  /** `done` waits for every process that shares the command's output, and so for any that it leaves behind. */
  start(command: string): { child: ChildProcess; done: Promise<Outcome> } {
    const child = spawn(this.path("bin/bash"), ["-euo", "pipefail", "-c", command], { cwd: this.path("checkout"), env: this.env, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    return { child, done: new Promise((done) => child.on("close", (status) => done({ status, output }))) };
  }

  run(command: string): Promise<Outcome> {
    return this.start(command).done;
  }
}
