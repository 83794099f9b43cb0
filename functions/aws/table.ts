export { TABLE } from "../storage/table.ts";
