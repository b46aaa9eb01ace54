import { times } from "../../core/shared/mod.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The number of the UTC day that a moment is in, counted from 1970. No time zone bears on it. */
export function dayAt(ms: number): number {
  return Math.floor(ms / DAY_MS);
}

/** A day's number as a date, such as `2031-04-09`. */
export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The number of a date's day. */
export function dayOfDate(date: string): number {
  return dayAt(Date.parse(date));
}

/** The minutes until the next UTC day, rounded up. */
export function minutesLeftAt(ms: number): number {
  return Math.ceil(((dayAt(ms) + 1) * DAY_MS - ms) / 60_000);
}

/** Days in a row on which the daily run was played. */
export interface Streak {
  /** The one that is still alive, which it is until a whole day has been missed. */
  readonly current: number;
  readonly longest: number;
}

/**
 * The streaks in the days that were played. No counter is stored, so a day counts once however often the
 * clock passes through it, and a wrong clock can hide a streak only for as long as it is wrong.
 */
export function streakOf(played: Iterable<number>, today: number): Streak {
  const days = new Set(played);
  const latest = Math.max(...days);
  let current = 0;
  let longest = 0;
  for (const first of days) {
    if (days.has(first - 1)) continue;
    let last = first;
    while (days.has(last + 1)) last++;
    const length = last - first + 1;
    // The latest streak also counts if it lies ahead, as it does when the clock has been set back.
    if (last >= today - 1 && (first <= today || last === latest)) current = Math.max(current, length);
    longest = Math.max(longest, length);
  }
  return { current, longest };
}

/** The days of the last weeks, each from Monday to Sunday. The last week holds `today`. */
export function weeksUpTo(today: number, count: number): number[][] {
  const monday = today - (new Date(today * DAY_MS).getUTCDay() + 6) % 7;
  return times(count, (week) => times(7, (weekday) => monday + 7 * (week + 1 - count) + weekday));
}
