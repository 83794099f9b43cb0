export type Details = Readonly<Record<string, unknown>>;

/** A refusal by the API; UNAVAILABLE for anything worth another try; UNKNOWN for a refusal by something on the way. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The refusal's `reason` and its parameters. */
    readonly details: Details = {},
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

export function detailsOf(error: unknown): Details {
  return error instanceof ApiError ? error.details : {};
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
