import type { GameConfig, GameTypes, Press } from "../../core/shared/mod.ts";
import type { ClientHost } from "../protocol/connection.ts";
import {
  type ClientMessage,
  type ServerMessage,
  type ServerMessageOf,
  serverMessageSchema,
} from "../protocol/messages.ts";
import { lagTicksAt, presentAt } from "../protocol/timing.ts";
import { Prediction } from "../rollback/prediction.ts";
import { type ClientView, type ConfirmedResult, confirmedResult } from "./client_view.ts";
import { type JoinRequest, RoomClient } from "./room_client.ts";

/** The client of a real-time game, which predicts it and rolls back. */
export class RollbackClient<T extends GameTypes>
  extends RoomClient<T["setup"], ServerMessage, ClientMessage> {
  #result: ConfirmedResult | null = null;
  #lastPlayed: ConfirmedResult | null = null;
  #prediction: Prediction | null = null;
  /** What the client waits for before it can trust its game again. */
  #awaited: "snapshot" | "mend" | null = "snapshot";

  constructor(
    private readonly config: GameConfig<T>,
    host: ClientHost,
    entry: JoinRequest<T["setup"]>,
    token: string | null = null,
    earlierTokens: readonly string[] = [],
  ) {
    const protocol = { id: config.id, schema: serverMessageSchema(config), trim: config.trim };
    super(protocol, host, entry, token, earlierTokens);
  }

  override get view(): ClientView<T> | null {
    const room = super.view;
    if (!room || !this.#prediction) return null;
    const { rules, shown, smoother, confirmed } = this.#prediction;
    const endedAt = rules.stage(shown) === "over" ? shown.tick - shown.phaseAge : null;
    // Every part of it was made by the game's rules or checked by its schemas, so it has the game's types.
    return {
      ...room,
      ...smoother.frame,
      confirmed,
      result: this.#result?.game.tick === endedAt ? this.#result : null,
      lastPlayed: this.#lastPlayed,
    } satisfies ClientView as ClientView<T>;
  }

  /** The keys of the latest confirmed ticks. It is the same list for as long as keys alone lead from state to state. */
  get confirmedKeys(): readonly Press[] {
    return this.#prediction?.confirmedKeys ?? [];
  }

  /** Call it 60 times a second, whatever the status. Returns the events to sound, each once only. */
  tick(input: T["input"] | null): T["state"]["events"][number][] {
    this.connection.poll();
    const prediction = this.#prediction;
    const room = super.view;
    if (!prediction || !room?.schedule) return [];
    const { schedule, seat, pingMs } = room;
    const { serverMs } = this;
    const canPress = input !== null && seat !== null && schedule.fromMs !== null &&
      this.connection.failures === 0;
    const tick = canPress ? prediction.press(seat, input) : null;
    if (tick !== null) this.connection.send({ type: "key", tick, dir: input });
    if (serverMs < (schedule.fromMs ?? Infinity)) {
      return prediction.advance(prediction.ticksToRestAt(schedule.tick));
    }
    const target = presentAt(schedule, serverMs) - lagTicksAt(pingMs);
    return prediction.advance(prediction.ticksToFollow(target, tick !== null, seat, pingMs));
  }

  protected onMessage(message: ServerMessage): void {
    const { type } = message;
    if (type === "welcome") this.#onWelcome(message);
    else if (type === "snapshot") this.#onSnapshot(message);
    else if (type === "key") this.#prediction?.addPress(message);
    else if (type === "result") this.#onResult(message);
    else if (type === "confirm" && !this.#awaited && !this.#prediction?.confirm(message)) {
      this.#awaited = "mend";
      this.connection.send({ type: "mend" });
    }
  }

  #onWelcome({ lastPlayed }: ServerMessageOf<"welcome">): void {
    this.#awaited = "snapshot";
    if (lastPlayed) this.#setLastPlayed(confirmedResult(lastPlayed.result, lastPlayed.maze));
  }

  #onResult(message: ServerMessageOf<"result">): void {
    if (this.setup === undefined) return;
    const result = confirmedResult(message, this.setup);
    if (result.id !== this.#result?.id) this.#result = result;
    if (message.yours) this.#setLastPlayed(result);
  }

  #setLastPlayed(result: ConfirmedResult): void {
    if (result.id !== this.#lastPlayed?.id) this.#lastPlayed = result;
  }

  #onSnapshot(snapshot: ServerMessageOf<"snapshot">): void {
    if (this.followWelcome()) {
      this.#prediction = new Prediction(this.config.rules(this.setup), this.config.seats, snapshot);
      this.#result = null;
    } else {
      // A restored room may have gone back to before the result, and may then end otherwise.
      if (snapshot.game.tick < (this.#result?.game.tick ?? 0)) this.#result = null;
      this.#prediction?.restore(snapshot, this.#awaited === "mend");
    }
    this.#awaited = null;
  }
}
