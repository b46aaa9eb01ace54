import { Buffer } from "node:buffer";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { getMimeType } from "hono/utils/mime";
import { runReplay } from "../../src/cli/waka/replay.ts";
import keptLink from "../core/waka/replay/kept/link.txt" with { type: "text" };
import { FakeTerminal } from "../support/terminal.ts";
import {
  blurWindow,
  drop,
  fastForwardTo,
  PLAIN_HOST,
  readDataset,
  SMALL,
  until,
  useTestSite,
  waitForExpression,
  waitForFrames,
  waitForSpeech,
} from "./support.ts";

const MAP = "6111111115\n272g0007p2\n4111111113";

const site = useTestSite();

describe("files and links", () => {
  // The config's lives are in force, and its unknown key is pointed out, as text. The panel then makes way.
  it("hold a dropped config with a warning at its title, until the player starts", async () => {
    const page = await site.open("?view=walk&quality=low", await site.newContext(SMALL));
    await drop(page, {
      "mine.txt": MAP,
      "config.json": '{"map": "maps/mine.txt", "lives": 7, "<b>sped</b>": 2}',
    });
    await until(page, { view: "playing", cabinet: "waka", lives: 7, held: "title" });
    assertMatch(
      await page.locator("#problems").innerText(),
      /config\.json, line 1, column 38[^]*<b>sped<\/b>[^]*\^/,
    );
    assertEquals(await page.locator("#problems b").count(), 0);
    await page.keyboard.press("Enter");
    await until(page, { lives: 7, held: null });
    await page.locator("#problems").waitFor({ state: "hidden" });
  });

  // The problems can be read and closed inside the menu, and the file's name cannot reorder them.
  it("keep the flat view's pause menu open, and the game paused, when they are refused", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await page.keyboard.press("Enter");
    await fastForwardTo(page, { phase: "playing" });
    await page.keyboard.press("p");
    await until(page, { held: "paused", facing: "waka" });
    const before = await readDataset(page);
    const file = { name: "a\u202eb.txt", mimeType: "text/plain", buffer: Buffer.from("6115\n2p72\n413") };
    await page.locator("#menu-open + input").setInputFiles(file);
    await page.locator("#menu").getByText("a\ufffdb.txt was refused").waitFor();
    await page.locator("#problems-close").click();
    await waitForFrames(page, 10);
    assertEquals(await readDataset(page), before);
    assert(await page.locator("#menu").isVisible());
  });

  // It becomes the maze being drawn, and the player stays at that cabinet.
  it("open a map in the Maze Maker when it is dropped there", async () => {
    const page = await site.open("?flat&cabinet=mazes", await site.newContext(SMALL));
    await until(page, { cabinet: "mazes" });
    await drop(page, { "Dropped.txt": MAP });
    await waitForExpression(page, `localStorage["waka-arcade/draft/current"]?.includes("272g0007p2")`);
    assertEquals((await readDataset(page)).cabinet, "mazes");
  });

  // Forward brings it back.
  it("close a linked replay at the browser's Back", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await page.evaluate((link) => location.hash = `#replay=${link}`, keptLink.trim());
    await until(page, { replay: 1 });
    await page.goBack();
    await until(page, { replay: null, held: "title" });
    await page.goForward();
    await until(page, { replay: 1 });
  });

  // A ragged map, a huge file and a damaged link each say why, and the paused game keeps its tick.
  it("leave the current game untouched when they are refused", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await page.keyboard.press("Enter");
    await fastForwardTo(page, { phase: "playing" });
    await blurWindow(page);
    await until(page, { held: "paused" });
    const before = await readDataset(page);
    const says = (text: RegExp) => page.locator("#problems", { hasText: text }).waitFor();
    await drop(page, { "ragged.txt": "6115\n2p72\n413" });
    await says(/ragged\.txt was refused.*line 3/s);
    await page.locator("#menu-open + input").setInputFiles({
      name: "big.txt",
      mimeType: "text/plain",
      buffer: Buffer.alloc(25e6, "7"),
    });
    await says(/big\.txt was refused.*1 MiB/s);
    await page.evaluate(() => location.hash = "#replay=1.AAAA");
    await says(/cannot be opened.*damaged/s);
    assertEquals(await readDataset(page), before);
  });

  // Over plain HTTP there is no clipboard API. The link, the file and the terminal all end as the game did.
  // The link stays in the address for as long as its replay is open.
  it("carry a replay to another browser and to the terminal", async () => {
    const address = site.server.address.replace("127.0.0.1", PLAIN_HOST);
    const page = await site.open(`${address}?flat`, await site.newContext(SMALL));
    assertEquals(await page.evaluate("isSecureContext"), false);
    await drop(page, {
      "a.json": '{"map": "a.txt", "lives": 1}',
      "a.txt": "6111111111115\n272g00000p772\n4111111111113",
    });
    await until(page, { lives: 1 });
    await page.keyboard.press("ArrowRight");
    await fastForwardTo(page, { phase: "lost", score: 20 });
    await page.getByRole("button", { name: "Save replay" }).click();
    await page.getByText("Copy the link").click();
    await page.getByText("Copied.").waitFor();
    const link = await page.getByLabel("Link").inputValue();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Save a.wakareplay").click(),
    ]);

    const terminal = new FakeTerminal();
    assertEquals(await runReplay([await file.path(), "--json"], terminal), 0);
    const { phase, score, lives } = JSON.parse(terminal.stdout);
    assertEquals({ phase, score, lives }, { phase: "lost", score: 20, lives: 0 });

    const friend = await site.open(link.replace("#", "?flat#"), await site.newContext(SMALL));
    await until(friend, { replay: 1, phase: "lost", score: 20, held: "paused" });
    assertStringIncludes(friend.url(), "#replay=");
    await friend.keyboard.press("Backspace");
    await until(friend, { replay: null });
    assertEquals(await friend.evaluate("location.hash"), "");
    await drop(friend, { "renamed.txt": await Deno.readTextFile(await file.path()) });
    await waitForSpeech(friend, "Replay.");
  });
});

describe("the built site", () => {
  // A plain file server with none of our routes. Every cabinet loads, and nothing is asked of another host.
  it("works from a sub-path of a static host", async () => {
    const host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const path = new URL(url).pathname.replace(/^\/my%20games\/waka\//, "") || "index.html";
      const headers = { "Content-Type": getMimeType(path) ?? "text/plain" };
      return new Response(site.files.get(path) as BodyInit, {
        status: site.files.has(path) ? 200 : 404,
        headers,
      });
    });
    try {
      const base = `http://127.0.0.1:${host.addr.port}/my%20games/waka/`;
      const visitor = await site.newContext(SMALL);
      const asked: string[] = [];
      visitor.on("request", (request) => asked.push(request.url()));
      const page = await site.open(`${base}?flat`, visitor);
      for (const cabinet of ["pig", "mazes", "online", "ghost"]) {
        await page.getByRole("button", { name: "Menu", exact: true }).last().click();
        await page.locator(`#cabinets [value=${cabinet}]`).click();
        await until(page, { cabinet });
        await waitForSpeech(page, /^(?!In front|Walking)./);
      }
      await drop(page, { "a.txt": MAP });
      await until(page, { cabinet: "waka" });
      await page.getByText("a.txt loaded").waitFor();
      assertEquals(asked.filter((url) => !url.startsWith(base)), []);
    } finally {
      for (const context of site.browser.contexts()) await context.close();
      await host.shutdown();
    }
  });

  // A hash in each asset's name lets a new build replace the old in any cache.
  it("names its assets by their content, and carries the licences", () => {
    const assets = [...site.files.keys()].filter((path) => path.startsWith("assets/"));
    assert(assets.length > 3 && assets.every((path) => /-[A-Z0-9]{8}\.\w+$/.test(path)), `${assets}`);
    const licences = new TextDecoder().decode(site.files.get("licences.txt"));
    for (
      const text of ["three.js authors", "SIL OPEN FONT LICENSE", "= valibot =", "= fflate =", "= nipplejs ="]
    ) {
      assertStringIncludes(licences, text);
    }
    assertMatch(
      licences,
      /= nipplejs =+\s+This package ships no licence text.*\nLicence: MIT\nAuthor: Yoann/,
    );
  });
});
