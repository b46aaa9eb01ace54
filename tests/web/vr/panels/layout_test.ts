import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Block, button } from "../../../../src/web/vr/panels/content.ts";
import { icon, Layout, PIXELS_PER_DEGREE, type Rect } from "../../../../src/web/vr/panels/layout.ts";
import { measure, text, textsOf } from "./support.ts";

const control = { press() {} };
const key = (label: string) => button(label, control.press);

function laidOut(block: Block, width = 1000): Layout {
  const layout = new Layout(measure);
  layout.put(block, 0, 0, width);
  return layout;
}

function boxesOf(rects: readonly Rect[]): number[][] {
  return rects.map(({ x, y, width, height }) => [x, y, width, height]);
}

describe("a panel's layout", () => {
  // A shaky ray must be able to stay on each.
  it("makes every kind of control at least 2.5 degrees each way", () => {
    const controls: Block[] = [
      key("I"),
      { kind: "check", checked: true, round: false, control },
      { kind: "range", share: 0.5, control },
      { kind: "select", value: "A", options: ["A"], control },
      { kind: "input", value: "", control },
    ];
    const rows = controls.map((block): Block => ({ kind: "row", children: [text("Name"), block] }));
    const { areas } = laidOut({ kind: "stack", children: rows });
    const large = areas.map(({ width, height }) => Math.min(width, height) >= 2.5 * PIXELS_PER_DEGREE);
    assertEquals(large, controls.map(() => true), "which are large enough");
  });

  // As in a dialog's header, and in its question.
  it("gives a row's spare width to its text, or else shares it out", () => {
    const areasOf = (...children: Block[]) => boxesOf(laidOut({ kind: "row", children }).areas);
    assertEquals(areasOf(text("Help"), key("Close")), [[864, 0, 136, 68]], "a button after a text");
    assertEquals(areasOf(key("No"), key("Yes")), [[0, 0, 494, 68], [506, 0, 494, 68]], "two buttons");
  });

  // Otherwise the text would be squeezed to a letter a line.
  it("stacks a row that is too narrow", () => {
    const { areas } = laidOut({ kind: "row", children: [text("Name"), key("A long label")] }, 320);
    assertEquals(boxesOf(areas), [[0, 54, 320, 68]], "the button");
  });

  // The second label takes two lines, and the QR code spans both columns.
  it("evens a grid's line, and gives a picture its own", () => {
    const picture: Block = { kind: "picture", picture: icon("", "#fff"), width: 100, height: 100 };
    const children = [key("One"), key("Two long words"), picture];
    const { areas, marks } = laidOut({ kind: "grid", columns: 2, children }, 512);
    assertEquals(boxesOf(areas), [[0, 0, 250, 110], [262, 0, 250, 110]], "buttons");
    assertEquals(boxesOf(marks.slice(-1)), [[206, 122, 100, 100]], "the picture");
  });

  // As the hints are on foot.
  it("centres each line of a flow", () => {
    const { areas } = laidOut({ kind: "flow", children: ["Play", "Menu", "Wave"].map(key) }, 300);
    assertEquals(areas.map(({ x, y }) => [x, y]), [[28, 0], [156, 0], [92, 80]], "corners");
  });

  // It still shows.
  it("gives a disabled control no area", () => {
    const { areas, marks } = laidOut({ ...key("Join"), disabled: true });
    assertEquals({ areas, texts: textsOf(marks) }, { areas: [], texts: ["Join"] });
  });

  // A link can hold a whole maze.
  it("cuts a long input short, within its box", () => {
    const { marks } = laidOut({ kind: "input", value: "x".repeat(300) }, 236);
    assertEquals(textsOf(marks), ["x".repeat(10), "x".repeat(10), "…"], "lines");
    assert(marks.every(({ x, width }) => x + width <= 236), "a mark sticks out");
  });
});
