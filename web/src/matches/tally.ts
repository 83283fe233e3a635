import type { StoredMatch } from "./store";

export const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const isWon = ({ record }: StoredMatch) => !!record.winners?.includes(record.solo.seat);

/** Abandoned matches don't count. */
export function tally(matches: StoredMatch[]) {
  const played = matches.filter(({ record }) => record.winners).length;
  const won = matches.filter(isWon).length;
  return { played, won, rate: played > 0 ? `${Math.round((100 * won) / played)}%` : "–" };
}

export function tallyText(matches: StoredMatch[]): string {
  const { played, won } = tally(matches);
  return played > 0 ? `${won} won of ${played}` : "Results and win rates";
}
