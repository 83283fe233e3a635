/**
 * Keeps the history a plain trail from the first page to this one, so that the back button and a
 * page's own arrow agree, and neither leads to a page that the player has just left.
 *
 * A sheet adds a step to the history, for the back button to close it. Taking that step away when
 * it closes would race with any navigation that it starts, so the step stays: it is used again, or
 * skipped on the way back.
 */

import { pathOf, type Step, stepBefore, stepFor } from "./trail";

interface Navigation {
  currentEntry: { key: string; index: number } | null;
  entries(): (Step & { sameDocument: boolean })[];
  traverseTo(key: string): { committed: Promise<unknown> };
}

/** A browser without it shows no trail, and there each link adds a step. */
const { navigation } = window as { navigation?: Navigation };

const open: (() => void)[] = [];
let heading: Step | undefined;

/** Returns the function to call once the sheet has closed. */
export function catchBack(close: () => void): () => void {
  if (history.state !== "sheet") {
    history.replaceState("under a sheet", "");
    history.pushState("sheet", "");
  }
  open.push(close);
  return () => open.splice(open.indexOf(close), 1);
}

function trail(): Step[] {
  if (!navigation?.currentEntry) return [];
  const steps = navigation.entries().slice(0, navigation.currentEntry.index + 1);
  return steps.slice(steps.findLastIndex((step) => !step.sameDocument) + 1);
}

/** Goes back to a page if it is on the trail, and otherwise puts it in this one's place. */
export function leaveFor(url: string) {
  const steps = trail();
  const step = stepFor(steps, url);
  if (!step || pathOf(step.url) !== pathOf(url)) scrollTo(0, 0);
  if (step && step !== steps.at(-1)) {
    heading = { key: step.key, url };
    navigation?.traverseTo(step.key).committed.catch(() => {
      heading = undefined;
    });
  } else {
    history.replaceState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }
}

function follow(click: MouseEvent, url: string) {
  if (click.ctrlKey || click.metaKey || click.altKey || click.shiftKey) return;
  click.preventDefault();
  // The router would add a step.
  click.stopPropagation();
  leaveFor(url);
}

/** For a link whose page takes this one's place. */
export function followInstead(click: MouseEvent & { currentTarget: HTMLAnchorElement }) {
  follow(click, click.currentTarget.href);
}

/** For a link that leads back. Its own address is for a player who came from outside. */
export function followBack(click: MouseEvent & { currentTarget: HTMLAnchorElement }) {
  follow(click, stepBefore(trail())?.url ?? click.currentTarget.href);
}

document.addEventListener("click", (click) => {
  const link = (click.target as Element).closest<HTMLAnchorElement>("a[href^='/']");
  if (link && trail().some(({ url }) => pathOf(url) === link.pathname)) follow(click, link.href);
});

// Added before the router's listener, which so reads the address as it is left here.
addEventListener("popstate", () => {
  if (heading && heading.key === navigation?.currentEntry?.key) {
    history.replaceState(null, "", heading.url);
  }
  heading = undefined;
  if (history.state !== "under a sheet") return;
  history.replaceState(null, "");
  if (open.length === 0) history.back();
  for (const close of open) close();
});
