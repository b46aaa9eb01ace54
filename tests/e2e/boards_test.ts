import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { getMimeType } from "hono/utils/mime";
import type { Page } from "playwright-core";
import { encodeMaze } from "../../src/core/waka/mod.ts";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import { openDatabase } from "../../src/server/database/mod.ts";
import { WIN } from "../cabinets/maze/support.ts";
import {
  drop,
  fastForwardTo,
  PHONE,
  PLAIN_HOST,
  SMALL,
  until,
  useTestSite,
  waitForFrames,
  waitForSpeech,
} from "./support.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 }, deviceScaleFactor: 1 };

/** Presses a key, and waits for the screen reader's line to hold a text. */
async function press(page: Page, key: string, speech: string | RegExp): Promise<void> {
  await page.keyboard.press(key);
  await waitForSpeech(page, speech);
}

/** Taps a button beside the screen, and waits in the same way. */
async function tap(page: Page, name: string, speech: string | RegExp): Promise<void> {
  await page.getByRole("button", { name, exact: true }).tap();
  await waitForSpeech(page, speech);
}

/** Opens an address, and waits until the tab holds tickets for the board that a pattern names. */
async function openWithTickets(page: Page, address: string, board: RegExp): Promise<void> {
  let tickets = 0;
  const second = page.waitForResponse((response) =>
    response.url().endsWith("/runs") && board.test(response.request().postDataJSON().board) && ++tickets === 2
  );
  await page.goto(address);
  await second;
}

const site = useTestSite();

describe("a page on the server", () => {
  // Ada draws and publishes at a keyboard. Bob follows her link on a phone, over plain HTTP, while the server restarts.
  it("publishes a maze, ranks two players on it, and deletes one", async () => {
    const database = await openDatabase({ kind: "memory" });
    const serve = async (port: number): Promise<ArcadeServer> => {
      const server = new ArcadeServer({ database });
      await server.start({ hostname: "127.0.0.1", port });
      server.publish(site.files);
      return server;
    };
    let server = await serve(0);
    try {
      const home = server.address.replace("127.0.0.1", PLAIN_HOST);
      const ada = await (await site.newContext(SMALL)).newPage();
      await ada.goto(`${home}?flat&cabinet=mazes`);
      await ada.waitForSelector("#server-options", { state: "attached" });
      await drop(ada, { "lane.txt": "6111115\n27777p2\n4111113" });
      await until(ada, { size: "7x3" });
      await ada.keyboard.press("t");
      await until(ada, { phase: "won" });
      await press(ada, "u", "Title");
      await ada.locator("#field").fill("<i>Lane</i>");
      await press(ada, "Enter", "Publish your maze?");
      await ada.keyboard.type("ada");
      await ada.keyboard.press("Enter");
      await ada.getByRole("heading", { name: "Maze: <i>Lane</i>" }).waitFor();
      const { hash } = new URL(await ada.locator("#share-link").inputValue());

      const published = /^maze-(?!arcade)/;
      await openWithTickets(ada, `${home}?flat${hash}`, published);
      await ada.keyboard.press("Enter");
      await waitForSpeech(ada, "Your initials");
      await ada.keyboard.type("ADA");
      await press(ada, "Enter", "RANK 1 ON THE SERVER");
      await press(ada, "n", "to start");

      const bob = await (await site.newContext(SMALL_PHONE)).newPage();
      await openWithTickets(bob, `${home}?flat${hash}`, published);
      await server.stop();
      await tap(bob, "Start", "Your initials");
      await tap(bob, "Up", "Your initials: A");
      await tap(bob, "Done", "TO JOIN THE BOARD");
      await tap(bob, "Publish…", "Publish your game?");
      await tap(bob, "Publish", "NOT SENT YET");
      server = await serve(Number(new URL(home).port));
      await bob.locator("#notices", { hasText: "You are number 2" }).waitFor();
      assertEquals(site.errors.splice(0).filter((error) => !error.includes("net::ERR_")), []);
      await bob.close();

      await press(ada, "t", "Left and right");
      await press(ada, "ArrowRight", "Number 1, ADA, you");
      await press(ada, "ArrowDown", "Number 2, A,");
      await press(ada, "Enter", "Replay");
      await press(ada, "Backspace", "Number 2, A,");
      await ada.keyboard.press("r");
      await until(ada, { phase: "ready", held: null });

      await ada.keyboard.press("o");
      assert(await ada.getByLabel("Publish my ranked games").isChecked());
      await ada.getByRole("button", { name: "Delete all that I have published…" }).click();
      await ada.getByRole("button", { name: "Delete it all" }).click();
      await ada.getByText("The server has deleted all that was yours.").waitFor();
      assertEquals((await (await fetch(`${server.address}api/v1/mazes`)).json()).total, 0);
    } finally {
      for (const context of site.browser.contexts()) await context.close();
      await server.stop();
      await database.close();
    }
  });

  // The long link is there first, and nothing is stored until the button is pressed.
  it("shortens a replay's link on request", async () => {
    const page = await site.open(`?flat#maze=${encodeMaze(WIN)}`, await site.newContext(SMALL));
    await page.keyboard.press("Enter");
    await fastForwardTo(page, { phase: "won" });
    await press(page, "Enter", "High scores");
    await page.keyboard.press("v");
    assertStringIncludes(await page.locator("#share-link").inputValue(), "#replay=");
    await page.getByRole("button", { name: "Store on the server, for a short link" }).click();
    await page.getByText("The short link works on this server until").waitFor();
    const { hash } = new URL(await page.locator("#share-link").inputValue());
    assert(hash.startsWith("#s=") && hash.length < 30, hash);
    await page.close();
    await until(await site.open(`?flat${hash}`, await site.newContext(SMALL)), { replay: 1 });
  });
});

describe("a page on a static host", () => {
  // The host has the build's files under a path, and nothing else.
  it("plays with its own scores, and no request fails", async () => {
    const requests: { path: string; found: boolean }[] = [];
    await using host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const path = new URL(url).pathname.replace("/games/", "") || "index.html";
      const file = site.files.get(path);
      requests.push({ path, found: file !== undefined });
      const headers = { "Content-Type": getMimeType(path) ?? "application/octet-stream" };
      return new Response(file && new Uint8Array(file), { status: file ? 200 : 404, headers });
    });
    const page = await site.open(
      `http://127.0.0.1:${host.addr.port}/games/?flat#s=abc`,
      await site.newContext(SMALL),
    );
    await page.locator("#problems", { hasText: "This site has no server." }).waitFor();
    await press(page, "t", /High scores: none yet\.$/);
    await press(page, "Backspace", "to start");
    await page.keyboard.press("Enter");
    await until(page, { held: null });
    await waitForFrames(page);
    assert(!(await page.locator("#speech").textContent())!.includes("Unranked"));
    await page.keyboard.press("o");
    await page.getByRole("heading", { name: "Options" }).waitFor();
    assertEquals({
      failed: requests.filter(({ found }) => !found),
      api: requests.filter(({ path }) => path.startsWith("api/")).map(({ path }) => path),
      serverOptions: await page.locator("#server-options").isVisible(),
    }, { failed: [], api: ["api/v1/info"], serverOptions: false });
    await page.close();
  });
});
