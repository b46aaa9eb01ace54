import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WakaBot } from "../../../src/core/waka/bot/bot.ts";
import { playTrial } from "../../../src/core/waka/bot/headless_game.ts";
import { MarathonBot } from "../../../src/core/waka/marathon/bot.ts";
import { Marathon } from "../../../src/core/waka/marathon/marathon.ts";
import { step } from "../../../src/core/waka/step.ts";
import { levelOf, started } from "../../support/waka.ts";

const level = levelOf("##### #p..# #####");
const marathon = new Marathon({ seed: 1 });
const ALLOWED = `is not a move. A move is "up", "left", "down", "right" or null.`;

describe("a bad move", () => {
  // Whatever untyped code may give, the error says when, what, and what would do.
  it("is refused with the tick, the value and what is allowed", () => {
    const described: [unknown, string][] = [
      ["UP", `"UP"`],
      ["", `""`],
      [0, "0"],
      [false, "false"],
      [Promise.resolve("up"), "a Promise"],
      [() => "up", "a function"],
      [Object.create(null), "an object"],
      [["up", [1]], `["up", […]]`],
      [`\x1b${"x".repeat(99)}`, `"\ufffd${"x".repeat(59)}…"`],
    ];
    for (const [move, text] of described) {
      assertThrows(
        () => step(level, started(level), [move as never]),
        TypeError,
        `Tick 120: ${text} ${ALLOWED}`,
      );
    }
  });

  // The check is in the one step, so it covers every seat, every phase and every way to play.
  it("is refused in the second seat, in a trial and in Marathon", () => {
    const bad = "UP" as never;
    assertThrows(() => step(level, started(level, { players: 2 }), [null, bad]), TypeError, ALLOWED);
    assertThrows(
      () => playTrial(level, { press: () => Promise.resolve() as never }),
      TypeError,
      "cannot be async",
    );
    assertThrows(() => marathon.step(marathon.start, [bad]), TypeError, `Tick 0: "UP" ${ALLOWED}`);
  });

  // A string would otherwise be read as a list of letters.
  it("is told from a move that lacks its list", () => {
    assertThrows(() => step(level, started(level), "up" as never), TypeError, `"up" is not a list of moves`);
  });

  // A function with no return statement presses nothing.
  it("does not include undefined", () => {
    assertEquals(step(level, started(level), [undefined as never]), step(level, started(level), [null]));
  });
});

describe("a bad option of a bot", () => {
  // Both bots refuse it when they are made, not when they first play.
  it("is refused with the skills that there are", () => {
    const message = `"medium" is not a skill. A skill is "easy", "normal" or "hard".`;
    assertThrows(() => new WakaBot(level, { skill: "medium" as never }), TypeError, message);
    assertThrows(() => new MarathonBot(marathon, { skill: "medium" as never }), TypeError, message);
  });

  // The run would otherwise wait for a choice for ever.
  it("is refused when a policy neither holds nor rolls", () => {
    const bot = new MarathonBot(marathon, { policy: () => "HOLD" as never });
    const choosing = { ...marathon.start, tick: 9, phase: "choosing" } as const;
    assertThrows(
      () => bot.press(choosing),
      TypeError,
      `Tick 9: "HOLD" is not a choice. A choice is "hold" or "roll".`,
    );
  });
});
