import type { TournamentListed } from "../api/types";
import { gameTitle } from "../games";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export const startTime = ({ starts }: TournamentListed) => TIME.format(starts * 1000);

export const fee = ({ entry_fee }: TournamentListed) =>
  entry_fee > 0 ? `entry ${entry_fee} points` : "free";

export function terms({ game, rounds, round_seconds, turn_seconds }: TournamentListed): string {
  const minutes = Math.max(1, Math.round(round_seconds / 60));
  const length = `${rounds} ${rounds === 1 ? "round" : "rounds"} of ${minutes} min`;
  return `${gameTitle(game)} · ${length} · ${turn_seconds} s a turn`;
}
