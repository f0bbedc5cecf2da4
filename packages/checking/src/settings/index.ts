export { packInForce, packsAlsoReceived, rulePackStore } from "./pack-in-force.ts";
export { engineSettings } from "./settings.ts";
