import type { TrophyPresenter, TrophyPresenterParts } from "./trophy_presenter.ts";

/** Gives what to call in each frame. The code that shows the trophies is fetched after the first. */
export function presentTrophies(parts: TrophyPresenterParts): (seconds: number) => void {
  let presenter: TrophyPresenter | undefined;
  let loading: Promise<unknown> | undefined;
  return (seconds) => {
    loading ??= import("./trophy_presenter.ts").then(
      ({ TrophyPresenter }) => presenter = new TrophyPresenter(parts),
      // Trophies are still earned and stored, and their dialog says that it has not loaded.
      () => {},
    );
    presenter?.update(seconds);
  };
}
