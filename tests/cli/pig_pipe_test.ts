import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";

/** Starts the real command, with the permissions that a game without modules needs. */
function spawn(...args: string[]): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--allow-env=NO_COLOR", import.meta.resolve("../../src/cli/pig.ts"), ...args],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Calls `answer` whenever a question waits, and gives all that was printed once the command has left cleanly. */
async function answerQuestions(
  child: Deno.ChildProcess,
  answer: (transcript: string, keys: WritableStreamDefaultWriter<Uint8Array>) => Promise<void> | void,
): Promise<string> {
  const keys = child.stdin.getWriter();
  let transcript = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    transcript += text;
    if (/[:\]] $/.test(transcript)) await answer(transcript, keys);
  }
  // The command may have gone, or the answer may have closed the pipe already.
  await keys.close().catch(() => {});
  assertEquals({ stderr: await new Response(child.stderr).text(), code: (await child.status).code }, {
    stderr: "",
    code: 0,
  });
  return transcript;
}

/** Adds up the rolls in a transcript, checking each total and score that it shows. */
function checkedScores(transcript: string): Record<string, number> {
  const scores: Record<string, number> = {};
  let total = 0;
  for (
    const [, name, verb, value, rest] of transcript.matchAll(
      /^ {2}(.+) (rolls a|holds and banks) (\d+)(.*)$/gm,
    )
  ) {
    if (verb !== "rolls a") {
      scores[name] = (scores[name] ?? 0) + total;
      assertEquals(`${value}${rest}`, `${total}. Score: ${scores[name]}.`);
      total = 0;
    } else if (value === "1") {
      assertEquals(rest, total > 0 ? ` and busts, losing ${total}.` : " and busts.");
      total = 0;
    } else {
      total += Number(value);
      assertEquals(rest, `. Turn total: ${total}.`);
    }
  }
  return scores;
}

describe("the real Pig console, through a pipe", () => {
  // Each answer is sent only once its question has come, and the whole transcript must add up.
  it("plays a whole game from the set-up to the winner, in plain text", async () => {
    const setUp = ["2", "human", "Zoë", "optimal"];
    const transcript = await answerQuestions(spawn("--seed", "7"), (seen, keys) => {
      const atRisk = Number([...seen.matchAll(/Turn total: (\d+)/g)].at(-1)?.[1]);
      return keys.write(new TextEncoder().encode(`${setUp.shift() ?? (atRisk < 15 ? " Y" : "HOLD ")}\n`));
    });
    const scores = checkedScores(transcript);
    const [, winner, points] = transcript.match(/^(.+) wins with (\d+) points!\n$/m)!;
    assertEquals(Object.keys(scores).sort(), ["Bot #0", "Zoë"]);
    assertEquals(scores[winner], Number(points));
    assert(Number(points) >= 100 && !transcript.includes("\x1b"));
  });

  // The input ends at the first question.
  it("leaves cleanly at the end of input", async () => {
    assertMatch(await answerQuestions(spawn(), (_, keys) => keys.close()), /Goodbye!\n$/);
  });

  // The signal arrives while a question waits.
  it("leaves cleanly at Ctrl-C", async () => {
    const child = spawn("--players", "human,human");
    assertMatch(await answerQuestions(child, () => child.kill("SIGINT")), /Goodbye!\n$/);
  });
});
