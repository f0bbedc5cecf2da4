export { Browser } from "./browser.ts";
export { describeIdentityProvider } from "./provider-contract.ts";
export { machineToken, userToken } from "./tokens.ts";
