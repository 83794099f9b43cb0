export const ARCHIVE_DAYS = 30;

/** The player's own calendar date, as `YYYY-MM-DD`. */
export function localDate(time: Date): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

/** Counts in calendar days, which a clock change makes 23 or 25 hours long. */
function midnight(now: Date, daysAhead: number): Date {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead);
}

/** The dates that can be played, oldest first. */
export function playableDates(now: Date): string[] {
  return Array.from({ length: ARCHIVE_DAYS }, (_, index) => localDate(midnight(now, index + 1 - ARCHIVE_DAYS)));
}

export function timeToNextBoard(now: Date): string {
  const minutes = Math.ceil((midnight(now, 1).getTime() - now.getTime()) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function dayName(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
