import { fixedPrefixOf, intern, nameIn } from "../names.ts";

const START =
  "A-Z_a-z\\xC0-\\xD6\\xD8-\\xF6\\xF8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF\\u200C-\\u200D\\u2070-\\u218F" +
  "\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\u{10000}-\\u{EFFFF}";
const PART = `[${START}][\\u0300-\\u036F${START}\\-.0-9\\xB7\\u203F\\u2040]*`;
const QUALIFIED_NAME = new RegExp(`^(?:(${PART}):)?(${PART})$`, "u");

const MOST_REMEMBERED = 4096;

/** A name as the document spells it. Documents repeat few names, so each is checked and split only once. */
export class QualifiedName {
  static readonly #remembered = new Map<number, QualifiedName>();

  readonly spelling: string;
  readonly codes: readonly number[];
  readonly prefix: string;
  readonly localName: string;
  #lastNamespace = "";
  #lastName: string;

  private constructor(spelling: string, prefix: string, localName: string) {
    this.spelling = intern(spelling);
    this.codes = spelling.split("").map((unit) => unit.charCodeAt(0));
    this.prefix = intern(prefix);
    this.localName = intern(localName);
    this.#lastName = this.localName;
  }

  /** The last name that had this hash. */
  static seen(hash: number): QualifiedName | undefined {
    return QualifiedName.#remembered.get(hash);
  }

  /** Undefined if XML allows no such name. */
  static learn(hash: number, spelling: string): QualifiedName | undefined {
    const remembered = QualifiedName.#remembered;
    const [, prefix = "", localName] = QUALIFIED_NAME.exec(spelling) ?? [];
    if (localName === undefined) return undefined;
    const name = new QualifiedName(spelling, prefix, localName);
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(hash, name);
    return name;
  }

  standsAt(document: Uint16Array, start: number): boolean {
    const { codes } = this;
    for (let index = 0; index < codes.length; index++) if (codes[index] !== document[start + index]) return false;
    return true;
  }

  /** The name that a tree gives it when its prefix stands for `namespace`. */
  in(namespace: string): string {
    if (namespace === this.#lastNamespace) return this.#lastName;
    if (fixedPrefixOf(namespace) === undefined) return nameIn(namespace, this.localName);
    this.#lastNamespace = namespace;
    this.#lastName = intern(nameIn(namespace, this.localName));
    return this.#lastName;
  }
}
