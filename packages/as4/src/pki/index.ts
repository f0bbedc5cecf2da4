export { commonNameOf, providerIdOf, readCertificates } from "./certificates.ts";
export { type Credential, readCredentials } from "./credentials.ts";
export { type Download, type Standing, type Trust, trustIn } from "./trust.ts";
