import type { Routes } from "../shell/routes.ts";

export const DAILY_ROUTES: Routes = {};
