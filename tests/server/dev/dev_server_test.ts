import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DevServer, type SharedFile } from "../../../src/server/dev/dev_server.ts";
import { ConfigWatcher } from "../../../src/server/dev/config_watcher.ts";
import { FileWatcher } from "../../../src/server/dev/file_watcher.ts";
import { FakeTerminal } from "../../support/terminal.ts";
import { eventually, LOOPBACK, tempFolder } from "../support.ts";

function buildOf(text: string): (folder: string) => Promise<void> {
  return async (folder) => {
    await Deno.mkdir(folder);
    await Deno.writeTextFile(`${folder}/index.html`, `<head></head>${text}`);
  };
}

describe("the dev server", () => {
  // A page reloads when the build that it hears of is not the one in its own script's address.
  it("tells open pages of each good build and of shared files, and survives a bad build", async () => {
    const terminal = new FakeTerminal();
    const devServer = new DevServer(terminal);
    await devServer.start(LOOPBACK);
    const { address } = devServer.server;
    const page = async (): Promise<string> => await (await fetch(address)).text();
    const updates: { build: string; files: SharedFile[] }[] = [];
    new WebSocket(`${address}dev/news`).onmessage = ({ data }) => updates.push(JSON.parse(data));
    await eventually(() => updates.length === 1);
    assertStringIncludes(await page(), "not built yet");

    assertEquals(await devServer.rebuild(buildOf("One")), true);
    assertEquals(await devServer.rebuild(() => Promise.reject(new Error("Unexpected }"))), false);
    devServer.share([{ name: "a.txt", base64: "" }]);
    await eventually(() => updates.length === 3);
    assertEquals(
      updates.map(({ build, files }) => ({ isLatest: build === updates[2].build, files: files.length })),
      [
        { isLatest: false, files: 0 },
        { isLatest: true, files: 0 },
        { isLatest: true, files: 1 },
      ],
    );
    assertStringIncludes(await page(), `dev/reload.js?build=${updates[2].build}"></script>`);
    assertStringIncludes(await page(), "One");
    assertStringIncludes(terminal.stderr, "Unexpected }");
    assertStringIncludes(await (await fetch(`${address}dev/reload.js`)).text(), "waka-files");
    await devServer.server.stop();
  });

  // Sources lie in folders within folders.
  it("notices a change deep in a watched folder", async () => {
    using folder = tempFolder();
    Deno.mkdirSync(`${folder.path}/a/b`, { recursive: true });
    let seen = "";
    const watcher = new FileWatcher(
      [folder.path],
      () => void (seen = Deno.readTextFileSync(`${folder.path}/a/b/c.ts`)),
    );
    Deno.writeTextFileSync(`${folder.path}/a/b/c.ts`, "new");
    assertEquals(await eventually(() => seen), "new");
    await watcher.close();
  });

  // Saved in place, saved twice by rename, pointed at a map elsewhere, and then broken.
  it("shares the config and its map after every kind of save, and no other file", async () => {
    using folder = tempFolder();
    const write = (name: string, text: string): void =>
      Deno.writeTextFileSync(`${folder.path}/${name}`, text);
    Deno.mkdirSync(`${folder.path}/maps`);
    const first = '{"map":"a.txt"}';
    const second = '{"map":"maps/b.txt"}';
    Object.entries({ "c.json": first, "a.txt": "p7", "maps/b.txt": "7p", "diary.txt": "Secret" })
      .forEach(([name, text]) => write(name, text));
    const terminal = new FakeTerminal();
    const level = new ConfigWatcher(`${folder.path}/c.json`, terminal);
    let shared = "";
    level.follow((files) => shared = files.map(({ name, base64 }) => `${name}=${atob(base64)}`).join(" "));
    assertEquals(shared, `c.json=${first} a.txt=p7`);

    for (const map of ["p77", "p777"]) {
      write("a.txt.tmp", map);
      Deno.renameSync(`${folder.path}/a.txt.tmp`, `${folder.path}/a.txt`);
      await eventually(() => shared === `c.json=${first} a.txt=${map}`);
    }
    write("c.json", second);
    await eventually(() => shared === `c.json=${second} b.txt=7p`);
    write("maps/b.txt", "77");
    await eventually(() => shared.endsWith("b.txt=77"));
    assertStringIncludes(terminal.stderr, "error: ");
    await level.close();
  });
});
