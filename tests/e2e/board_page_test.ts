import { Buffer } from "node:buffer";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import axe from "axe-core";
import { BUILT_IN_MAZES } from "../../src/core/waka/mod.ts";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import { Scores } from "../../src/server/database/mod.ts";
import { opened, scoreOf } from "../server/database/support.ts";
import { LOOPBACK } from "../server/support.ts";
import { PLAIN_HOST, useTestSite } from "./support.ts";

const site = useTestSite();

describe("the board page", () => {
  // A proxy in the browser puts the server under /club/. The page's clock is the test's, so nothing waits.
  it("fits a projector, follows the scores under any path, and can be paused", async () => {
    await using database = await opened({ kind: "memory" });
    const scores = new Scores(database);
    for (let at = 1; at <= 10; at++) {
      await scores.add(scoreOf(`p${at}`, 100_000 * at));
      await scores.add(scoreOf(`p${at}`, 9999 * at, { board: "coop-arcade", initials: "WWW+WWW" }));
    }
    const featured = { ...BUILT_IN_MAZES[1], name: "A name of forty characters, for a maze!!" };
    const server = new ArcadeServer({ database, api: { featured } });
    await using cleanUp = new AsyncDisposableStack();
    await server.start(LOOPBACK);
    cleanUp.defer(() => server.stop());
    server.publish(site.files);

    const page = await (await site.newContext()).newPage();
    const club = `http://${PLAIN_HOST}/club/`;
    let isDown = false;
    await page.route(`${club}**`, async (route) => {
      if (isDown) return await route.fulfill({ status: 503 });
      const url = route.request().url().replace(club, server.address);
      const response = await fetch(url, {
        headers: { "Waka-Page": route.request().headers()["waka-page"] ?? "" },
      });
      const headers = Object.fromEntries(
        [...response.headers].filter(([name]) => !/^content-(enc|len)/.test(name)),
      );
      await route.fulfill({
        status: response.status,
        headers,
        body: Buffer.from(await response.arrayBuffer()),
      });
    });
    await page.clock.install();
    await page.goto(`${club}board?boards=featured,coop,marathon`);
    await page.getByRole("link", { name: "arcade.test/club" }).waitFor();

    await page.evaluate(axe.source);
    for (const [width, height] of [[375, 667], [1024, 768], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      const overflow = await page.evaluate(() => ({
        sections: [...document.querySelectorAll("body, section")].filter((box) =>
          box.scrollWidth > box.clientWidth
        ).length,
        scrolls: document.documentElement.scrollHeight > innerHeight,
      }));
      const { violations } = await page.evaluate("axe.run()") as axe.AxeResults;
      assertEquals({ width, ...overflow, violations }, {
        width,
        sections: 0,
        scrolls: width === 375,
        violations: [],
      });
    }

    const afterRefreshes = async (text: string | RegExp) => {
      for (let tries = 0; await page.getByText(text).count() === 0; tries++) {
        if (tries === 300) throw new Error(`Never shown: ${text}`);
        await page.clock.fastForward(1000);
      }
    };
    await page.getByRole("link", { name: "P10" }).focus();
    await scores.add(scoreOf("new", 950_000));
    await afterRefreshes("950,000");
    assertEquals(await page.locator(".new th").allTextContents(), ["NEW"]);
    assertEquals(await page.locator(":focus").textContent(), "P10");

    await page.getByRole("button", { name: "Pause updates" }).press("Enter");
    await scores.add(scoreOf("top", 2_000_000));
    await page.clock.runFor(20_000);
    assertEquals(await page.getByText("2,000,000").count(), 0);
    await page.getByRole("button", { name: "Resume updates" }).press("Enter");
    await afterRefreshes("2,000,000");

    isDown = true;
    await afterRefreshes("These scores may be old");
    assertEquals(await page.getByText("2,000,000").count(), 1);
    await page.close();
    site.errors = site.errors.filter((error) => !error.includes("503"));
  });
});
