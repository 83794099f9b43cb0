/** The way in which a puzzle is played. */
export type Occasion =
  | { readonly kind: "SOLO" }
  | { readonly kind: "DAILY"; readonly date: string }
  | { readonly kind: "CHALLENGE"; readonly code: string }
  | { readonly kind: "ROOM"; readonly code: string; readonly round: number };

export const SOLO: Occasion = { kind: "SOLO" };

export const ROOM_CODE_LENGTH = 8;
