/** Who the player is on this site. The cookie that says so is out of the page's reach. */

import { computed, signal } from "@preact/signals";
import { api, ask } from "../api/client";
import type { Me, Welcome } from "../api/types";
import { useFetched } from "../shell/useFetched";

/** Null until the server has answered. */
export const welcome = signal<Welcome | null>(null);
export const me = computed(() => welcome.value?.me ?? null);

async function load(): Promise<Welcome> {
  welcome.value = await ask(api.GET("/api/site"));
  return welcome.value;
}

/** For a page that shows the account: asks afresh, and says what went wrong. */
export const useAccount = () => useFetched("account", load);

/** Says whether the server answered. If not, what was known before stays. */
export function refreshAccount(): Promise<boolean> {
  return load().then(
    () => true,
    () => false,
  );
}

let making: Promise<unknown> | undefined;

/** A guest is made only now that online play needs one. */
export async function ensureAccount(): Promise<void> {
  // Asked afresh, since another tab may have made one or signed in.
  making ??= load().then(async ({ me }) => me ?? (await ask(api.POST("/api/guests")).then(load)));
  try {
    await making;
  } finally {
    making = undefined;
  }
}

export async function rename(name: string): Promise<void> {
  await ensureAccount();
  const renamed: Me = await ask(api.PATCH("/api/me", { body: { name } }));
  welcome.value &&= { ...welcome.value, me: renamed };
}
