import { createStore } from "../../client/store.ts";

/** Counts the times that the player has come back to this tab. */
export const returns = createStore(0);

document.addEventListener("visibilitychange", () => document.hidden || returns.set(returns.get() + 1));
