import {
  type Game,
  type Level,
  type OnlineParty,
  PARTY,
  type PartyGame,
  partyLevel,
  winnerOf,
} from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { LiveFeeds } from "../../../engine/scenes/mod.ts";
import {
  between,
  type LivePresenter,
  type RoomFeedParts,
  soundEvents,
  soundLoopOf,
  withRoomFeeds,
} from "../../maze/mod.ts";
import type { PartyPicture } from "./seats.ts";
import { paintStandings, PartyView } from "./view.ts";
import { describeScores, speechOf } from "./words.ts";

/** A watcher's picture. The party's own schema and step have made the state. */
function watched(game: Game): PartyPicture {
  return { game: game as PartyGame, seat: null, bots: [] };
}

function leadingScore(game: Game): number {
  const state = watched(game).game;
  return state.party.seats[winnerOf(state)].score;
}

function presenterOf(level: Level): LivePresenter<Game> {
  const view = new PartyView(level);
  return {
    notice(game, host) {
      view.notice(game);
      if (host) soundEvents(host, game);
    },
    between: (game, next, share) => between(level, game, next, share),
    paint: (painter, game) => view.paintMatch(painter, watched(game)),
    paintResult: (painter, game) => paintStandings(painter, watched(game)),
    soundLoop: (game) => soundLoopOf(level, game),
    score: leadingScore,
    dataset: (game) => ({ phase: game.phase, score: leadingScore(game) }),
    speech: (game) => speechOf(watched(game), true),
    standing: (game) => describeScores(watched(game)),
  };
}

/** The feeds of Be the Ghost and of its parties, which show the whole maze. */
export function partyFeeds(
  host: CabinetHost,
  local: LiveFeeds,
  client: RoomFeedParts<OnlineParty>["client"],
): LiveFeeds {
  return withRoomFeeds(host, local, {
    config: PARTY,
    client,
    present({ source }) {
      const level = partyLevel(source);
      return { level, presenter: presenterOf(level) };
    },
  });
}
