import type { Button, Scene } from "../../engine/scenes/mod.ts";

/** A page with one more button, which is left out while text is being typed. */
export function withButton(page: Scene, button: Button): Scene {
  return {
    get stickLabel() {
      return page.stickLabel;
    },
    get field() {
      return page.field;
    },
    paint: (painter) => page.paint(painter),
    buttons: () => [...page.buttons(), ...page.field ? [] : [button]],
    speech: () => page.speech(),
    steer: (push) => page.steer?.(push),
    point: (point) => page.point?.(point),
  };
}
