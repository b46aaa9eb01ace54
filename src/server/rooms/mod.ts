export * from "./room_service.ts";
