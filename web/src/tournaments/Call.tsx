import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { refreshAccount, welcome } from "../account/account";
import { RowText } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { playSound } from "../table/sound";
import "./tournaments.css";

const POLL_MS = 4000;

/** Calls an entrant to their table, wherever on the site they are. */
export function Call() {
  const { path } = useLocation();
  const entered = welcome.value?.tournaments.filter(({ entry }) => entry === "in") ?? [];
  // The tournament's own page has a button for it.
  const waiting = entered.find(
    ({ id, table }) => table && path !== `/t/${table}` && path !== `/tournaments/${id}`,
  );

  useEffect(() => void refreshAccount(), []);
  useEffect(() => {
    if (entered.length === 0) return;
    const timer = setInterval(refreshAccount, POLL_MS);
    return () => clearInterval(timer);
  }, [entered.length]);
  useEffect(() => void (waiting && playSound("turn")), [waiting?.table]);

  return (
    <aside class="call" aria-label="Tournament" aria-live="assertive">
      {waiting && (
        <a href={`/t/${waiting.table}`}>
          <RowText title={`Round ${waiting.round}: go to your table`} note={waiting.name} />
          <Icon name="arrow" />
        </a>
      )}
    </aside>
  );
}
