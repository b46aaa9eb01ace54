import type { Button, Page } from "../machine.ts";

/** A page with one more button, which is left out while text is being typed. */
export function withButton(page: Page, button: Button): Page {
  return {
    get stick() {
      return page.stick;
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
