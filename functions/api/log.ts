/** Collected while a request runs. It has no place for headers, paths or anything else that a client wrote. */
export interface RequestNotes {
  /** `graphql`, or a REST route's pattern. */
  route: string | null;
  /** The top-level fields that ran, by their names in the schema. */
  readonly fields: string[];
  readonly faults: unknown[];
}

export interface LogEntry {
  /** Lambda reads a line's level only if it has a timestamp too. */
  readonly timestamp: string;
  readonly level: "INFO" | "ERROR";
  readonly requestId: string;
  readonly route: string | null;
  readonly fields: readonly string[];
  readonly status: number;
  readonly ms: number;
  readonly faults?: readonly string[];
}

export type Log = (entry: LogEntry) => void;

export function logEntry(requestId: string, notes: RequestNotes, status: number, ms: number): LogEntry {
  const entry = {
    timestamp: new Date().toISOString(),
    requestId,
    route: notes.route,
    fields: notes.fields,
    status,
    ms: Math.round(ms),
  };
  if (notes.faults.length === 0 && status < 500) return { level: "INFO", ...entry };
  const faults = notes.faults.map((fault) => (fault instanceof Error ? (fault.stack ?? fault.message) : String(fault)));
  return { level: "ERROR", ...entry, faults: [...new Set(faults)] };
}
