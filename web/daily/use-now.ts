import { useEffect, useState } from "preact/hooks";
import { returns } from "../state/returns.ts";
import { useStore } from "../state/store.ts";

/** The time, kept fresh so that a page that is left open or resumed notices midnight. */
export function useNow(): Date {
  const [, setTicks] = useState(0);
  useStore(returns);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 10_000);
    return () => clearInterval(timer);
  }, []);
  return new Date();
}
