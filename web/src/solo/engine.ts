/** The way to the engine. Solo steps go to the server until it runs here; reviews wait for it. */

import { effect, signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { api, ask, Failure, isTemporary } from "../api/client";
import type { SoloAnswer, SoloRequest } from "../api/types";
import { keepOfflineCopy, offlineCopy } from "../offline/copy";
import { toast } from "../shell/toast";
import type { Engine, Reply } from "./worker";

/** Pyodide hangs, and doesn't fail, where a proxy changes the site's headers. */
const START_LIMIT_MS = 45_000;

export const NO_ENGINE_YET = "No connection, and no offline copy yet. Trying again…";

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
  engineFailed.value = false;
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
  return answer ? read(answer) : onServer(request);
}

function read<T>([done, json]: Reply): T {
  if (!done) throw new Failure(JSON.parse(json));
  return JSON.parse(json);
}

/** A request for `cardshed.solo.study`. Throws a Failure. */
export async function study<T>(request: object, onProgress = (_share: number) => {}): Promise<T> {
  const reply = await engineAtAnyCost()
    .then((engine) => engine.study(JSON.stringify(request), proxy(onProgress)))
    .catch(() => {
      worker?.terminate();
      running = starting = undefined;
      throw new Failure({
        reason: "no_engine",
        message: "The engine couldn't start on this device. It needs a connection the first time.",
      });
    });
  return read(reply);
}

/** From the offline copy where there will be one, so that nothing is downloaded twice. */
async function engineAtAnyCost(): Promise<Remote<Engine>> {
  keepOfflineCopy();
  let stopWaiting = () => {};
  await new Promise<void>((resolve) => {
    stopWaiting = offlineCopy.subscribe((state) => state !== "downloading" && resolve());
  });
  stopWaiting();
  starting ??= start();
  return starting;
}
