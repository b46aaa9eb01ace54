// What a panel shows, apart from where it came from and how it is laid out.

/** The left or the right hand. */
export type Pointer = 0 | 1;

/** The page's colours, as in static/style.css and static/dialogs.css. */
export const COLOURS = {
  night: "#0b0620",
  dialog: "#110a2e",
  button: "#1d1347",
  rule: "#2e2366",
  edge: "#6f5fc9",
  dim: "#a59bd6",
  ink: "#f3efff",
  yellow: "#ffd826",
  pink: "#ff4fc3",
} as const;

/** Words in one style. A line break in them is kept. */
export interface Run {
  readonly text: string;
  readonly colour: string;
  /** `pixel` is the headings' font, and `key` is a control's name on a key cap. */
  readonly font: "plain" | "bold" | "pixel" | "key";
}

/** What a part of a panel stands for. Without `press` it can only have the focus. */
export interface Control {
  readonly element?: Element;
  /** `share` says where along a slider the pointer is, from 0 to 1. */
  press?(pointer: Pointer, share: number): void;
  /** The pointer has moved with the trigger held. */
  drag?(share: number): void;
  release?(pointer: Pointer): void;
}

/** An SVG path, and its colours. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
}

/** A bitmap, or shapes within an SVG view box. */
export type Picture =
  | { readonly image: HTMLCanvasElement | HTMLImageElement }
  | { readonly shapes: readonly Shape[]; readonly viewBox: readonly number[] };

/** Blocks one under another, side by side, or side by side in as many centred lines as they need. */
export interface Group {
  readonly kind: "stack" | "row" | "flow";
  readonly children: readonly Block[];
}

/** Blocks in equal columns. */
export interface Grid {
  readonly kind: "grid";
  readonly columns: number;
  readonly children: readonly Block[];
}

/** A part of a panel. */
export type Block =
  & {
    readonly control?: Control;
    /** The colour of a box round it. */
    readonly border?: string;
    /** Whether it has a line above it. */
    readonly ruled?: boolean;
    readonly disabled?: boolean;
  }
  & (
    | Group
    | Grid
    | { readonly kind: "text"; readonly runs: readonly Run[] }
    | { readonly kind: "button"; readonly runs: readonly Run[] }
    | { readonly kind: "select"; readonly value: string; readonly options: readonly string[] }
    | { readonly kind: "input"; readonly value: string }
    | { readonly kind: "check"; readonly checked: boolean; readonly round: boolean }
    | { readonly kind: "range"; readonly share: number }
    | { readonly kind: "picture"; readonly picture: Picture; readonly width: number; readonly height: number }
  );

/** A panel's content. The body scrolls under the header. */
export interface Content {
  readonly header?: Block;
  readonly body: Block;
}

/** A text in one style. */
export function words(text: string, colour: string = COLOURS.ink, font: Run["font"] = "plain"): Run[] {
  return [{ text, colour, font }];
}

/** A button that the page does not have. */
export function button(label: string, press: () => void, colour: string = COLOURS.edge): Block {
  return { kind: "button", runs: words(label), border: colour, control: { press } };
}
