// Measures what the page holds on to.
import type { Page } from "@playwright/test";

interface Wasm {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number, align: number): number;
  __wbindgen_free(address: number, size: number, align: number): void;
}

export interface Usage {
  /** Bytes of wasm memory, in use or free. It never shrinks. */
  wasmSize: number;
  heap: number;
  nodes: number;
  listeners: number;
}

/** Runs in the page. */
function keepWasmExports(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given): Promise<WebAssembly.WebAssemblyInstantiatedSource> => {
    const loaded = await instantiate(...given);
    // The module that loads later uses the memory of the first.
    if ("memory" in loaded.instance.exports) Object.assign(window, { wasm: loaded.instance.exports });
    return loaded;
  };
}

/** Runs in the page. All that can be allocated before the memory grows was free; the rest is in use. */
function countBytesInUse(): number {
  const wasm = (window as unknown as { wasm: Wasm }).wasm;
  const [size, block, header] = [wasm.memory.buffer.byteLength, 60, 4];
  const blocks: number[] = [];
  while (wasm.memory.buffer.byteLength === size) blocks.push(wasm.__wbindgen_malloc(block, 1));
  for (const address of blocks) wasm.__wbindgen_free(address, block, 1);
  return size - blocks.length * (block + header);
}

export interface Gauge {
  usage(): Promise<Usage>;
  /** Shows a leak that free space would hide. It adds 64 KB to `wasmSize`. */
  wasmInUse(): Promise<number>;
}

/** Call it before the page is opened. */
export async function fitGauge(page: Page): Promise<Gauge> {
  await page.addInitScript(keepWasmExports);
  const devtools = await page.context().newCDPSession(page);
  return {
    async usage(): Promise<Usage> {
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      return { wasmSize: await page.evaluate<number>("wasm.memory.buffer.byteLength"), heap: usedSize, nodes, listeners: jsEventListeners };
    },
    async wasmInUse(): Promise<number> {
      // Listeners' closures are freed only once the collector has found them.
      await devtools.send("HeapProfiler.collectGarbage");
      await page.waitForTimeout(1000);
      return page.evaluate(countBytesInUse);
    },
  };
}
