// A whole game of turns, with no rollback: two players add to a total, and whoever brings it to the target wins.
import * as v from "valibot";
import { CountSchema } from "../../src/core/shared/mod.ts";
import type { RoomContext, RoomGame, RoomType } from "../../src/net/mod.ts";

const AddSchema = v.strictObject({ type: v.literal("add"), amount: v.picklist([1, 2]) });
const TableSchema = v.object({ type: v.literal("table"), total: CountSchema, turn: CountSchema });

type Add = v.InferOutput<typeof AddSchema>;
type Table = v.InferOutput<typeof TableSchema>;

function turnGame(room: RoomContext, target: number, table: Table): RoomGame<Add> {
  return {
    get status() {
      return { schedule: { tick: 0, fromMs: null }, betweenGames: table.total >= target };
    },
    needsBot: false,
    sendSnapshot: (member) => member.sendText(JSON.stringify(table)),
    handle(member, { amount }) {
      const seat = room.seatOf(member);
      if (seat?.index !== table.turn || table.total >= target) return;
      table = { type: "table", total: table.total + amount, turn: 1 - table.turn };
      room.broadcast<Table>(table);
      room.markChanged();
      if (table.total >= target) room.keepResult(seat, table, false);
    },
    advance() {},
    playBots() {},
    save: () => table,
  };
}

/** Its rooms. The setup is the target. */
export const TURNS: RoomType<number, Add> = {
  id: "turns",
  seats: 2,
  schemas: { setup: CountSchema, request: AddSchema, result: TableSchema },
  prepare: (target) => ({
    weight: 1,
    start: (room) => turnGame(room, target, { type: "table", total: 0, turn: 0 }),
    restore: (room, saved) => turnGame(room, target, v.parse(TableSchema, saved)),
  }),
};
