import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { StickInput } from "../../../src/engine/scenes/input.ts";
import { Device } from "../../../src/web/input/device.ts";
import { DirectionInput } from "../../../src/web/input/direction_input.ts";
import { CONTROLS, Keymap, type MovedKeys } from "../../../src/web/input/keymap.ts";
import { Options } from "../../../src/web/options.ts";
import { FakeHost } from "../../support/cabinet.ts";

const keymapOf = (moved: MovedKeys | string = {}) => new Keymap(() => moved as MovedKeys);
const letter = (key: string) => ({ code: `Key${key.toUpperCase()}`, key });
const keyboard = () => new Device(new Options(new FakeHost().store, {}), "keyboard");

describe("the keys", () => {
  // AZERTY has Z where QWERTY has W, and M elsewhere; a Russian layout has no Latin letters.
  it("move by position, and give shortcuts by character", () => {
    assertEquals(keymapOf().translate({ code: "KeyW", key: "z" }).code, "KeyW");
    assertEquals(keymapOf().translate({ code: "Semicolon", key: "M" }).key, "m");
    assertEquals(keymapOf().translate({ code: "KeyP", key: "з" }).key, "p");
  });

  // The new key acts, the old one rests, hints follow, and moving it home forgets the change.
  it("can be remapped and put back", () => {
    const keymap = keymapOf(keymapOf().move("ArrowUp", letter("i")));
    const up = { code: "ArrowUp", key: "ArrowUp" };
    assertEquals(keymap.translate(letter("i")).code, "ArrowUp");
    assertEquals(keymap.translate(up), { code: "", key: "" });
    assertEquals(keymap.nameOf("ArrowUp"), "I");
    assertEquals(keymap.move("ArrowUp", up), {});
  });

  // No control may be left without a key, and no key may do two things.
  it("refuse every key that is in use", () => {
    for (const [control, label] of CONTROLS) {
      if (control === "p") continue;
      const stroke = control.startsWith("Key")
        ? letter(control[3].toLowerCase())
        : { code: control, key: control };
      assertStringIncludes(keymapOf().move("p", stroke) as string, `"${label}"`);
    }
    assertStringIncludes(keymapOf().move("p", { code: "F5", key: "F5" }) as string, "cannot be used");
  });

  // Enter and Esc go on working beside their new keys, as dialogs and text fields need them.
  it("can each be moved", () => {
    for (const control of CONTROLS.keys()) {
      assertEquals(keymapOf(keymapOf().move(control, letter("k"))).translate(letter("k")).code, control);
    }
    const enter = { code: "Enter", key: "Enter" };
    assertEquals(keymapOf(keymapOf().move("Enter", letter("k"))).translate(enter).key, "Enter");
  });

  // Version 1 of the options could put Pause on N, which also quit.
  it("swap two controls that stored options put on one key", () => {
    const keymap = keymapOf({ p: { code: "KeyN", name: "N" } });
    assertEquals(
      {
        onN: keymap.translate(letter("n")).key,
        onP: keymap.translate(letter("p")).key,
        quit: keymap.nameOf("n"),
      },
      { onN: "p", onP: "n", quit: "P" },
    );
  });

  // One key press is enough to tell the layout.
  it("are named as AZERTY prints them", () => {
    const device = keyboard();
    device.keymap.learn({ code: "KeyW", key: "z" });
    assertEquals(device.stickName(false), "Arrows / ZQSD");
  });

  // Dvorak has E and O where the second stick walks.
  it("are never named by a letter that only walks", () => {
    const device = keyboard();
    device.keymap.learn({ code: "KeyD", key: "e" });
    assertEquals(
      { play: device.nameOf({ keys: ["e", "Enter"] }), options: device.nameOf({ keys: ["o"] }) },
      { play: "Enter", options: "Shift+O" },
    );
  });
});

describe("held directions", () => {
  const heard = () => {
    const pushes: StickInput[] = [];
    const directions = new DirectionInput((push) => pushes.push(push));
    const repeatsIn = (ticks: number) => {
      pushes.length = 0;
      for (let tick = 0; tick < ticks; tick++) directions.tick();
      return pushes.map(({ dir }) => dir);
    };
    return { pushes, directions, repeatsIn };
  };

  // A tap is passed on though it ends before any tick, and only a long hold repeats.
  it("count a tap, and repeat a hold", () => {
    const { pushes, directions, repeatsIn } = heard();
    directions.press("tap", 0, "up");
    directions.release("tap");
    directions.press("hold", 1, "left");
    assertEquals(pushes.map(({ repeat }) => repeat), [false, false]);
    assertEquals(repeatsIn(22), ["left"]);
    assertEquals({ tapped: directions.axis(0, "up", "down"), held: directions.axis(1, "left", "right") }, {
      tapped: 0,
      held: -1,
    });
  });

  // Otherwise two held keys would take turns at being remembered in READY.
  it("repeat only the newest of a stick, and the older again once that is let go", () => {
    const { directions, repeatsIn } = heard();
    directions.press("first", 0, "left");
    directions.press("second", 0, "up");
    assertEquals(repeatsIn(27), ["up", "up"]);
    directions.release("second");
    assertEquals(repeatsIn(5), ["left"]);
  });
});
