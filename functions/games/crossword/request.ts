/** What the grid Lambda is sent: each word as its cells. */
export interface CrosswordRequest {
  readonly words: readonly (readonly string[])[];
}
