import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { readProjectFile, ROOT, typeScriptFiles } from "../support/sources.ts";

const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) =>
  `docs/${name}`
);

/** The text of the first declaration of a class, an interface or a type in src. */
function declarationOf(name: string, source: string): string | undefined {
  return source.match(new RegExp(`^export (abstract )?(class|interface|type) ${name}\\b[^]*?^\\}`, "m"))?.[0];
}

/** The types and members that a Mermaid class diagram names and the source lacks. */
function unknownNames(diagram: string, source: string): string[] {
  const related = [...diagram.matchAll(/^ *(\w+) [^:\n]*(?:--|\.\.)[^:\n]* (\w+)(?: :.*)?$/gm)].flatMap((
    match,
  ) => match.slice(1));
  const boxes = [...diagram.matchAll(/^ *class (\w+)(?: \{([^}]*)\})?/gm)];
  const types = new Set([...boxes.map(([, name]) => name), ...related]);
  const unknownMembers = boxes.flatMap(([, name, body = ""]) =>
    [...body.matchAll(/^ *(\w+)/gm)].map(([, member]) => member)
      .filter((member) => !new RegExp(`\\b${member}\\??[(<:)]`).test(declarationOf(name, source) ?? ""))
      .map((member) => `${name}.${member}`)
  );
  return [...[...types].filter((name) => !declarationOf(name, source)), ...unknownMembers];
}

describe("the docs", () => {
  // The diagram is an overview, so the source may have more than it shows.
  it("draw only types and members that exist", () => {
    const diagram = readProjectFile("docs/design.md").match(/```mermaid\n([^]*?)```/)![1];
    assertEquals(unknownNames(diagram, typeScriptFiles("src").map(readProjectFile).join("\n")), []);
  });

  // A box, a member and the end of an arrow are each out of date.
  it("would be caught drawing a name that is gone", () => {
    const diagram = 'class Die {\n  roll() number\n  toss()\n}\nclass Coin\nDie "1" --> "6" Face : has';
    const source = "export class Die {\n  roll(): number {}\n}";
    assertEquals(unknownNames(diagram, source), ["Coin", "Face", "Die.toss"]);
  });

  // A moved file must not leave its old path behind. Paths with a placeholder in capitals are skipped.
  it("name only paths that exist", () => {
    const named = ["README.md", ...pages].flatMap((page) =>
      [...readProjectFile(page).matchAll(/(?<=[` ])(?:src|tests|tools|static)\/[a-z0-9_./-]*\w(?=\/?[` ])/g)]
        .map(([path]) => ({ page, path }))
    );
    assert(named.length > 10, "the paths were not found");
    assertEquals(named.filter(({ path }) => !existsSync(join(ROOT, path))), []);
  });

  // The appendix does not count towards the words.
  it("keep the design report within 500 words, and its file under 250 lines", () => {
    const design = readProjectFile("docs/design.md");
    assert(design.split("\n").length < 250);
    const words = design.split("## Appendix")[0].match(/\S*\w\S*/g)!.length;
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
