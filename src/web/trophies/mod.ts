import { loadPrizes } from "../../room/mod.ts";
import type { TrophyPresenter, TrophyPresenterParts } from "./trophy_presenter.ts";

/** Shows the trophies. The code that does it is fetched after the first frame. */
export function presentTrophies(parts: TrophyPresenterParts): Pick<TrophyPresenter, "update" | "grabToy"> {
  let presenter: TrophyPresenter | undefined;
  let loading: Promise<unknown> | undefined;
  const update = (seconds: number): void => {
    loading ??= Promise.all([import("./trophy_presenter.ts"), loadPrizes()]).then(
      ([{ TrophyPresenter }, prizes]) => presenter = new TrophyPresenter(parts, prizes),
      // Trophies are still earned and stored, and their dialog says that it has not loaded.
      () => {},
    );
    presenter?.update(seconds);
  };
  return { update, grabToy: (onWon) => presenter?.grabToy(onWon) };
}
