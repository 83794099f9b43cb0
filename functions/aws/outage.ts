import { Refusal } from "../engine/refusal.ts";

/** The client learns only that a retry may help. The cause is for the log. */
export function outage(what: string, cause: unknown): Refusal {
  const refusal = new Refusal("UNAVAILABLE", "OUTAGE", `${what} is not answering. Try again in a moment.`);
  refusal.cause = cause;
  return refusal;
}
