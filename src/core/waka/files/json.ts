import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { listOf, type Place, placeIn, type Problem, type Problems } from "./problem.ts";
import { LINE_END } from "./text.ts";

/** One `"key": value` of a config. */
export interface JsonEntry {
  /** The key as written. */
  readonly key: string;
  /** Where the key starts in the text. */
  readonly offset: number;
  /** Its value. */
  readonly value: Node;
}

/** A config file's text, split into entries. */
export interface JsonDocument {
  /** The file's name. */
  readonly file: string;
  /** The file's text. */
  readonly text: string;
  /** The entries; in broken JSON, those that could still be made out. */
  readonly entries: readonly JsonEntry[];
  /** Whether an error in the JSON itself was reported. */
  readonly broken: boolean;
}

type JsonText = Pick<JsonDocument, "file" | "text">;

const MAX_DEPTH = 64;
const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
const ESCAPE_FAULTS = ["InvalidEscapeCharacter", "InvalidUnicode"];
// Strings and JSON's own comments are kept. Spare are `#` comments, code fences and no-break spaces.
const KEPT_OR_SPARE = /"(?:[^"\\\r\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|(#.*|```\w*|[^\S \r\n])/g;
const EXAMPLE = 'A config looks like { "map": "map.txt", "lives": 3 }.';
const QUOTES = 'Put keys and text in straight double quotes, like "map".';

/** The cause and the mend for the parser's commoner complaints. */
const FAULTS: Readonly<Record<string, readonly [cause: string, mend: string]>> = {
  CommaExpected: ["a comma is missing before this", "Put a comma after the value before it."],
  ColonExpected: ["a colon is missing", "Put a colon between the key and its value."],
  ValueExpected: ["a value is missing", "Write the value, or take out the spare comma."],
  PropertyNameExpected: ["a key is missing", QUOTES],
  InvalidSymbol: ["this is not a key or a value", `${QUOTES} Write numbers like 7 or 0.5.`],
  UnexpectedEndOfString: ["this text has no closing quote", 'End it with ".'],
  UnexpectedEndOfComment: ["this comment never ends", "End it with */."],
  CloseBraceExpected: ["a } is missing", "Close the config with }."],
  CloseBracketExpected: ["a ] is missing", "Close the list with ]."],
  EndOfFileExpected: ["there is more after the config's end", "Keep every key inside one pair of braces."],
};

/** The place of an offset into a config's text. */
export function placeAt({ file, text }: JsonText, offset: number): Place {
  const before = text.slice(0, offset).split(LINE_END);
  const head = before[before.length - 1];
  return placeIn(file, before.length, head + text.slice(offset).split(LINE_END, 1)[0], head.length);
}

/** Where the nesting gets too deep for the parser, which recurses, or null if it never does. */
function tooDeepAt(text: string): number | null {
  let depth = 0;
  let deepest = 0;
  const enter = (offset: number): void => {
    deepest = offset;
    if (++depth > MAX_DEPTH) throw new RangeError("Nested too deeply");
  };
  const leave = (): void => void depth--;
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave };
  try {
    visit(text, visitor, OPTIONS);
    return null;
  } catch {
    return deepest;
  }
}

/** Blanks what the parser would trip over between tokens, keeping every offset. */
function tidied(text: string): string {
  return text.replace(KEPT_OR_SPARE, (found, spare) => spare ? " ".repeat(found.length) : found);
}

function entriesOf(root: Node | undefined): JsonEntry[] {
  if (root?.type !== "object") return [];
  return root.children!.flatMap(({ children }) => {
    const [key, value] = children!;
    return value ? [{ key: String(key.value), offset: key.offset, value }] : [];
  });
}

function syntaxProblem(document: JsonText, faults: readonly ParseError[]): Problem {
  const [cause, mend] = FAULTS[printParseErrorCode(faults[0].error)] ?? ["this cannot be read", EXAMPLE];
  const place = placeAt(document, faults[0].offset);
  // One slip sets off many complaints, so only the lines of the next few are worth a mention.
  const lines = new Set(faults.slice(1, 20).map(({ offset }) => placeAt(document, offset).line));
  lines.delete(place.line);
  const others = lines.size > 0 ? ` Then look at line ${listOf([...lines], String)}.` : "";
  return { ...place, cause: `The JSON is broken: ${cause}.`, mend: mend + others };
}

/** Parses a config's JSON, with comments and trailing commas, and adds an error if it is broken. */
export function parseDocument(file: string, text: string, { errors }: Problems): JsonDocument {
  const refuse = (offset: number, cause: string): JsonDocument => {
    errors.push({ ...placeAt({ file, text }, offset), cause, mend: EXAMPLE });
    return { file, text, entries: [], broken: true };
  };
  const json = tidied(text);
  const deep = tooDeepAt(json);
  if (deep !== null) return refuse(deep, `The JSON is nested over ${MAX_DEPTH} levels deep.`);
  const complaints: ParseError[] = [];
  const root = parseTree(json, complaints, OPTIONS);
  const entries = entriesOf(root);
  // A backslash in a path separates folders, so no escape there can be wrong.
  const paths = new Set(entries.filter(({ key }) => /^map$/i.test(key)).map(({ value }) => value.offset));
  const faults = complaints.filter(({ error, offset }) =>
    !(paths.has(offset) && ESCAPE_FAULTS.includes(printParseErrorCode(error)))
  );
  if (faults.length > 0) errors.push(syntaxProblem({ file, text }, faults));
  else if (!root) return refuse(0, "The JSON is broken: the config is empty.");
  else if (root.type !== "object") return refuse(root.offset, "The config is not a JSON object.");
  return { file, text, entries, broken: faults.length > 0 };
}
