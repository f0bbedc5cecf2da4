export type { TakenReport } from "./authority.ts";
export { ensurePki, MEMBERS, type Member, settingsOf, TAX_AUTHORITY_ID } from "./pki.ts";
export { startTestNetwork } from "./start.ts";
