import { fileURLToPath } from "node:url";
import { createGridHandler, type GridHandler } from "./create-grid.ts";

export const handler: GridHandler = createGridHandler(fileURLToPath(new URL("./content", import.meta.url)));
