import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type BotFlags, InputError } from "../../../src/cli/mod.ts";
import { BotHost, type BotNews } from "../../../src/server/dev/bot_host.ts";
import { DevServer } from "../../../src/server/dev/dev_server.ts";
import { withTempFolder } from "../../support/temp_folder.ts";
import { FakeTerminal } from "../../support/terminal.ts";
import { eventually, LOOPBACK } from "../support.ts";

/** Runs `use` while a page that has asked for seed 4 is connected. `next` waits for a game or an error. */
async function watching(
  flags: Omit<BotFlags, "moveMs">,
  marathon: boolean,
  use: (next: () => Promise<BotNews>, terminal: FakeTerminal) => Promise<void>,
): Promise<void> {
  const terminal = new FakeTerminal();
  const bot = new BotHost({ ...flags, moveMs: 10_000 }, terminal);
  const devServer = new DevServer(terminal, bot);
  await devServer.start(LOOPBACK);
  try {
    await bot.follow();
    const news: BotNews[] = [];
    const page = new WebSocket(`${devServer.server.address}dev/bot`);
    page.onopen = () => ["junk", JSON.stringify({ seed: 4, marathon })].forEach((text) => page.send(text));
    page.onmessage = ({ data }) => "error" in JSON.parse(data) && news.push(JSON.parse(data));
    await use(() => eventually(() => news.shift()), terminal);
  } finally {
    await Promise.all([bot.close(), devServer.server.stop()]);
  }
}

describe("the dev server's bot", () => {
  // The move comes from a file in another folder, which is broken and then mended.
  it("plays again when a file that it imports is saved, and says what is wrong", () => {
    const bot = `import move from "./parts/move.js"; export default () => ({ press: () => move });`;
    return withTempFolder(
      { "bot.js": bot, "parts/move.js": "export default 1" },
      (folder) =>
        watching({ kind: "module", name: `${folder}/bot.js` }, true, async (next, terminal) => {
          assertMatch((await next()).error!, /^Tick 0: 1 is not a move/);
          Deno.writeTextFileSync(`${folder}/parts/move.js`, "export default (");
          assertMatch((await next()).error!, /cannot be loaded/);
          await eventually(() => terminal.stderr.includes("Save the bot to try again"));
          Deno.writeTextFileSync(`${folder}/parts/move.js`, "export default 'left'");
          const { error, replay } = await next();
          assertEquals({ error, run: JSON.parse(replay!).run }, { error: null, run: { seed: 4 } });
        }),
    );
  });

  // The script is known from the words of the command.
  it("plays a program again when its script is saved", () =>
    withTempFolder(
      { "my bot.sh": "exit 5" },
      (folder) =>
        watching({ kind: "program", name: `sh "${folder}/my bot.sh"` }, false, async (next) => {
          assertMatch((await next()).error!, /exited with code 5/);
          Deno.writeTextFileSync(`${folder}/my bot.sh`, "while read -r line; do echo left; done");
          const { error, replay } = await next();
          assertEquals({ error, seed: JSON.parse(replay!).options.seed }, { error: null, seed: 4 });
        }),
    ));

  // No save would ever be noticed.
  it("refuses a module that does not exist", () => {
    const flags = { kind: "module", name: "none.ts", moveMs: 1 } as const;
    assertThrows(() => new BotHost(flags, new FakeTerminal()), InputError, "no such file");
  });
});
