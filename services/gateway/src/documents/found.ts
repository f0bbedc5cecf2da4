import { HttpError } from "../http/index.ts";

/** Another tenant's document is answered exactly as one that does not exist. */
export function found<Found>(document: Found | null | undefined): Found {
  if (document === null || document === undefined) {
    throw new HttpError(404, "This tenant has no document with that id.");
  }
  return document;
}
