import type { PackDefinition } from "../definition.ts";
import { patterns } from "./precedence.ts";
import { rules } from "./rules/index.ts";

/** The base: later packs say only how they differ from it. */
export const pintAe104: PackDefinition = { rules, patterns };
