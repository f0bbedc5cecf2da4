export { type Reach, type ReachOptions, reachOf } from "../lookup/reach.ts";
export { type Discovery, type Endpoints, endpointFinder, type FoundEndpoint } from "./endpoints.ts";
export { type ProviderKeys, readKeys } from "./keys.ts";
export { type Smp, smpPublisher } from "./publish.ts";
export { type Recipient, type Reply, receiveMessage } from "./receive.ts";
export { type Capability, capabilityOf, routingOf, withScheme } from "./routing.ts";
export { type SendResult, sendMessage } from "./send.ts";
