export type { Attributes } from "../storage/items.ts";
