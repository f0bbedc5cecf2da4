// `npm start`. The product runs in this very process, which replaces npm's shell, so every signal reaches it.
await import("./prepare.mjs");
process.argv.splice(2, 0, "start");
await import("../dist/falaj.js");
