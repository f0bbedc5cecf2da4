export { commonNameOf, providerIdOf, readCertificates } from "./certificates.ts";
export { type Credential, readCredentials } from "./credentials.ts";
export type { Download } from "./revocation-answer.ts";
export type { Standing } from "./standing.ts";
export { type Trust, trustIn } from "./trust.ts";
