export { type Endpoint, isSubjectOf, readServiceMetadata, type ServiceMetadata } from "./read.ts";
export { type Publication, smpAddressOf, writeServiceGroup, writeServiceMetadata } from "./write.ts";
