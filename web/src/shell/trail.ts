/** A trail is the history up to the present step. A page that has had a sheet open has several. */

export interface Step {
  key: string;
  url: string;
}

export const pathOf = (url: string) => new URL(url, "http://site").pathname;

/** The last step of the page before the present one. */
export function stepBefore(trail: Step[]): Step | undefined {
  const here = pathOf(trail.at(-1)?.url ?? "");
  return trail.findLast(({ url }) => pathOf(url) !== here);
}

/** Where an address belongs: at its page's last step, or else at the present page's first. */
export function stepFor(trail: Step[], address: string): Step | undefined {
  const before = stepBefore(trail);
  const visited = trail.findLast(({ url }) => pathOf(url) === pathOf(address));
  return visited ?? trail[before ? trail.indexOf(before) + 1 : 0];
}
