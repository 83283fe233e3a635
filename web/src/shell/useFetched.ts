import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../api/client";
import { isVisible } from "./screen";

/** The server's relative times count from `arrived`, by `performance.now()`. */
export type Timed<T> = T & { arrived: number };

/** Something from the server; with `everyMs`, fetched again and again while the page is seen. */
export function useFetched<T extends object>(key: string, fetch: () => Promise<T>, everyMs = 0) {
  const [data, setData] = useState<Timed<T> | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const changes = useRef(0);
  const visible = isVisible.value;

  function show(value: T) {
    changes.current++;
    setData({ ...value, arrived: performance.now() });
    setFailure(null);
  }

  useEffect(() => setData(null), [key]);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function load() {
      // An answer that was overtaken by the player's own change is out of date.
      const asked = changes.current;
      try {
        const value = await fetch();
        if (wanted && asked === changes.current) show(value);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (wanted) setFailure(error);
      }
      if (wanted && everyMs && visible) timer = window.setTimeout(load, everyMs);
    }
    load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, everyMs, visible]);

  return { data, failure, show };
}
