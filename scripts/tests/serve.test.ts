import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Machine, root, until } from "./machine.ts";

const history = (rows: number): string => `number\tdate\tword\n${"0\t2021-06-19\tcigar\n".repeat(rows)}`;

for (const { data, folder, command, signal } of [
  { data: ".local/share", folder: "dist", command: "exec scripts/serve", signal: "SIGTERM" },
  { data: "data", folder: "site", command: 'XDG_DATA_HOME="$HOME/data" exec scripts/serve --dist site', signal: "SIGKILL" },
] as const) {
  test(`\`${command}\` serves the longer history, after a rebuild too, and leaves nothing after ${signal}`, { timeout: 60_000 }, async (context) => {
    const machine = new Machine(context);
    const [own, checkouts, served] = [`${data}/leptordle/history.tsv`, "checkout/public/history.tsv", `checkout/${folder}/history.tsv`];
    machine.standIn("trunk", '[ "$1" != serve ] || exec sleep 60; echo trunk 0.21.14');
    machine.env.PORT = "8123";
    machine.write(checkouts, history(0));
    const { child, done } = machine.start(command);
    try {
      await until("Trunk serves", () => machine.calls.includes("trunk serve --release --port 8123"));
      machine.write(served, history(0));
      // The last of these is what a rebuild does.
      for (const [file, rows, expected] of [[checkouts, 1, 1], [own, 3, 3], [checkouts, 4, 4], [own, 5, 5], [served, 4, 5]] as const) {
        machine.write(file, history(rows));
        await until(`${expected} rows are served`, () => machine.read(served) === history(expected));
      }
      assert.equal(machine.read(checkouts), history(4));
    } finally {
      child.kill(signal);
    }
    assert.doesNotMatch((await done).output, /error|No such file/);
  });
}

test("all of public/ is built into the site, and all but the history is watched", () => {
  const named = (file: string, pattern: RegExp): string[] => [...readFileSync(`${root}/${file}`, "utf8").matchAll(pattern)].map((match) => match[1] ?? "").sort();
  const present = readdirSync(`${root}/public`).filter((name) => !name.startsWith(".")).map((name) => `public/${name}`).sort();
  assert.deepEqual(named("index.html", /data-trunk .*href="(public.*?)"/g), present);
  assert.deepEqual(named("Trunk.toml", /"(public.*?)"/g), present.filter((name) => name !== "public/history.tsv"));
});
