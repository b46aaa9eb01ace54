import { advance, type Direction, fractionAt } from "../../shared/mod.ts";
import { type Draft, enterPhase, type Input, isFrightened, report } from "../game.ts";
import { sameCell } from "../hits.ts";
import type { Level } from "../level.ts";
import { nothingEaten } from "../pickups.ts";
import { newGame } from "../start.ts";
import { hasRoundEnded, stepRound } from "../step.ts";
import { partyLevel, type PartySetup, targetFor } from "./setup.ts";
import {
  isPartyOpening,
  MIN_PARTY_PLAYERS,
  type Party,
  PARTY_KINDS,
  PARTY_SEATS,
  type PartyGame,
  type PartySeat,
  playersOf,
  seatOfGhost,
} from "./state.ts";

/** A seat's key, or the news that someone has taken the seat or given it up. */
export type PartyInput = Direction | "join" | "leave";

/** The most points that a catch takes from Waka. */
export const CATCH_POINTS = 1600;

/** A new Waka gets a full maze if less than this share is left. */
const REFILL_SHARE = 1 / 2;

/** Lives play no part, but `step` ends a game that has none left. */
const LIVES = 2;

type PartyDraft = Draft & Required<Pick<Draft, "timers" | "steering">> & { party: Party };

function changeSeat(draft: PartyDraft, seat: number, change: Partial<PartySeat>): void {
  const { seats } = draft.party;
  draft.party = { ...draft.party, seats: seats.with(seat, { ...seats[seat], ...change }) };
}

/** Gives Waka his seat's score, and each ghost its seat's kind and player. */
function assignRoles(draft: PartyDraft): void {
  const { party } = draft;
  draft.players[0].score = party.seats[party.waka].score;
  draft.steering = draft.ghosts.map((ghost, index) => {
    const seat = seatOfGhost(party, index);
    ghost.kind = PARTY_KINDS[seat];
    return party.seats[seat].standing === "out" ? null : draft.steering[index] ?? { wanted: null };
  });
}

/** Makes a seat Waka. The keys that were remembered belong to other actors now. */
function makeWaka(draft: PartyDraft, waka: number): void {
  draft.party = { ...draft.party, waka };
  draft.players[0].wanted = null;
  draft.steering = [];
  assignRoles(draft);
}

/** Settles a catch. A player's ghost comes before the computer's, and of two, the one that has waited longer. */
function settleCatch(draft: PartyDraft): void {
  const { party } = draft;
  const from = party.waka;
  const catchers = draft.ghosts.flatMap((ghost, index) =>
    ghost.present && !isFrightened(draft, index) && sameCell(ghost, draft.players[0])
      ? [seatOfGhost(party, index)]
      : []
  );
  const queue = [...party.queue.filter((seat) => seat !== from), from];
  const waiting = queue.filter((seat) => party.seats[seat].standing !== "out");
  const catcher = waiting.find((seat) => catchers.includes(seat));
  const to = catcher ?? waiting[0] ?? from;
  const points = catcher === undefined ? 0 : Math.min(CATCH_POINTS, party.seats[from].score);
  const handOver = { from, by: catcher ?? catchers[0], to, points };
  draft.party = { ...party, queue, handOvers: party.handOvers + 1, handOver };
  draft.lives = LIVES;
  if (catcher === undefined) return;
  const { score, catches } = party.seats[catcher];
  changeSeat(draft, from, { score: party.seats[from].score - points });
  changeSeat(draft, catcher, { score: score + points, catches: catches + 1 });
}

function hasWinner({ seats, target }: Party): boolean {
  return seats.some(({ score }) => score >= target);
}

function dropPhaseEvent(draft: PartyDraft): void {
  draft.events = draft.events.filter(({ type }) => type !== "phase");
}

/** The matches of one setup. A state and the inputs decide the next state, and the object holds none. */
export class PartyMatch {
  readonly level: Level;

  constructor(private readonly setup: PartySetup) {
    this.level = partyLevel(setup.source);
  }

  /** State 0. Whoever is not among `players` can still join. The seed decides who is Waka first. */
  start(seed: number, players: readonly number[] = []): PartyGame {
    const standings = PARTY_SEATS.map((seat) => players.includes(seat) ? "in" as const : "out" as const);
    return this.#begin(seed, standings);
  }

  /** Plays one tick, with one input a seat. Ten seconds after a result, the next match starts. */
  step(game: PartyGame, inputs: readonly (PartyInput | null)[]): PartyGame {
    const { party } = game;
    const keyOf = (seat: number): Input => {
      const input = inputs[seat] ?? null;
      return input === "join" || input === "leave" ? null : input;
    };
    const keys = [keyOf(party.waka), ...game.ghosts.map((_, index) => keyOf(seatOfGhost(party, index)))];
    // The state is new, and nobody else has seen it yet.
    const draft = stepRound(this.level, game, keys) as PartyDraft;
    draft.party = party;
    if (game.phase === "playing") this.#afterPlay(draft);
    else if (game.phase === "caught" && draft.phase === "ready") this.#afterCatch(draft);
    inputs.forEach((input, seat) => {
      if (input === "join" || input === "leave") this.#changeRoster(draft, seat, input);
    });
    return hasRoundEnded(draft) ? this.#rematch(draft) : draft;
  }

  #begin(seed: number, standings: readonly PartySeat["standing"][]): PartyDraft {
    const queue = PARTY_SEATS.toSorted((a, b) => fractionAt(seed, a) - fractionAt(seed, b));
    const seats = standings.map((standing) => ({ standing, score: 0, catches: 0 }));
    const party = {
      seats,
      waka: queue[0],
      queue,
      target: 0,
      handOvers: 0,
      handOver: null,
      fruitAtTurn: this.level.fruitTotal,
      refills: 0,
      frights: 0,
    };
    const draft = {
      ...newGame(this.level, { seed }) as Draft,
      lives: LIVES,
      steering: [],
      party,
    } as PartyDraft;
    this.#lineUp(draft);
    return draft;
  }

  /** Settles the target and the first Waka, for those who are in. */
  #lineUp(draft: PartyDraft): void {
    const players = playersOf(draft.party);
    const { queue, waka } = draft.party;
    draft.party = { ...draft.party, target: targetFor(this.setup, players.length) };
    const first = queue.find((seat) => players.includes(seat)) ?? waka;
    if (first === waka) assignRoles(draft);
    else makeWaka(draft, first);
  }

  #changeRoster(draft: PartyDraft, seat: number, input: "join" | "leave"): void {
    const { standing } = draft.party.seats[seat];
    if (input === "leave" && standing === "out") return;
    changeSeat(draft, seat, { standing: input === "join" ? "in" : "leaving" });
    if (isPartyOpening(draft)) this.#lineUp(draft);
    else assignRoles(draft);
  }

  #afterPlay(draft: PartyDraft): void {
    const { waka, seats, frights } = draft.party;
    const { score } = draft.players[0];
    if (score !== seats[waka].score) changeSeat(draft, waka, { score });
    if (draft.events.some((event) => event.type === "ate" && event.pickup !== "fruit")) {
      draft.party = { ...draft.party, frights: frights + 1 };
    }
    if (hasWinner(draft.party)) {
      // Waka eats before hits are settled, so the winning bite counts even in the tick of a catch.
      draft.events = draft.events.filter(({ type }) => type !== "phase" && type !== "caught");
      enterPhase(draft, "won");
    } else if (draft.phase === "caught") settleCatch(draft);
    else if (draft.phase === "won") {
      dropPhaseEvent(draft);
      draft.phase = "playing";
      this.#refill(draft);
    }
  }

  #refill(draft: PartyDraft): void {
    draft.eaten = nothingEaten(this.level);
    draft.fruitLeft = this.level.fruitTotal;
    draft.party = { ...draft.party, refills: draft.party.refills + 1 };
    report(draft, { type: "refilled" });
  }

  #afterCatch(draft: PartyDraft): void {
    makeWaka(draft, draft.party.handOver!.to);
    if (hasWinner(draft.party)) {
      dropPhaseEvent(draft);
      enterPhase(draft, "won");
      return;
    }
    // Otherwise the ghosts could guard what is left for ever, and nobody would reach the target.
    const isGuarded = draft.fruitLeft === draft.party.fruitAtTurn && draft.fruitLeft < this.level.fruitTotal;
    if (isGuarded || draft.fruitLeft < REFILL_SHARE * this.level.fruitTotal) this.#refill(draft);
    draft.party = { ...draft.party, fruitAtTurn: draft.fruitLeft };
  }

  /** Those who left stay out, unless the bot is needed to make up two. */
  #rematch({ party, random, tick }: PartyDraft): PartyGame {
    let missing = MIN_PARTY_PLAYERS - party.seats.filter(({ standing }) => standing === "in").length;
    const standings = party.seats.map(({ standing }) =>
      standing === "leaving" && missing-- <= 0 ? "out" : standing
    );
    return { ...this.#begin(advance(random), standings), tick, events: [{ type: "phase", phase: "ready" }] };
  }
}
