import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import {
  dateOfDay,
  dayAt,
  dayOfDate,
  minutesLeftAt,
  streakOf,
  weeksUpTo,
} from "../../../src/cabinets/marathon/streak.ts";

const SEEDED = { seed: 13, numRuns: 300 };
const day = fc.integer({ min: 22_000, max: 22_030 });
const days = fc.array(day, { maxLength: 40 });

describe("a streak", () => {
  // It lives through today, and ends once a whole day has been missed.
  it("counts the days in a row up to today or yesterday", () => {
    const played = [1, 2, 3, 4, 7, 8];
    assertEquals(streakOf(played, 8), { current: 2, longest: 4 });
    assertEquals(streakOf(played, 9), { current: 2, longest: 4 });
    assertEquals(streakOf(played, 10), { current: 0, longest: 4 });
    assertEquals(streakOf([], 10), { current: 0, longest: 0 });
  });

  // A clock that goes back and forth lets a day be played twice, and days be played out of order.
  it("is never doubled by playing a day again", () => {
    fc.assert(
      fc.property(days, day, (played, today) => {
        const streak = streakOf(played, today);
        assertEquals(streakOf([...played.toReversed(), ...played], today), streak);
        assert(streak.current <= streak.longest && streak.longest <= new Set(played).size);
      }),
      SEEDED,
    );
  });

  // However far back the clock goes, the streak shown is at least what it was.
  it("is not broken by setting the clock back", () => {
    fc.assert(
      fc.property(days, day, fc.nat(400), (all, today, back) => {
        const played = all.filter((day) => day <= today);
        assert(streakOf(played, today - back).current >= streakOf(played, today).current);
      }),
      SEEDED,
    );
  });

  // A run played under a clock that is far ahead leaves a living streak as it was, once the clock is right.
  it("is not broken by a run played in the future", () => {
    fc.assert(
      fc.property(days, day, fc.integer({ min: 2, max: 4000 }), (all, today, ahead) => {
        const played = [...all.filter((day) => day <= today), today];
        assertEquals(streakOf([...played, today + ahead], today), streakOf(played, today));
      }),
      SEEDED,
    );
  });
});

describe("a day", () => {
  // One moment, as the clocks of any time zone write it, is the same day.
  it("is the same in every time zone", () => {
    const zone = fc.integer({ min: -12, max: 14 });
    fc.assert(
      fc.property(day, fc.nat(86_399_999), zone, (day, ms, hours) => {
        const local = new Date(day * 86_400_000 + ms + hours * 3_600_000).toISOString();
        const offset = `${hours < 0 ? "-" : "+"}${`${Math.abs(hours)}`.padStart(2, "0")}:00`;
        assertEquals(dayAt(Date.parse(local.replace("Z", offset))), day);
        assertEquals(dayOfDate(dateOfDay(day)), day);
      }),
      SEEDED,
    );
  });

  // The calendar's weeks start on Mondays, and the countdown runs to midnight in UTC.
  it("has its place in the week, and an end", () => {
    const weeks = weeksUpTo(dayOfDate("2031-04-09"), 2).map((week) => week.map(dateOfDay));
    assertEquals({ first: weeks[0][0], last: weeks[1][6] }, { first: "2031-03-31", last: "2031-04-13" });
    assertEquals(minutesLeftAt(Date.parse("2031-04-09T22:29:30Z")), 91);
  });
});
