export { PROPS, STOOLS } from "../layout.ts";
export { DOORWAY, SlidingDoor } from "./door.ts";
export { canOf, FLAVOURS, TOKEN, toyOf } from "./gifts.ts";
export { type Gift, Hand } from "./hand.ts";
