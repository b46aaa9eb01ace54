/** Every reason for which a server ends a connection, and what the player reads. */
export const REFUSALS = {
  version: "This page and the server are different versions. Reload the page.",
  noRoom: "There is no room with that code. Check the code; a room closes after two empty minutes.",
  noGame: "This server does not offer that game. Reload the page.",
  otherGame: "That room plays another game. Reload the page, and open the room's link.",
  taken: "Someone else has a room with that code. Make another room.",
  full: "That room is full: every seat and every watcher's place are taken.",
  busy: "The server is full. Try again in a few minutes.",
  removed: "The hall's maker has removed you from it. You can still play on your own.",
  replaced: "Your seat is now played from another tab.",
  malformed: "The server could not understand a message from this page. Reload the page.",
  oversized: "This page sent a message that is too large for the server. Try a simpler maze or config.",
  flooding: "This page sent messages faster than the server allows. Reload the page.",
  slow: "Your connection is too slow to keep up with the game.",
  fault: "This room met a fault in the server and had to close. Make another room.",
  stopping: "The server has stopped.",
} as const;

/** Every reason for which a room keeps its setup, and what the player who picked another reads. */
export const SETUP_REFUSALS = {
  playing: "The maze can be changed only by a player, between games.",
  tableInPlay: "The table can be changed only between games.",
  notMaker: "Only the room's maker can change the table.",
  oldPage: "Someone in this room has an older page. The maze can be changed once they have reloaded it.",
  busy: "The server is too full for a maze with so many ghosts.",
} as const;

/** Why a room kept its setup. */
export type SetupRefusalReason = keyof typeof SETUP_REFUSALS;

/** Why a server ended a connection. */
export type RefusalReason = keyof typeof REFUSALS;
