export * from "../../../daily/dates.ts";
