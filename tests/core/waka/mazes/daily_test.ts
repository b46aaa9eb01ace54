import { assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { hashText } from "../../../../src/core/shared/random.ts";
import { mazeOfTheDay } from "../../../../src/core/waka/mazes/daily.ts";

describe("mazeOfTheDay", () => {
  // Everyone must get the same maze on a date, whichever version of the page they run.
  it("keeps giving the same maze for a date", () => {
    assertEquals(hashText(mazeOfTheDay("2031-04-09").rows.join("")), 4230261804);
  });

  // Tomorrow brings a new maze.
  it("changes from one day to the next", () => {
    assertNotEquals(mazeOfTheDay("2031-12-31").rows, mazeOfTheDay("2032-01-01").rows);
  });

  // Another way to write the date would hash to another maze.
  it("refuses anything but a plain date", () => {
    for (const text of ["", "2031-4-9", "2031-13-01", "2031-04-09T10:00:00Z"]) {
      assertThrows(() => mazeOfTheDay(text), RangeError, "YYYY-MM-DD");
    }
  });
});
