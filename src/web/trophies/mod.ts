import { loadPrizes } from "../../room/mod.ts";
import type { TrophyPresenter, TrophyPresenterParts } from "./trophy_presenter.ts";

/** Gives what to call in each frame. The code that shows the trophies is fetched after the first. */
export function presentTrophies(parts: TrophyPresenterParts): (seconds: number) => void {
  let presenter: TrophyPresenter | undefined;
  let loading: Promise<unknown> | undefined;
  return (seconds) => {
    loading ??= Promise.all([import("./trophy_presenter.ts"), loadPrizes()]).then(
      ([{ TrophyPresenter }, prizes]) => presenter = new TrophyPresenter(parts, prizes),
      // Trophies are still earned and stored, and their dialog says that it has not loaded.
      () => {},
    );
    presenter?.update(seconds);
  };
}
