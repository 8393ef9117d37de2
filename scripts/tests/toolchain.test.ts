import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { Machine } from "./machine.ts";

const trunk = (version: string): string => `if [ "$1" = --version ]; then echo trunk ${version}; else echo built by ${version}; fi`;

/** The machine has an old Trunk, and its curl gives an archive of the right one. The pinned checksums are not that archive's. */
async function withRelease(context: TestContext): Promise<Machine> {
  const machine = new Machine(context);
  machine.standIn("trunk", trunk("0.16.0"));
  machine.standIn("trunk", trunk("0.21.14"), "release");
  await machine.run('tar -czf "$HOME/release.tar.gz" -C "$HOME/release" trunk');
  machine.standIn("curl", 'while [ "$1" != --output ]; do shift; done; cp "$HOME/release.tar.gz" "$2"');
  return machine;
}

for (const [system, processor, asset] of [
  ["Linux", "x86_64", "x86_64-unknown-linux-musl"],
  ["Linux", "aarch64", "aarch64-unknown-linux-musl"],
  ["Darwin", "x86_64", "x86_64-apple-darwin"],
  ["Darwin", "arm64", "aarch64-apple-darwin"],
] as const) {
  test(`${system} on ${processor} gets Trunk's release binary once, in place of another version`, async (context) => {
    const machine = await withRelease(context);
    machine.system(system, processor);
    const [sums, sum] = ["checkout/scripts/lib/trunk.sha256", createHash("sha256").update(readFileSync(machine.path("release.tar.gz"))).digest("hex")];
    machine.write(sums, machine.read(sums).replace(new RegExp(`^\\w{64}(?=.*${asset})`, "m"), sum));
    for (let run = 0; run < 2; run++) assert.match((await machine.run("scripts/build --page")).output, /built by 0.21.14/);
    assert.deepEqual(machine.calls.match(/https:.*/g), [`https://github.com/trunk-rs/trunk/releases/download/v0.21.14/trunk-${asset}.tar.gz`]);
    assert.doesNotMatch(machine.calls, /cargo install/);
  });
}

test("a download with the wrong checksum is not installed", async (context) => {
  const machine = await withRelease(context);
  const { status, output } = await machine.run("scripts/build --page");
  assert.equal(status, 1);
  assert.match(output, /does not have the checksum/);
  assert.ok(!existsSync(machine.path("tools/bin/trunk")));
});

for (const system of ["Linux", "FreeBSD"]) {
  test(`Trunk is compiled on ${system} if no binary can be had`, async (context) => {
    const machine = new Machine(context);
    machine.system(system, "x86_64");
    machine.standIn("curl", "exit 22");
    machine.standIn("cargo", 'echo "$1 $2 with$CFLAGS"');
    assert.match((await machine.run("source scripts/lib/toolchain.sh; set_up_wasm")).output, /install trunk with -D__EVEX512__/);
    assert.match(machine.calls, /cargo install trunk --version 0.21.14 --locked/);
  });
}

test("a registry with a space in its path does not stop the build", async (context) => {
  const machine = new Machine(context);
  machine.standIn("trunk", trunk("0.21.14"));
  assert.deepEqual(await machine.run("scripts/build --page"), { status: 0, output: "built by 0.21.14\n" });
});

test("conda's tools are replaced only if they are not the pinned ones", async (context) => {
  const machine = new Machine(context);
  machine.standIn("micromamba");
  machine.standIn("trunk", trunk("0.21.14"), "tools/conda/bin");
  for (const version of [121, 124]) {
    machine.standIn("wasm-opt", `echo wasm-opt version ${version}`, "tools/conda/bin");
    assert.equal((await machine.run("source scripts/lib/toolchain.sh; set_up_wasm")).status, 0);
    assert.equal(/micromamba create .* trunk=0.21.14 binaryen=121/.test(machine.calls), version !== 121);
  }
});

test("the page is optimised by the pinned wasm-opt and by no other", async (context) => {
  const machine = new Machine(context);
  const command = "source scripts/lib/toolchain.sh; use_pinned_tools; wasm-opt --version";
  machine.standIn("wasm-bindgen", `echo wasm-bindgen ${/"wasm-bindgen"\nversion = "(.*)"/.exec(machine.read("checkout/Cargo.lock"))?.[1]}`);
  machine.standIn("wasm-opt", "echo wasm-opt version 108");
  machine.standIn("wasm-opt", "echo wasm-opt version 123", ".cache/trunk/wasm-opt-version_123/bin");
  assert.match((await machine.run(command)).output, /^error: wasm-opt 121 is missing/);
  machine.standIn("wasm-opt", "echo 'wasm-opt version 121 (version_121)'", ".cache/trunk/wasm-opt-version_121/bin");
  assert.match((await machine.run(command)).output, /^wasm-opt version 121/);
});
