/** An automatic pass takes as long as the player's own decisions do, so it gives nothing away. */

const REMEMBERED = 12;
const LONGEST_MS = 12_000;

/** Until the player has made some decisions of their own. */
let thinkingTimes = [1500, 2200, 3000, 4000];

export function rememberThinking(ms: number) {
  thinkingTimes = [...thinkingTimes, ms].slice(-REMEMBERED);
}

export function consideredPause(turnSeconds: number | null, random = Math.random): number {
  const like = thinkingTimes[Math.floor(random() * thinkingTimes.length)] ?? 0;
  const inTime = turnSeconds === null ? LONGEST_MS : Math.min(LONGEST_MS, turnSeconds * 600);
  return Math.min(like, inTime) * (0.85 + 0.3 * random());
}
