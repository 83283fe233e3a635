import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../api/client";
import { Button } from "./controls";

/** The server's page size: a shorter page is the last. */
const PAGE = 50;

/** A list that is fetched a page at a time. It starts again whenever `key` changes. */
export function usePaged<T>(key: string | undefined, fetchAfter: (last?: T) => Promise<T[]>) {
  const [pages, setPages] = useState<T[][]>([]);
  const [problem, setProblem] = useState("");
  const current = useRef(key);
  current.current = key;

  async function load(earlier: T[][]) {
    setProblem("");
    try {
      const page = await fetchAfter(earlier.at(-1)?.at(-1));
      if (current.current === key) setPages([...earlier, page]);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      setProblem(error.message);
    }
  }

  useEffect(() => {
    setPages([]);
    if (key) load([]);
  }, [key]);

  return {
    items: pages.flat(),
    isEmpty: pages[0]?.length === 0,
    /** To put under the list. */
    more: (problem || pages.at(-1)?.length === PAGE) && (
      <>
        {problem && <p role="alert">{problem}</p>}
        <Button onClick={() => load(pages)}>{problem ? "Try again" : "Show more"}</Button>
      </>
    ),
  };
}
