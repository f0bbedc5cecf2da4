export type { Caller } from "../access/guard.ts";
export { HttpError } from "./errors.ts";
export { type Served, serve } from "./serve.ts";
