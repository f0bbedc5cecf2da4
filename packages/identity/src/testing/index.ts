export { Browser } from "./browser.ts";
export { describeIdentityProvider } from "./provider-contract.ts";
export { isPasswordOf, machineToken, requestToken, userToken } from "./tokens.ts";
