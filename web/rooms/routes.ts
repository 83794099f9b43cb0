import type { Routes } from "../shell/routes.ts";

export const ROOM_ROUTES: Routes = {};
