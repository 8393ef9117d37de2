import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type TestContext, test } from "node:test";
import { Machine } from "./machine.ts";

/** Gives the address of a site on loopback. It answers 404 where `serve` gives nothing. */
async function startSite(context: TestContext, serve: (path: string) => string | undefined): Promise<string> {
  const server = createServer((request, response) => {
    const text = serve(request.url ?? "");
    response.writeHead(text === undefined ? 404 : 200).end(text);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  context.after(() => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`;
}

function published(context: TestContext): Machine {
  const machine = new Machine(context);
  const sum = createHash("sha256").update("new").digest("hex");
  machine.write("checkout/sums", `${sum}  history.tsv\n${sum}  sw.js\n`);
  return machine;
}

test("the check of the live site waits for a cache to catch up", async (context) => {
  const histories = ["old", "new"];
  const site = await startSite(context, (path) => (path === "/site/history.tsv" ? histories.shift() : "new"));
  assert.equal((await published(context).run(`scripts/check-published ${site} <sums`)).status, 0);
  assert.deepEqual(histories, []);
});

test("the check of the live site fails on an old file, a missing one, and no checksums", async (context) => {
  const machine = published(context);
  for (const history of ["old", undefined]) {
    const site = await startSite(context, (path) => (path === "/site/history.tsv" ? history : "new"));
    const { status, output } = await machine.run(`scripts/check-published ${site} 0 <sums`);
    assert.equal(status, 1);
    assert.match(output, /published as: history.tsv\. /);
    assert.equal((await machine.run(`scripts/check-published ${site} 0 </dev/null`)).status, 1);
  }
});

test("the data is refreshed on a system without `timeout`", async (context) => {
  const machine = new Machine(context);
  machine.standIn("leptordle", "", "checkout/target/release");
  assert.deepEqual(await machine.run(`scripts/refresh-data dist ${await startSite(context, () => undefined)}`), { status: 0, output: "" });
  assert.match(machine.calls, /^leptordle history update --history dist\/history.tsv\nleptordle openers /);
});
