export { deriveContentModel } from "./derive.ts";
