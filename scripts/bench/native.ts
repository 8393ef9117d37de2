// Times `leptordle solve --exact` on one thread over the reference positions, and checks each total.
// With `--peer PATH`, times Alex Selby's solver on the same positions.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { type Position, answersFile, describe, guessesFile, percentile, readPositions, sum } from "./positions.ts";

const LIMIT_SECONDS = 40;

interface Timing {
  seconds: number;
  total: number;
}

interface Solved {
  millis: number;
  remaining: number;
  suggestions: { expected: number; proven: boolean }[];
}

const { values: options } = parseArgs({
  options: { peer: { type: "string" }, ours: { type: "string", default: "target/release/leptordle" } },
});

function timeOurs({ hard, clues }: Position): Timing {
  const flags = ["--exact", "--json", "--threads", "1", "--answers", answersFile, "--guesses", guessesFile];
  const run = spawnSync(options.ours, ["solve", ...clues, ...flags, ...(hard ? ["--hard"] : [])], { encoding: "utf8", timeout: LIMIT_SECONDS * 1000 });
  if (run.signal) return { seconds: Infinity, total: NaN };
  if (run.status !== 0) throw new Error(`${options.ours} failed: ${run.error?.message ?? run.stderr}`);
  const { millis, remaining, suggestions } = JSON.parse(run.stdout) as Solved;
  if (!suggestions[0]?.proven) throw new Error(`${clues.join(" ")} was not proven`);
  return { seconds: millis / 1000, total: Math.round(suggestions[0].expected * remaining) };
}

/** Its own figure for the search, which leaves out the seconds that it takes to start. */
function timePeer(peer: string, { hard, clues }: Position): Timing | undefined {
  const state = clues.join(".").replaceAll(":", ".").replaceAll("-", "B");
  const flags = ["-a", guessesFile, "-h", answersFile, "-w", state, ...(hard ? ["-H"] : [])];
  const run = spawnSync(peer, flags, { encoding: "utf8", timeout: LIMIT_SECONDS * 1000, maxBuffer: 1 << 28 });
  if (run.signal) return undefined;
  const seconds = /Time taken = ([\d.]+)s/.exec(run.stdout)?.[1];
  if (seconds === undefined) throw new Error(`${peer} gave no result: ${run.error?.message ?? run.stderr}`);
  return { seconds: Number(seconds), total: Number(/Best first guess score = (\d+)/.exec(run.stdout)?.[1]) };
}

const finished: number[] = [];
const unfinished: number[] = [];
const peerSeconds: number[] = [];
for (const position of readPositions()) {
  const ours = timeOurs(position);
  const peer = options.peer === undefined ? undefined : timePeer(options.peer, position);
  for (const expected of [position.total, peer?.total]) {
    if (expected !== undefined && expected !== ours.total) {
      throw new Error(`${describe(position)} gave ${ours.total}, not ${expected}`);
    }
  }
  const hasReference = options.peer === undefined ? position.total !== undefined : peer !== undefined;
  (hasReference ? finished : unfinished).push(ours.seconds);
  if (peer) peerSeconds.push(peer.seconds);
  const beside = options.peer === undefined ? "" : `  peer ${peer?.seconds.toFixed(2) ?? `> ${LIMIT_SECONDS}`} s`;
  console.log(`${describe(position)} ${String(ours.total).padStart(5)}  ${ours.seconds.toFixed(3)} s${beside}`);
}

console.log(`\nMedian: ${percentile([...finished, ...unfinished], 0.5).toFixed(3)} s`);
console.log(`The ${finished.length} that the reference finishes: ${sum(finished).toFixed(2)} s in all`);
if (options.peer !== undefined) {
  console.log(`The reference: ${sum(peerSeconds).toFixed(1)} s, ${(sum(peerSeconds) / sum(finished)).toFixed(1)} times as long`);
}
const proven = unfinished.filter(Number.isFinite);
console.log(`Of the other ${unfinished.length}, ${proven.length} are proven within ${LIMIT_SECONDS} s, the slowest in ${Math.max(0, ...proven).toFixed(2)} s`);
