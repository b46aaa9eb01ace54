// Rewrites the class diagram at the end of docs/design.md.
import { join } from "node:path";
import { ROOT } from "../support/sources.ts";
import { diagrams } from "./diagram.ts";

const path = join(ROOT, "docs", "design.md");
const [report] = Deno.readTextFileSync(path).split(/^### src\//m);
Deno.writeTextFileSync(path, `${report.trimEnd()}\n\n${diagrams()}`);
