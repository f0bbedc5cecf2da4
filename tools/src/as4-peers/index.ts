export { type Phase4, startPhase4 } from "./phase4.ts";
export { buildWithPython, openWithPython } from "./python.ts";
