export * from "./browser_tab.ts";
export * from "./code_entry_scene.ts";
export * from "./invitation.ts";
export * from "./lobby_scene.ts";
export * from "./message_scene.ts";
export * from "./room_session.ts";
