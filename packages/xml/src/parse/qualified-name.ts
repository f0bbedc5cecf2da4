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
  readonly length: number;
  readonly prefix: string;
  readonly localName: string;
  /** What last came first inside an element of this name, and next after one. Lines repeat themselves. */
  lastInside: QualifiedName | undefined = undefined;
  lastAfter: QualifiedName | undefined = undefined;
  /** Its characters two by two, which halves the comparing, and its last one. */
  readonly #pairs: number[] = [];
  readonly #last: number;
  #lastNamespace = "";
  #lastName: string;

  private constructor(spelling: string, prefix: string, localName: string, document: DataView, start: number) {
    this.spelling = intern(spelling);
    this.length = spelling.length;
    this.prefix = intern(prefix);
    this.localName = intern(localName);
    this.#lastName = this.localName;
    for (let index = 0; index + 1 < this.length; index += 2)
      this.#pairs.push(document.getInt32(2 * (start + index), true));
    this.#last = document.getUint16(2 * (start + this.length - 1), true);
  }

  /** The last name that had this hash. */
  static seen(hash: number): QualifiedName | undefined {
    return QualifiedName.#remembered.get(hash);
  }

  /** Of the name that stands in the document at `start`. Undefined if XML allows no such name. */
  static learn(hash: number, spelling: string, document: DataView, start: number): QualifiedName | undefined {
    const remembered = QualifiedName.#remembered;
    const [, prefix = "", localName] = QUALIFIED_NAME.exec(spelling) ?? [];
    if (localName === undefined) return undefined;
    const name = new QualifiedName(spelling, prefix, localName, document, start);
    for (const old of remembered.size === MOST_REMEMBERED ? remembered.keys() : [hash]) QualifiedName.#forget(old);
    remembered.set(hash, name);
    return name;
  }

  /** Its guesses go too, or they would keep a chain of any number of names alive. */
  static #forget(hash: number): void {
    const name = QualifiedName.#remembered.get(hash);
    if (name) name.lastInside = name.lastAfter = undefined;
    QualifiedName.#remembered.delete(hash);
  }

  /** The caller sees to it that the document is long enough. */
  standsAt(document: DataView, start: number): boolean {
    const pairs = this.#pairs;
    for (let index = 0; index < pairs.length; index++) {
      if (pairs[index] !== document.getInt32(2 * start + 4 * index, true)) return false;
    }
    return this.#last === document.getUint16(2 * (start + this.length - 1), true);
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
