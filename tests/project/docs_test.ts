import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ROOT, sources } from "../support/sources.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) =>
  `docs/${name}`
);

describe("the docs", () => {
  // `deno task docs:uml` redraws the diagram.
  it("have every exported class and interface in its folder's diagram", () => {
    const sections = read("docs/design.md").split(/^### src\//m);
    const exported = [...sources()].flatMap(([path, text]) =>
      [...text.matchAll(/^export (?:abstract )?(?:class|interface) (\w+)/gm)].map((
        [, name],
      ) => [dirname(path), name])
    );
    const isDrawn = ([folder, name]: string[]) =>
      sections.some((section) =>
        section.startsWith(`${folder}\n`) && new RegExp(`class ${name}\\b`).test(section)
      );
    assert(exported.length > 100);
    assertEquals(exported.filter((one) => !isDrawn(one)), []);
  });

  // The appendix does not count.
  it("keep the design report within 500 words", () => {
    const words = read("docs/design.md").split("## Appendix")[0].match(/\S*\w\S*/g)!.length;
    assert(words <= 500, `${words} words`);
  });

  // No link to a file is broken, and the README leads to every page.
  it("link only to files that exist, and to each other", () => {
    const links = ["README.md", ...pages].flatMap((page) =>
      [...read(page).matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, target]) => ({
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
