import type { Scanner } from "./scanner.ts";

const SPACE = "[ \\t\\r\\n]";
const setting = (name: string, value: string): string => `${SPACE}+${name}${SPACE}*=${SPACE}*(?:"${value}"|'${value}')`;
const DECLARATION = new RegExp(
  `^<\\?xml${setting("version", "1\\.\\d+")}(?:${setting("encoding", "[A-Za-z][\\w.-]*")})?` +
    `(?:${setting("standalone", "(?:yes|no)")})?${SPACE}*\\?>`,
);

export function skipDeclaration(scanner: Scanner): void {
  scanner.position = DECLARATION.exec(scanner.text)?.[0].length ?? 0;
}

/** Steps over the space, comments and processing instructions that may surround the root. */
export function skipAsides(scanner: Scanner): void {
  do scanner.skipSpace();
  while (skipAside(scanner));
}

/** Steps over one comment or processing instruction, if one comes next. */
export function skipAside(scanner: Scanner): boolean {
  if (scanner.skip("<!--")) skipComment(scanner);
  else if (scanner.skip("<?")) skipInstruction(scanner);
  else if (scanner.skip("<!DOCTYPE")) scanner.fail("a DOCTYPE is not allowed. Remove it.", scanner.position, "doctype");
  else return false;
  scanner.countNode();
  return true;
}

function skipComment(scanner: Scanner): void {
  scanner.readUntil("--", "a comment");
  if (!scanner.skip(">")) scanner.fail("a comment may not hold --.");
}

function skipInstruction(scanner: Scanner): void {
  const target = scanner.readName();
  if (target.spelling.toLowerCase() === "xml") {
    scanner.fail('the XML declaration must come first, once, in the form <?xml version="1.0" encoding="UTF-8"?>.');
  }
  if (target.prefix !== "") scanner.fail("the name of a processing instruction may not hold a colon.");
  if (scanner.skip("?>")) return;
  if (!scanner.skipSpace()) scanner.fail(`a space is expected after <?${target.spelling}.`);
  scanner.readUntil("?>", "a processing instruction");
}
