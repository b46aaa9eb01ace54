// A hall is a room whose code is too long to be a game's, so the two never clash, and a proxy routes both alike.

/** The room codes of halls. */
export const HALL_CODES = /^(PUBLICHALL[1-9]\d?|PRIVATEHALL[A-Z0-9]{4,8})$/;

/** The number of the last public hall. */
export const LAST_PUBLIC_HALL = 99;

/** The room code of a public hall, by its number from 1, or of a private one, by the code in its link. */
export function hallRoomCode(hall: number | string): string {
  return `${typeof hall === "number" ? "PUBLIC" : "PRIVATE"}HALL${hall}`;
}

/** Whether a hall's room code is a private one's. */
export function isPrivateHall(roomCode: string): boolean {
  return roomCode.startsWith("PRIVATE");
}
