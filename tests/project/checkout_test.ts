import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ROOT } from "../support/sources.ts";

describe("a checkout with core.autocrlf", () => {
  // It is Git's default on Windows. A carriage return breaks bash and deno fmt, and pictures must stay as they are.
  it("has the same bytes as any other", () => {
    const paths = [".ci/run", "build.ts", "maps/map.txt", "docs/arcade.gif"];
    const folder = mkdtempSync(join(tmpdir(), "checkout"));
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder, stdio: "pipe" });
    try {
      for (const path of [".gitattributes", ...paths]) cpSync(join(ROOT, path), join(folder, path));
      git("init");
      git("add", ".");
      git("checkout-index", "--all", "--prefix=out/");
      const changed = paths.filter((path) =>
        !readFileSync(join(folder, "out", path)).equals(readFileSync(join(ROOT, path)))
      );
      assertEquals(changed, []);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
