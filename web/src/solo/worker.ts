/** The Python engine, in a thread of its own so that the page never waits for it. */

import { expose } from "comlink";
import type * as Pyodide from "pyodide";
import { arithmetic } from "./arithmetic";

declare const ENGINE_PATHS: { runtime: string; package: string };

async function start() {
  const archive = fetch(ENGINE_PATHS.package).then((response) => response.arrayBuffer());
  const { loadPyodide }: typeof Pyodide = await import(
    /* @vite-ignore */ `${ENGINE_PATHS.runtime}pyodide.mjs`
  );
  const python = await loadPyodide({ indexURL: ENGINE_PATHS.runtime });
  python.unpackArchive(await archive, "zip");
  python.pyimport("cardshed.solo.browser").use_javascript(arithmetic);
  return python.pyimport("cardshed.solo.step");
}

const step = start();

const engine = {
  async ready(): Promise<void> {
    await step;
  },

  /** The same function that the server's solo route calls. */
  async answer(request: string): Promise<[done: boolean, reply: string]> {
    const pair = (await step).answer(request);
    const copy = pair.toJs();
    pair.destroy();
    return copy;
  },
};

export type Engine = typeof engine;

expose(engine);
