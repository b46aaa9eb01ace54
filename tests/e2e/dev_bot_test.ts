import { join } from "node:path";
import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BotHost } from "../../src/server/dev/bot_host.ts";
import { DevServer } from "../../src/server/dev/dev_server.ts";
import { withTempFolder } from "../support/temp_folder.ts";
import { FakeTerminal } from "../support/terminal.ts";
import { levelOf } from "../support/waka.ts";
import { SMALL, until, useTestSite } from "./support.ts";

const site = useTestSite();

const WINS = `export default () => ({ press: () => "right" });`;
const THROWS =
  `export default () => ({ press(game) { if (game.tick > 9) throw new Error("<b>Oops</b>"); } });`;

describe("dev --bot", () => {
  // A person who cleared this maze would earn a trophy and a high score.
  it("shows the bot's games one after another, follows a save, shows its error, and stores nothing", () =>
    withTempFolder({ "bot.js": WINS }, async (folder) => {
      const terminal = new FakeTerminal();
      const bot = new BotHost({ kind: "module", name: join(folder, "bot.js"), moveMs: 10_000 }, terminal);
      const devServer = new DevServer(terminal, bot);
      try {
        bot.setMaze({ name: "line", source: levelOf("##### #p..# #####") });
        await devServer.start({ hostname: "127.0.0.1", port: 0 });
        await bot.follow();
        await devServer.rebuild(async (out) => {
          for (const [path, bytes] of site.files) {
            await Deno.mkdir(join(out, path, ".."), { recursive: true });
            await Deno.writeFile(join(out, path), bytes);
          }
        });
        const page = await site.open(`${devServer.server.address}?flat`, await site.newContext(SMALL));
        const panel = page.getByRole("region", { name: "Your bot" });
        await until(page, { cabinet: "waka", phase: "won", score: 20 });
        await panel.getByText("seed 1").waitFor();

        await Deno.writeTextFile(join(folder, "bot.js"), THROWS);
        await panel.getByText("Tick 10: The bot threw Error: <b>Oops</b>").waitFor();
        await until(page, { held: "paused", tick: 10 });
        assertStringIncludes(terminal.stderr, "Tick 10");
        const stored = await page.evaluate(() => Object.keys(localStorage));
        assertEquals(stored.filter((key) => /score|troph|match|replay/i.test(key)), []);
        await page.close();
      } finally {
        await Promise.all([bot.close(), devServer.server.stop()]);
      }
    }));
});
