// All that the page loads on demand for the coach.
export { PracticeScene } from "./practice_scene.ts";
export { ReviewScene } from "./review_scene.ts";
