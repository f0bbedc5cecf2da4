export const MAX_NESTING = 64;

/** For JSON that is hashed or stored before its structure is checked. It looks no deeper than the limit. */
export function isNestedTooDeeply(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isNestedTooDeeply(inner, room - 1));
}
