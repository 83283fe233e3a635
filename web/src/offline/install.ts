import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPrompt | null>(null);

/** Safari has no prompt to offer: there, people install from its Share menu. */
export const installsByHand = "standalone" in navigator && navigator.standalone === false;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

export function install() {
  installPrompt.value?.prompt();
  installPrompt.value = null;
}
