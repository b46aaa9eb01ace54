import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { runPig } from "../../src/cli/pig.ts";
import { linesOf } from "../../src/cli/pig/dialogue.ts";
import { FakeTerminal } from "../support/terminal.ts";

const ADA_AND_BOT = "--players human:Ada,threshold:20 --seed 7";

/** Runs the command in this process, with its input arriving a byte at a time. */
async function pig(
  args: string,
  input = "",
  screen: Partial<FakeTerminal> = {},
): Promise<FakeTerminal & { code: number }> {
  const terminal = Object.assign(new FakeTerminal(), screen);
  const bytes = new Blob([input]).stream().pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, out) => chunk.forEach((byte) => out.enqueue(Uint8Array.of(byte))),
    }),
  );
  const keyboard = {
    lines: linesOf(bytes),
    echoes: false,
    pause: () => Promise.resolve(),
    onInterrupt: () => {},
  };
  return Object.assign(terminal, { code: await runPig(args.split(" ").filter(Boolean), terminal, keyboard) });
}

describe("the Pig console", () => {
  // Bad answers are asked again, and empty ones take the default.
  it("asks for the players, their kinds, names and thresholds", async () => {
    const answers = [
      "9",
      "5",
      "",
      "李\x1b小龍",
      "wizard",
      "T",
      "101",
      "25",
      "Dumb",
      "o",
      "h",
      "x".repeat(41),
      "",
    ];
    const { code, stdout } = await pig("--seed 1", `${answers.join("\r\n")}\r\n`);
    for (const text of ["from 2 to 8", 'not "wizard"', "from 1 to 100", "1 to 40 characters"]) {
      assertStringIncludes(stdout, text);
    }
    const board = [...stdout.matchAll(/^[> ] +\d+ \S{20} (.+)$/gm)].slice(0, 5).map((match) => match[1]);
    assertEquals(board, ["李小龍", "Bot #0 (threshold 25)", "Bot #1 (dumb)", "Bot #2 (optimal)", "Player 5"]);
    assertEquals({ code, coloured: stdout.includes("\x1b") }, { code: 0, coloured: false });
  });

  // Enter alone, at every question, gives a person against a threshold-20 bot.
  it("has a default for every question of the set-up", async () => {
    assertMatch((await pig("", "\n".repeat(5))).stdout, / Player 1\n.* Bot #0 \(threshold 20\)\n/);
  });

  // The last line needs no newline.
  it("takes each word for roll and hold, in any case and with stray spaces", async () => {
    for (const [words, verb] of [["r, ROLL ,Y,\tyes", "rolls"], ["H, hold,n ,No\r", "holds"]]) {
      for (const word of words.split(",")) {
        assertEquals((await pig(ADA_AND_BOT, word)).stdout.match(/\(h\)old.*\n {2}Ada (\w+)/)?.[1], verb);
      }
    }
  });

  // Nothing is played for an answer that is not understood.
  it("asks again at anything else", async () => {
    const { stdout } = await pig(ADA_AND_BOT, "\nmaybe\nrh\n");
    assertEquals(stdout.match(/Type r, roll/g)?.length, 3);
    assertEquals(stdout.slice(stdout.indexOf("Roll again?")).match(/Ada (rolls|holds)/), null);
  });

  // The last question of a game says that a hold would win.
  it("says when holding wins", async () => {
    const { stdout } = await pig("--players human,human --seed 1", "h\n".repeat(200));
    assertMatch(stdout, /\(h\)old to win: h\n {2}Player \d holds.*\n[^]*Player \d wins with 10\d points!\n$/);
  });

  // Colour is the only difference between a terminal and a pipe.
  it("colours the same words on a terminal", async () => {
    const args = "--players dumb,optimal --seed 3";
    const plain = await pig(args);
    const coloured = await pig(args, "", { colour: true });
    assertStringIncludes(coloured.stdout, "\x1b[31mBot #0 rolls a 1 and busts");
    assertEquals(coloured.stdout.replaceAll("\x1b", "ESC").replace(/ESC\[\d+m/g, ""), plain.stdout);
  });

  // A stream with no line ends is not read into memory for ever.
  it("refuses an endless line", async () => {
    const { code, stderr } = await pig(ADA_AND_BOT, "x".repeat(5000));
    assertEquals({ code, stderr }, { code: 1, stderr: "A line of input has at most 4096 characters.\n" });
  });
});

describe("a Pig tournament", () => {
  // The table and the JSON tell of the same games.
  it("prints win rates with intervals, as a table or JSON", async () => {
    const args = "--players optimal,threshold,dumb --games 2000 --seed 4";
    const { games, wins, intervals, players, seed } = JSON.parse((await pig(`${args} --json`)).stdout);
    assertEquals({ games, totalWins: wins[0] + wins[1] + wins[2], seed }, {
      games: 2000,
      totalWins: 2000,
      seed: 4,
    });
    assertEquals(players, ["Bot #0 (optimal)", "Bot #1 (threshold 20)", "Bot #2 (dumb)"]);
    const [rate, low, high] = [wins[2] / games, ...intervals[2]].map((share) => (100 * share).toFixed(2));
    assert(+low < +rate && +rate < +high);
    assertMatch((await pig(args)).stdout, new RegExp(`${wins[2]} +${rate}% +${low}% to ${high}% +Bot #2`));
  });

  // The bar goes to standard error, and only on a terminal.
  it("shows progress on a terminal only", async () => {
    const live = await pig("--players t,t --games 12500 --json", "", { live: true });
    const { wins } = JSON.parse(live.stdout);
    assertEquals({ showsProgress: live.stderr.includes(" 80%"), totalWins: wins[0] + wins[1] }, {
      showsProgress: true,
      totalWins: 12_500,
    });
    const { stdout, stderr } = await pig("--players d,d --games 1");
    assertEquals({ opening: stdout.slice(0, 7), stderr }, { opening: "1 game,", stderr: "" });
  });
});

describe("an interrupted Pig tournament", () => {
  // Ctrl-C is heard between batches; the prompt must not land on the progress bar.
  it("clears its bar and exits with 130", async () => {
    const terminal = Object.assign(new FakeTerminal(), { live: true });
    let leave = (): number => 0;
    const left = Promise.withResolvers<number>();
    runPig(["--players", "t,t", "--games", "1000000"], terminal, {
      lines: linesOf(new Blob([]).stream()),
      echoes: true,
      onInterrupt: (handler) => leave = handler,
      // A real process would have exited, so this pause never ends.
      pause: () => new Promise(() => left.resolve(leave())),
    });
    assertEquals({ code: await left.promise, stdout: terminal.stdout }, { code: 130, stdout: "" });
    assertStringIncludes(terminal.stderr, " 1%\r\x1b[KTournament stopped.\n");
  });
});

describe("pig odds", () => {
  // Both choices are priced, in words and in JSON.
  it("gives the best move and the chance after each choice", async () => {
    assertMatch(
      (await pig("odds 41 49 22")).stdout,
      /: hold\.\n +roll +60\.\d\d% to win\n +hold +60\.23% to win\n/,
    );
    const { best, win, roll, hold } = JSON.parse((await pig("odds 41 49 27 --json")).stdout);
    assertEquals({ best, win: win.toFixed(4), roll, holdIsWorse: hold < roll }, {
      best: "roll",
      win: "0.6556",
      roll: win,
      holdIsWorse: true,
    });
  });

  // Nobody holds before rolling.
  it("offers no hold at a total of 0", async () => {
    assertMatch((await pig("odds 0 0 0")).stdout, /53\.06% to win\n +hold +not allowed/);
  });
});

describe("pig's usage", () => {
  // Help is a result, wherever the flag stands.
  it("prints help", async () => {
    for (const args of ["--help", "odds -h"]) {
      const { code, stdout } = await pig(args);
      assertEquals({ code, showsUsage: stdout.includes("pig odds MINE THEIRS TURN") }, {
        code: 0,
        showsUsage: true,
      });
    }
  });

  // Each mistake exits with 2, prints no result, and gives its reason.
  it("refuses bad arguments with the reason", async () => {
    const mistakes = {
      "--players threshold:0,dumb": 'from 1 to 100, not "0"',
      "--players threshold:101,dumb --games 5": 'from 1 to 100, not "101"',
      "--players human:Ada,dumb --games 5": "bots only",
      "--players dumb": "2 to 8 players",
      "--players d,d,d,d,d,d,d,d,d": "not 9",
      "--players dumb,cle\u009bver": 'not "clever"',
      "--players dumb:3,dumb": "takes nothing",
      [`--players dumb,human:${"x".repeat(41)}`]: "1 to 40 characters",
      "--players d,d --games 0": "--games needs a whole number",
      "--games 5": "--games needs --players",
      "--json": "--json goes with",
      "--seed x": "--seed needs",
      "--fast": "Unknown option",
      "play": 'Unexpected "play"',
      "odds 1 2": "three numbers",
      "odds 100 0 0": "MINE needs a whole number from 0 to 99",
      "odds 0 -1 0": "negative",
    };
    for (const [args, reason] of Object.entries(mistakes)) {
      const { code, stdout, stderr } = await pig(args);
      assertEquals({ code, stdout }, { code: 2, stdout: "" }, args);
      assertStringIncludes(stderr, reason);
    }
  });
});
