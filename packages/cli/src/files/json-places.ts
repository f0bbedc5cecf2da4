import { findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";

export function syntaxErrorLine(text: string): number | undefined {
  const errors: ParseError[] = [];
  try {
    parseTree(text, errors, { disallowComments: true });
  } catch {
    // Nesting too deep for its stack. The message does without a line.
  }
  return errors[0] && lineAt(text, errors[0].offset);
}

/** Finds the line where a field stands or, if it is missing, where the object that lacks it begins. */
export function jsonLocator(text: string): (field: string) => number {
  const root = parseTree(text) as Node;
  const invoice = findNodeAtLocation(root, ["invoice"]) ?? root;
  return (field) => {
    const steps = Array.from(field.matchAll(/\[(\d+)\]|[^.[]+/g), ([name, index]) => (index ? Number(index) : name));
    const isOfEnvelope = findNodeAtLocation(root, steps.slice(0, 1)) && steps.length > 0;
    let node = isOfEnvelope ? root : invoice;
    for (const step of steps) {
      const inner = findNodeAtLocation(node, [step]);
      if (!inner) break;
      node = inner;
    }
    return lineAt(text, node.offset);
  };
}

export function lineAt(text: string, offset: number): number {
  const before = text.slice(0, offset);
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  while (lineEnd.test(before)) line++;
  return line;
}
