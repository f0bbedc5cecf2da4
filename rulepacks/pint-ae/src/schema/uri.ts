import { isIPv6 } from "node:net";

const PARTS = /^(?:([^:/?#]*):)?(?:\/\/([^/?#]*))?([^?#]*)/;
const SCHEME = /^[A-Za-z][A-Za-z0-9+.-]*$/;
const BROKEN_ESCAPE = /%(?![0-9A-Fa-f]{2})/;
const BRACKET = /[[\]]/;

/**
 * An `xs:anyURI`, as Xerces reads it. It escapes spaces and letters outside ASCII by itself, so only
 * a misplaced `%`, `#`, `:` or bracket can be wrong.
 */
export function isUri(text: string): boolean {
  if (BROKEN_ESCAPE.test(text) || text.indexOf("#") !== text.lastIndexOf("#")) return false;
  const [, scheme, authority, path = ""] = PARTS.exec(text) ?? [];
  const afterScheme = scheme === undefined ? text : text.slice(scheme.length + 1);
  if (scheme !== undefined && (!SCHEME.test(scheme) || afterScheme === "" || afterScheme.startsWith("#"))) return false;
  if (afterScheme === "//" || (authority !== undefined && !isAuthority(authority))) return false;
  const isOpaque = scheme !== undefined && !afterScheme.startsWith("/");
  return isOpaque || !BRACKET.test(path);
}

function isAuthority(authority: string): boolean {
  if (!BRACKET.test(authority)) return true;
  const [, address = "", port] = /^(?:[^@[\]]*@)?\[([^\]%]*)](?::(\d*))?$/.exec(authority) ?? [];
  return isIPv6(address) && Number(port ?? 0) <= 65535;
}
