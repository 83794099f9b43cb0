import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "../../client/store.ts";

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.get);
  useLayoutEffect(() => {
    const update = (): void => setSeen(store.get);
    update();
    return store.subscribe(update);
  }, [store]);
  return store.get();
}
