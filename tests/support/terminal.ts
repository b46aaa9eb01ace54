import type { Terminal } from "../../src/cli/command.ts";

/** A terminal that keeps what is written to it. */
export class FakeTerminal implements Terminal {
  stdout = "";
  stderr = "";
  colour = false;
  live = false;

  out(text: string) {
    this.stdout += text;
  }

  err(text: string) {
    this.stderr += text;
  }

  redraw(line: string) {
    this.stderr += `\r${line || "\x1b[K"}`;
  }
}
