export { signServiceMetadata } from "../smp/write.ts";
export { answerOf, changed, partsOf, reencrypted, requestOf, resigned, swap, wrappings } from "./forge.ts";
export { isSignedBy, signedByLibrary } from "./library.ts";
export { member, ROUTING, testNetwork } from "./network.ts";
