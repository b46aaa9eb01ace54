import { join } from "node:path";
import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { waka, withFiles } from "../cli/bots/support.ts";
import { ROOT } from "../support/sources.ts";

describe("the core as a library", () => {
  // The example is taken from the page itself, and run as its reader would run it.
  it("runs the bot of docs/library.md from a folder outside the checkout", async () => {
    const page = await Deno.readTextFile(join(ROOT, "docs", "library.md"));
    const block = (language: string) =>
      page.split("## Install")[1].match(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``))![1];
    const folder = await Deno.makeTempDir();
    try {
      await Deno.writeTextFile(
        join(folder, "deno.json"),
        block("json").replace('"../waka-arcade"', JSON.stringify(ROOT)),
      );
      await Deno.writeTextFile(join(folder, "my_bot.ts"), block("ts"));
      const run = await new Deno.Command(Deno.execPath(), {
        args: ["run", "--check", "my_bot.ts"],
        cwd: folder,
      }).output();
      assertEquals(run.code, 0, new TextDecoder().decode(run.stderr));
      assertMatch(
        new TextDecoder().decode(run.stdout),
        /^mine: [0-4] of 5 won, mean score [1-9]\d+\nours: 5 of 5 won/,
      );
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });

  // It is saved outside the checkout, as the page says.
  it("runs the first bot of docs/library.md", async () => {
    const [, code] = (await Deno.readTextFile(join(ROOT, "docs", "library.md"))).match(/```ts\n([^]*?)```/)!;
    await withFiles({ "my_bot.ts": code }, async (path) => {
      const { stdout } = await waka(
        "bot",
        path("line.txt"),
        "--bot",
        path("my_bot.ts"),
        "--games",
        "1",
        "--json",
      );
      assertEquals(JSON.parse(stdout).wins, 1);
    });
  });

  // Inside the checkout the package's name resolves too.
  it("runs the ghost of docs/library.md", async () => {
    const page = await Deno.readTextFile(join(ROOT, "docs", "library.md"));
    const [, code] = page.match(/## A ghost of your own[^]*?```ts\n([^]*?)```/)!;
    const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["eval", code], cwd: ROOT }).output();
    assertMatch(new TextDecoder().decode(stdout), /^[1-9]\d+ points, and \d lives lost/);
  });
});
