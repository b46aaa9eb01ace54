import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { readProjectFile, ROOT } from "../support/sources.ts";

const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) =>
  `docs/${name}`
);

describe("the docs", () => {
  // The appendix does not count.
  it("keep the design report within 500 words", () => {
    const words = readProjectFile("docs/design.md").split("## Appendix")[0].match(/\S*\w\S*/g)!.length;
    assert(words <= 500, `${words} words`);
  });

  // No link to a file is broken, and the README leads to every page.
  it("link only to files that exist, and to each other", () => {
    const links = ["README.md", ...pages].flatMap((page) =>
      [...readProjectFile(page).matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, target]) => ({
        page,
        path: join(dirname(page), target),
      }))
    );
    assertEquals(links.filter(({ path }) => !existsSync(join(ROOT, path))), []);
    assertEquals(
      pages.filter((path) => !links.some((link) => link.page === "README.md" && link.path === path)),
      [],
    );
  });
});
