import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ROOT, typeScriptFiles } from "../support/sources.ts";

/** The folders of tests that stand for no folder of src. */
const NOT_MIRRORED = /^tests\/(e2e|project|support)\//;

/** The files whose folder has no counterpart in src. */
function outsideMirror(paths: readonly string[]): string[] {
  return paths.filter((path) =>
    !NOT_MIRRORED.test(path) && !existsSync(join(ROOT, dirname(path).replace("tests", "src")))
  );
}

describe("the folders of tests", () => {
  // A test is found from the path of what it tests. The second list shows that the check can fail.
  it("each mirror a folder of src", () => {
    assertEquals(outsideMirror(typeScriptFiles("tests")), []);
    assertEquals(outsideMirror(["tests/web/a_test.ts", "tests/page/a_test.ts"]), ["tests/page/a_test.ts"]);
  });

  // No layer goes without tests of its own.
  it("cover every top folder of src", () => {
    const topFolders = (root: string) => new Set(typeScriptFiles(root).map((path) => path.split("/")[1]));
    assertEquals([...topFolders("src").difference(topFolders("tests"))], []);
  });
});
