export type { SmlFault, SmlResult } from "./answers.ts";
export { type Sml, type SmlOptions, smlClient } from "./client.ts";
export { isMigrationKey, newMigrationKey } from "./migration-key.ts";
