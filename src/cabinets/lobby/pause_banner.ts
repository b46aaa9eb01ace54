import { type ClientStatus, type ClientView, PAUSE_MS, type PauseCause } from "../../net/mod.ts";

/** What each seat is called, or null for one that takes no part. */
export type SeatNames = readonly (string | null)[];

const PAUSE_REASONS: Readonly<Record<PauseCause, string>> = {
  initials: "is entering initials",
  result: "is still at the result",
  maze: "is picking a maze",
  dialog: "has a menu open",
};

/** Why an online game stands still. */
export interface PauseBanner {
  /** The value of `data-held`. */
  readonly held: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** The same for a screen reader, without the numbers that count down. */
  readonly speech: string;
}

/** Whether another player has paused for so long that the player may go on with the bot. */
export function canCarryOn(status: ClientStatus, { seat }: ClientView): boolean {
  return status.kind === "paused" && seat !== null && status.by !== null && status.by !== seat &&
    status.carryOnInSeconds === 0;
}

function paused(title: string, lines: string[] = [], spoken = lines): PauseBanner {
  return { held: "paused", title, lines, speech: [`${title}.`, ...spoken].join(" ") };
}

/** The banner over a game, or null while it runs. `prompt` says how to confirm. */
export function pauseBannerOf(
  status: ClientStatus,
  view: ClientView,
  names: SeatNames,
  prompt: string,
): PauseBanner | null {
  if (status.kind === "playing") {
    if (status.countdown === 0) return null;
    return { held: "counting", title: `${status.countdown}`, lines: [], speech: "Get ready." };
  }
  if (status.kind !== "paused") {
    const lines = view.seat === null ? [] : ["Your seat is kept for you."];
    return { ...paused("Reconnecting", lines), held: "reconnecting" };
  }
  if (status.by === null) {
    // With a player at the controls, only a room that has just been restored stands still.
    const players = names.filter((name) => name !== null).length;
    const awaited = names.filter((name, at) => name !== null && view.seats[at].bot);
    if (awaited.length === 0 || awaited.length === players) {
      return paused("Paused", [`${players === 2 ? "Both" : "All"} players are away.`]);
    }
    return paused("Waiting", awaited.map((name) => `${name} is reconnecting.`));
  }
  const { pauseCause } = view.seats[status.by];
  if (status.by === view.seat) return paused(pauseCause ? "Waiting" : "You paused");
  const name = names[status.by] ?? "A guest";
  const title = pauseCause ? "Waiting" : `${name} paused`;
  const why = pauseCause ? [`${name} ${PAUSE_REASONS[pauseCause]}.`] : [];
  if (view.seat === null) return paused(title, why);
  if (canCarryOn(status, view)) return paused(title, [...why, `${prompt} to go on with the bot.`]);
  return paused(
    title,
    [...why, `The bot can step in after ${status.carryOnInSeconds} s.`],
    [...why, `After ${PAUSE_MS / 1000} seconds you may carry on with the bot.`],
  );
}
