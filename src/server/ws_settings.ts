// Import this before `ws`. Otherwise that looks for an optional add-on in every folder above the project, and Deno
// stops at a prompt for leave to read them.
Deno.env.set("WS_NO_BUFFER_UTIL", "1");
