import { useEffect } from "preact/hooks";
import { writes } from "../matches/store";
import { keepOfflineCopy } from "../offline/copy";
import { startEngineWhenStored } from "./engine";
import type { SoloSession } from "./session";

const RETRY_MS = 2500;

/** Keeps a session loaded, and tries again while no engine can be reached. */
export function useSession(session: SoloSession) {
  const trouble = session.trouble.value;
  const written = writes.value;

  useEffect(() => {
    keepOfflineCopy();
    return startEngineWhenStored();
  }, []);
  useEffect(() => void session.refresh(), [session, written]);
  useEffect(() => {
    if (trouble !== "unreachable") return;
    const timer = setInterval(() => session.refresh(), RETRY_MS);
    return () => clearInterval(timer);
  }, [session, trouble]);

  return { shown: session.shown.value, trouble };
}
