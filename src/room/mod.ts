export * from "./camera/pose.ts";
export * from "./floor_plan.ts";
export * from "./room_view.ts";
