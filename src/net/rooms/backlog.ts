import type { RoomMember } from "./room_member.ts";

/** A member who has sent this many more messages while waiting is told to dial again. */
const MAX_HELD_MESSAGES = 64;

interface Waiting {
  /** The length of the message that holds up the rest. */
  readonly length: number;
  readonly handlers: (() => void)[];
}

/**
 * Spreads the messages that may hold a setup over the ticks. Checking and building one takes time in
 * proportion to its text, so each tick has a budget of characters, and the shortest message goes first.
 */
export class Backlog {
  readonly #waiting = new Map<RoomMember, Waiting>();
  #credit: number;

  constructor(private readonly lengthPerTick: number) {
    this.#credit = lengthPerTick;
  }

  /** Whether one of a member's messages is waiting. */
  holds(member: RoomMember): boolean {
    return this.#waiting.has(member);
  }

  /** Handles a message now, or in its turn. A `length` of 0 waits only for its sender's earlier messages. */
  add(member: RoomMember, length: number, handle: () => void): void {
    const waiting = this.#waiting.get(member);
    if (waiting?.handlers.length === MAX_HELD_MESSAGES) member.refuse("slow");
    else if (waiting) waiting.handlers.push(handle);
    else if (length > 0 && this.#credit <= 0) this.#waiting.set(member, { length, handlers: [handle] });
    else this.#run(member, { length, handlers: [handle] });
  }

  /** Drops the messages of a member who has gone. */
  remove(member: RoomMember): void {
    this.#waiting.delete(member);
  }

  /** Spends the next tick's budget. What the last one overspent is owed. */
  tick(): void {
    this.#credit = Math.min(this.#credit, 0) + this.lengthPerTick;
    for (const [member, waiting] of [...this.#waiting].sort(([, a], [, b]) => a.length - b.length)) {
      if (this.#credit <= 0) return;
      this.#waiting.delete(member);
      this.#run(member, waiting);
    }
  }

  #run(member: RoomMember, { length, handlers }: Waiting): void {
    this.#credit -= length;
    for (const handle of handlers) if (member.connected) handle();
  }
}
