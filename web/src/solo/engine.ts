/** Takes a step of a solo match to the engine: on this device once that runs, else on the server. */

import { effect, signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { api, ask, Failure, isTemporary } from "../api/client";
import type { SoloAnswer, SoloRequest } from "../api/types";
import { offlineCopy } from "../offline/copy";
import { toast } from "../shell/toast";
import type { Engine } from "./worker";

/** Pyodide hangs, and doesn't fail, where a proxy changes the site's headers. */
const START_LIMIT_MS = 45_000;

export const engineFailed = signal(false);

let worker: Worker | undefined;
let starting: Promise<Remote<Engine>> | undefined;
let running: Remote<Engine> | undefined;

/** Starts the engine as soon as the offline copy holds it. Returns a function that stops waiting. */
export function startEngineWhenStored(): () => void {
  return effect(() => {
    if (offlineCopy.value !== "ready" || starting) return;
    starting = start();
    starting.catch(giveUp);
  });
}

async function start(): Promise<Remote<Engine>> {
  const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker = thread;
  const engine = wrap<Engine>(thread);
  await new Promise((resolve, reject) => {
    engine.ready().then(resolve, reject);
    thread.addEventListener("error", reject);
    setTimeout(reject, START_LIMIT_MS);
  });
  running = engine;
  return engine;
}

function giveUp() {
  worker?.terminate();
  running = undefined;
  engineFailed.value = true;
  toast("Offline play can't start here, so this match goes through the server.");
}

/** Throws a Failure with the engine's refusal, or where neither engine can be reached. */
export async function advance(request: SoloRequest): Promise<SoloAnswer> {
  if (running) return onDevice(running, request);
  const remote = onServer(request);
  if (!starting) return remote;

  // A step changes nothing by itself, so whichever engine is there first may take it.
  const answered = remote.catch((failure) => {
    if (isTemporary(failure)) throw failure;
  });
  await Promise.any([answered, starting]).catch(() => {});
  return running ? onDevice(running, request) : remote;
}

function onServer(request: SoloRequest): Promise<SoloAnswer> {
  return ask(api.POST("/api/solo", { body: request }));
}

async function onDevice(engine: Remote<Engine>, request: SoloRequest): Promise<SoloAnswer> {
  const answer = await engine.answer(JSON.stringify(request)).catch(giveUp);
  if (!answer) return onServer(request);
  const [done, reply] = answer;
  if (!done) throw new Failure(JSON.parse(reply));
  return JSON.parse(reply);
}
