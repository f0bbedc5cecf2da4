import { intern, NAMESPACES } from "../names.ts";
import type { QualifiedName } from "./qualified-name.ts";
import type { Scanner } from "./scanner.ts";

const XMLNS = "http://www.w3.org/2000/xmlns/";
// A foreign name holds its namespace, so a longer one would be paid for again by every element in it.
const LONGEST_NAMESPACE = 1000;

interface Binding {
  readonly namespace: string;
  /** What the prefix stands for again after this element. */
  readonly hidden: Binding | undefined;
}

/** What each prefix stands for at the scanner's position. */
export class Namespaces {
  readonly #scanner: Scanner;
  readonly #bindings = new Map<string, Binding | undefined>([
    ["", { namespace: "", hidden: undefined }],
    ["xml", { namespace: NAMESPACES.xml, hidden: undefined }],
  ]);

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  enter(declarations: ReadonlyMap<string, string>): void {
    for (const [prefix, namespace] of declarations) {
      const problem = problemWith(prefix, namespace);
      if (problem) this.#scanner.fail(problem);
      this.#bindings.set(intern(prefix), { namespace: intern(namespace), hidden: this.#bindings.get(prefix) });
    }
  }

  leave(declarations: ReadonlyMap<string, string>): void {
    for (const prefix of declarations.keys()) this.#bindings.set(prefix, this.#bindings.get(prefix)?.hidden);
  }

  resolve(name: QualifiedName): string {
    const binding = this.#bindings.get(name.prefix);
    if (binding) return name.in(binding.namespace);
    return this.#scanner.fail(`the prefix of ${name.spelling} is not declared. Add xmlns:${name.prefix} to the root.`);
  }
}

function problemWith(prefix: string, namespace: string): string | undefined {
  if (prefix === "xmlns" || namespace === XMLNS || (prefix === "xml") !== (namespace === NAMESPACES.xml)) {
    return "the prefixes xml and xmlns and their namespaces are reserved.";
  }
  if (prefix !== "" && namespace === "") return `xmlns:${prefix} may not be empty.`;
  if (namespace.length > LONGEST_NAMESPACE) return `a namespace may have at most ${LONGEST_NAMESPACE} characters.`;
  return undefined;
}
