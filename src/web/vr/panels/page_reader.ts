// Reads the page's elements as blocks. It asks for styles but never for positions, as the page may not be laid out.
import { type Block, COLOURS, type Content, type Control, type Run, type Shape, words } from "./content.ts";
import { offHeadsetNote } from "./page_controls.ts";

/** A panel's pixels for one of the page's. */
const SCALE = 2;
const BITMAP_WIDTH = 420;
const DRAWING_WIDTH = 100;
/** A link can hold a whole replay, and only its start shows. */
const MOST_INPUT_LETTERS = 300;
const CLEAR = "rgba(0, 0, 0, 0)";
const NOT_WORDS = "a[href], button, input, select, textarea, canvas, img, svg";

function isShown(element: Element): boolean {
  return !element.matches('[hidden], .unseen, [data-vr="no"]') &&
    getComputedStyle(element).display !== "none";
}

function isWords(element: Element): boolean {
  if (element.matches(NOT_WORDS) || element.querySelector(NOT_WORDS)) return false;
  return element.matches("kbd") || getComputedStyle(element).display === "inline";
}

function runsOf(node: Node): Run[] {
  if (node instanceof Element) {
    if (!isShown(node)) return [];
    if (node.matches("br")) return words("\n");
    return node.matches("kbd")
      ? words(node.textContent, COLOURS.night, "key")
      : [...node.childNodes].flatMap(runsOf);
  }
  if (!(node instanceof Text)) return [];
  const { color, fontFamily, fontWeight, whiteSpace } = getComputedStyle(node.parentElement!);
  const font = fontFamily.includes("Press Start") ? "pixel" : Number(fontWeight) >= 600 ? "bold" : "plain";
  return words(whiteSpace.startsWith("pre") ? node.data : node.data.replace(/\s+/g, " "), color, font);
}

/** Without the spaces at the ends, which a browser drops too. */
function trimmed(runs: readonly Run[]): Run[] {
  const hasWords = ({ text }: Run): boolean => text.trim() !== "";
  return runs.slice(Math.max(0, runs.findIndex(hasWords)), runs.findLastIndex(hasWords) + 1).map(
    (run, at, kept) => {
      const text = at === 0 ? run.text.replace(/^ (?! )/, "") : run.text;
      return { ...run, text: at === kept.length - 1 ? text.trimEnd() : text };
    },
  );
}

function pictureOf(element: Element): Block | null {
  if (element instanceof SVGSVGElement) {
    const { x, y, width, height } = element.viewBox.baseVal;
    const shapes = [...element.querySelectorAll("path")].map((path): Shape => {
      const style = getComputedStyle(path);
      const [fill, stroke] = [style.fill, style.stroke].map((paint) => paint === "none" ? undefined : paint);
      return { path: path.getAttribute("d") ?? "", fill, stroke };
    });
    const picture = { shapes, viewBox: [x, y, width, height] };
    return width > 0
      ? { kind: "picture", picture, width: DRAWING_WIDTH, height: DRAWING_WIDTH * height / width }
      : null;
  }
  const image = element as HTMLCanvasElement | HTMLImageElement;
  const { width, height } = "naturalWidth" in image
    ? { width: image.naturalWidth, height: image.naturalHeight }
    : image;
  if (width * height === 0) return null;
  // A whole multiple keeps a QR code's modules equal.
  const scale = width > BITMAP_WIDTH ? BITMAP_WIDTH / width : Math.floor(BITMAP_WIDTH / width);
  return { kind: "picture", picture: { image }, width: width * scale, height: height * scale };
}

/** An empty element that is there for its colour. */
function swatch(fill: string): Block {
  const picture = { shapes: [{ path: "M0 16V8a8 8 0 0 1 16 0v8z", fill }], viewBox: [0, 0, 16, 16] };
  return { kind: "picture", picture, width: 16 * SCALE, height: 16 * SCALE };
}

function fieldOf(field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): Block {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].map(({ text }) => text);
    return { kind: "select", value: options[field.selectedIndex] ?? "", options, border: COLOURS.edge };
  }
  const { type, checked, value, min, max, placeholder, readOnly } = field as HTMLInputElement;
  if (type === "checkbox" || type === "radio") return { kind: "check", checked, round: type === "radio" };
  if (type === "range") {
    return { kind: "range", share: (Number(value) - Number(min)) / (Number(max || 100) - Number(min)) || 0 };
  }
  const text = (type === "password" ? "•".repeat(value.length) : value) || placeholder;
  return {
    kind: "input",
    value: text.slice(0, MOST_INPUT_LETTERS),
    border: readOnly ? COLOURS.rule : COLOURS.edge,
  };
}

/** Turns elements into blocks, with the controls that `controlOf` gives them. */
export class PageReader {
  constructor(private readonly controlOf: (element: HTMLElement) => Control | undefined) {}

  /** A dialog. Its header stays in view. */
  dialog(dialog: HTMLDialogElement): Content {
    const [first, ...rest] = this.children(dialog);
    return dialog.firstElementChild?.matches("header")
      ? { header: first, body: { kind: "stack", children: rest } }
      : { body: { kind: "stack", children: this.children(dialog) } };
  }

  /** The hints. A tip has a box too, as the room is behind it. The text input is left to the letter picker. */
  hints(list: Element): Block[] {
    return [...list.querySelectorAll(":scope > :not(input)")].flatMap((hint) => {
      const block = this.#block(hint);
      return block ? { ...block, border: block.kind === "button" ? COLOURS.edge : COLOURS.night } : [];
    });
  }

  /** What shows of an element's children. */
  children(parent: Element): Block[] {
    const blocks: Block[] = [];
    let runs: Run[] = [];
    const endText = (): void => {
      runs = trimmed(runs);
      if (runs.length > 0) blocks.push({ kind: "text", runs });
      runs = [];
    };
    for (const node of parent.childNodes) {
      if (node instanceof Element && !isShown(node)) continue;
      if (node instanceof Element && !isWords(node)) {
        endText();
        const block = this.#block(node);
        if (block) blocks.push(block);
      } else runs.push(...runsOf(node));
    }
    endText();
    return blocks;
  }

  #block(element: Element): Block | null {
    if (!isShown(element)) return null;
    if (element.matches("canvas, img, svg")) return pictureOf(element);
    const block = this.#plainBlock(element as HTMLElement);
    const control = this.controlOf(element as HTMLElement);
    if (!block || !control) return block;
    // The part inside keeps a control of its own.
    const whole: Block = block.control ? { kind: "stack", children: [block] } : block;
    return { ...whole, control, disabled: element.matches(":disabled") };
  }

  #plainBlock(element: HTMLElement): Block | null {
    if (element.matches("input, select, textarea")) return fieldOf(element as HTMLInputElement);
    const style = getComputedStyle(element);
    const border = style.borderLeftStyle === "none" ? undefined : style.borderLeftColor;
    if (element.matches("a[href], button")) {
      const note = offHeadsetNote(element) ? words("\nNeeds the headset off", COLOURS.dim) : [];
      const runs = trimmed(runsOf(element));
      const label = runs.length > 0 ? runs : words(element.getAttribute("aria-label") ?? "");
      // The mouse still rests somewhere on the page.
      const unhovered = element.matches(":hover") ? undefined : border;
      return { kind: "button", runs: [...label, ...note], border: unhovered ?? COLOURS.edge };
    }
    const children = this.children(element);
    if (children.length === 0) {
      if (element.matches("td, th")) return { kind: "text", runs: [] };
      return element.hasChildNodes() || style.backgroundColor === CLEAR
        ? null
        : swatch(style.backgroundColor);
    }
    if (element.matches("tr")) return { kind: "grid", columns: children.length, children, ruled: true };
    const box = { border, ruled: !border && style.borderTopStyle !== "none" && !element.matches("td, th") };
    if (style.display === "grid") {
      return { kind: "grid", columns: element.matches(".stack") ? 1 : 2, children, ...box };
    }
    if (children.length === 1 && children[0].kind === "text" && !children[0].border) {
      return { ...children[0], ...box };
    }
    const isRow = style.display === "flex" && style.flexDirection.startsWith("row");
    return { kind: isRow ? "row" : "stack", children, ...box };
  }
}
