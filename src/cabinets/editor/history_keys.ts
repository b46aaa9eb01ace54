/** Takes a step back, on the grid and in the settings. */
export const UNDO_KEY = { keys: ["u", "Ctrl+z"], pad: "Y" } as const;

/** Makes that step again. */
export const REDO_KEY = { keys: ["r", "Ctrl+Shift+z", "Ctrl+y"], pad: "RT" } as const;
