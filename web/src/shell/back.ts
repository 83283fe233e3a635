/**
 * Lets the back button close a sheet instead of leaving the page.
 *
 * A sheet adds a step to the history. Taking that step away when it closes would race with any
 * navigation that it starts, so the step stays: it is used again, or skipped on the way back.
 */

const open: (() => void)[] = [];

/** Returns the function to call once the sheet has closed. */
export function catchBack(close: () => void): () => void {
  if (history.state !== "sheet") {
    history.replaceState("under a sheet", "");
    history.pushState("sheet", "");
  }
  open.push(close);
  return () => open.splice(open.indexOf(close), 1);
}

addEventListener("popstate", () => {
  if (history.state !== "under a sheet") return;
  history.replaceState(null, "");
  if (open.length === 0) history.back();
  for (const close of open) close();
});
