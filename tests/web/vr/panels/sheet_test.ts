import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times } from "../../../../src/core/shared/mod.ts";
import { type Block, words } from "../../../../src/web/vr/panels/content.ts";
import { shareAlong, Sheet } from "../../../../src/web/vr/panels/sheet.ts";
import { measure, text, textsOf } from "./support.ts";

const STYLE = { width: 800, mostHeight: 600, frame: "#fff" };

/** A button, and a stand-in for its element. */
function stop(label: string): Block & { element: Element } {
  const element = { id: label } as Element;
  return { kind: "button", runs: words(label), element, control: { element, press() {} } };
}

function sheetOf(children: Block[], header: Block = text("Title")): Sheet {
  const sheet = new Sheet(measure);
  sheet.fill({ header, body: { kind: "stack", children } }, STYLE);
  return sheet;
}

function shown({ layers }: Sheet): string[] {
  return layers.flatMap(({ marks }) => textsOf(marks));
}

const LINES = times(40, (at) => `Line ${at}`);

describe("a sheet", () => {
  // It has no scroll bar, so nothing on it can be pressed.
  it("is as high as short content", () => {
    const { height, areas } = sheetOf([text("Hello")]);
    assertEquals({ height, areas }, { height: 164, areas: [] });
  });

  // The header stays, and the button goes dead at the end.
  it("shows all of long content, a page at each press", () => {
    const sheet = sheetOf(LINES.map(text));
    const seen = new Set(shown(sheet));
    for (let down; (down = sheet.areaAt(740, 550));) {
      down.control.press?.(1, 0);
      assertEquals(shown(sheet)[0], "Title", "the first text");
      for (const line of shown(sheet)) seen.add(line);
    }
    assertEquals({ seen: [...seen], height: sheet.height }, { seen: ["Title", ...LINES], height: 600 });
  });

  // Down the list and up it again.
  it("keeps all of the focused control in view", () => {
    const stops = LINES.map(stop);
    const sheet = sheetOf(stops);
    for (const { element } of [...stops, ...stops.toReversed()]) {
      sheet.reveal(element);
      assertEquals(sheet.areas.find(({ control }) => control.element === element)?.height, 68, element.id);
    }
  });

  // The help has long text before its one stop, and more after it.
  it("pages where the stick would skip text", () => {
    const stops = [stop("Close"), stop("Table")];
    const sheet = sheetOf(
      [...LINES.slice(0, 25).map(text), stops[1], ...LINES.slice(25).map(text)],
      stops[0],
    );
    const seen = new Set<string>();
    for (const [from, to] of [stops, stops.toReversed()]) {
      do for (const line of shown(sheet)) seen.add(line); while (
        sheet.pageTowards(from.element, to.element, 1)
      );
      sheet.reveal(to.element);
    }
    assertEquals(LINES.filter((line) => !seen.has(line)), [], "lines never shown");
  });

  // Neighbouring controls need no page between them.
  it("lets the stick go straight to a control nearby", () => {
    const stops = LINES.map(stop);
    assert(!sheetOf(stops).pageTowards(stops[5].element, stops[6].element, 1), "it turned a page");
  });

  // A button that has scrolled under the header is not there to press.
  it("finds what shows at a point, also in a gap", () => {
    const sheet = sheetOf(LINES.map(stop));
    const idAt = (y: number) => sheet.areaAt(100, y)?.control.element?.id;
    assertEquals([120, 166, 170].map(idAt), ["Line 0", "Line 0", "Line 1"], "at the top");
    sheet.scroll = 160;
    assertEquals([50, 120].map(idAt), [undefined, "Line 2"], "scrolled");
  });

  // The ends of the track are under the thumb's middle.
  it("gives a point's share of a slider", () => {
    const slider = { x: 100, y: 0, width: 244, height: 68 };
    assertEquals([0, 122, 222, 999].map((x) => shareAlong(slider, x)), [0, 0, 0.5, 1], "shares");
  });
});
