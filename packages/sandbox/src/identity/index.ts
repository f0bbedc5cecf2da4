export { type SandboxIdentity, type SandboxIdentityOptions, startSandboxIdentity } from "./start.ts";
