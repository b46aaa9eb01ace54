// Draws the source's exported classes and interfaces in Mermaid, one diagram a folder. It relies on `deno fmt`'s layout.
import { dirname } from "node:path/posix";
import { sources, withoutComments } from "../support/sources.ts";

const DECLARATION = /^export (abstract )?(class|interface) (\w+)([^{]*)\{(\}|[^]*?^\})/gm;
const MEMBER = /^ {2}(?:(?:readonly|static|abstract|override|async|get) )*(\w+)\??(\(|<|:| =)/gm;
const FIELD = /^ {2}(?:(?:readonly|static) )*#?\w+\??(?::| = new)[^;]*;|(?:private )?readonly \w+: [^,;)]+/gm;
const MEMBERS_A_LINE = 4;

/** Every exported class and interface. */
export function declarations() {
  return [...sources()].flatMap(([path, text]) =>
    [...withoutComments(text).matchAll(DECLARATION)].map(([, abstract, kind, name, heritage, body]) => (
      {
        folder: dirname(path),
        stereotype: kind === "interface" ? kind : abstract?.trim(),
        name,
        heritage,
        body,
      }
    ))
  );
}

type Declaration = ReturnType<typeof declarations>[number];

function box({ name, stereotype, body }: Declaration): string[] {
  const members = [...body.matchAll(MEMBER)].filter(([, member]) => member !== "constructor");
  const isMethod = ([line, , sign]: RegExpExecArray) => "(<".includes(sign) && !line.includes("get ");
  const fields = members.filter((member) => !isMethod(member)).map(([, field]) => field);
  const lines = [
    ...stereotype ? [`<<${stereotype}>>`] : [],
    ...fields.flatMap((_, at) =>
      at % MEMBERS_A_LINE === 0 ? fields.slice(at, at + MEMBERS_A_LINE).join(", ") : []
    ),
    ...members.filter(isMethod).map(([, method]) => `${method}()`),
  ];
  return lines.length > 0 ? [`class ${name} {`, ...lines.map((line) => `  ${line}`), "}"] : [`class ${name}`];
}

function arrows({ name, heritage, body }: Declaration, known: ReadonlySet<string>): string[] {
  const named = (text = "") =>
    [...new Set(text.match(/\b[A-Z]\w*/g))].filter((other) => known.has(other) && other !== name);
  const [inherited, implemented] = heritage.replace(/<.*>/, "").split("implements");
  return [
    ...named(inherited).map((parent) => `${parent} <|-- ${name}`),
    ...named(implemented).map((contract) => `${contract} <|.. ${name}`),
    ...named(body.match(FIELD)?.join()).map((part) => `${name} --> ${part}`),
  ];
}

/** The diagrams as Markdown, each under its folder's name. */
export function diagrams(): string {
  const all = declarations();
  const known = new Set(all.map(({ name }) => name));
  return [...Map.groupBy(all, ({ folder }) => folder)].sort(([a], [b]) => a < b ? -1 : 1).map(
    ([folder, own]) => {
      const lines = ["direction LR", ...own.flatMap(box), ...own.flatMap((one) => arrows(one, known))];
      return `### src/${folder}\n\n\`\`\`mermaid\nclassDiagram\n${
        lines.map((line) => `  ${line}\n`).join("")
      }\`\`\`\n`;
    },
  ).join("\n");
}
