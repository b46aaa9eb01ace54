import { printable, printableLines } from "../../core/shared/mod.ts";
import { byId, openDialog } from "./dom.ts";
import { showProblems } from "./notices.ts";

/** The values of `data-held` under which nothing moves, or is about to. */
const AT_REST = ["title", "paused"];
const IN_DIALOG = "position: static; width: auto; max-width: none; max-height: none; margin-top: 16px";

/** The panel that says what is wrong with a file or link. It gives way to a game that starts or resumes. */
export class ProblemPanel {
  readonly #element = byId("problems");
  readonly #home = this.#element.parentElement!;

  constructor() {
    new MutationObserver(() => {
      const { phase, held } = document.body.dataset;
      if (phase !== undefined && !AT_REST.includes(held ?? "")) this.hide();
    }).observe(document.body, { attributeFilter: ["data-held"] });
  }

  /** Shows problems, which may quote a file and its name. With none, it hides. */
  show(title: string, problems: readonly string[]): void {
    // An open dialog would cover the panel, and make it inert.
    const header = openDialog()?.querySelector("header");
    if (header) header.after(this.#element);
    else this.#home.append(this.#element);
    this.#element.style.cssText = header ? IN_DIALOG : "";
    showProblems(printable(title), problems.map(printableLines));
    header?.scrollIntoView({ block: "nearest" });
  }

  /** Puts the panel away. */
  hide(): void {
    this.#element.hidden = true;
  }
}
