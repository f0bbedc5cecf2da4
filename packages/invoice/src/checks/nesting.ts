export const MAX_NESTING = 64;

/** For JSON that is hashed or stored before its structure is checked. It looks no deeper than the limit. */
export function isNestedTooDeeply(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isNestedTooDeeply(inner, room - 1));
}

const [COMMA, BRACKET, BRACE] = [0x2c, 0x5b, 0x7b];

/** Commas and opening brackets, in strings too. They say, before it is parsed, how much memory some JSON may take. */
export function countJsonMarks(bytes: Uint8Array): number {
  let marks = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) marks++;
  }
  return marks;
}
