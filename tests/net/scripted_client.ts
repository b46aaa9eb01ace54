import type { ServerMessage, ServerMessageOf } from "../../src/net/protocol/messages.ts";
import type { Connection, RoomManager } from "../../src/net/rooms/room_manager.ts";
import { ENDLESS } from "./world.ts";

let tokens = 0;

/** A connection that says exactly what a test tells it to. Its hello is that of the first release. */
export class ScriptedClient {
  bufferedAmount = 0;
  closedFor: string | null = null;
  readonly heard: ServerMessage[] = [];
  readonly connection: Connection;

  constructor(manager: RoomManager, code = "ROOM") {
    this.connection = manager.connect(code, this);
  }

  send(text: string): void {
    this.heard.push(JSON.parse(text));
  }

  close(_code: number, reason: string): void {
    this.closedFor = reason;
  }

  say(message: object): this {
    this.connection.receive(JSON.stringify(message));
    return this;
  }

  hello(changes: object = {}): this {
    const token = `token-${tokens++}`.padEnd(16, "x");
    const entry = { mode: "open", maze: ENDLESS };
    return this.say({ type: "hello", version: 1, token, away: false, entry, ...changes });
  }

  last<Type extends ServerMessage["type"]>(type: Type): ServerMessageOf<Type> {
    return this.heard.findLast((message) => message.type === type) as ServerMessageOf<Type>;
  }
}
