import type { LoadScreen, Routes } from "../shell/routes.ts";

const calendar: LoadScreen = async () => (await import("./CalendarScreen.tsx")).CalendarScreen;

export const DAILY_ROUTES: Routes = {
  daily: calendar,
  "calendar/*": calendar,
  "daily/*": async () => (await import("./DailyScreen.tsx")).DailyScreen,
};

export function dailyPath(date: string, game: { readonly path: string }): string {
  return `daily/${date}/${game.path}`;
}

export function calendarPath(date: string): string {
  return `calendar/${date}`;
}
