import { loadPrizes } from "../../room/mod.ts";
import { openDialog } from "../menus/dom.ts";
import type { TrophyPresenter, TrophyPresenterParts } from "./trophy_presenter.ts";

/** Shows the trophies. The code that does it is fetched when one is won, or their shelf or list might be seen. */
export function presentTrophies(parts: TrophyPresenterParts): Pick<TrophyPresenter, "update" | "grabToy"> {
  const { navigation, records } = parts;
  let presenter: TrophyPresenter | undefined;
  let loading: Promise<unknown> | undefined;
  const load = (): Promise<unknown> =>
    loading ??= Promise.all([import("./trophy_presenter.ts"), loadPrizes()]).then(
      ([{ TrophyPresenter }, prizes]) => presenter = new TrophyPresenter(parts, prizes),
      // Trophies are still earned and stored, and their dialog says that it has not loaded.
      () => {},
    );
  records.watch((fresh) => fresh.length > 0 && load().then(() => presenter?.announce(fresh)));
  const update = (seconds: number): void => {
    if (navigation.walking || (navigation.invalidated && openDialog())) void load();
    presenter?.update(seconds);
  };
  return { update, grabToy: (onWon) => presenter?.grabToy(onWon) };
}
