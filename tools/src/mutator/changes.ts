import { addInOrder, copyOf, type Draft, draft, everyElement, remove } from "./draft.ts";
import { type Slot, slotsOf } from "./grammar.ts";
import type { Random } from "./random.ts";
import { ATTRIBUTES, aForeignIdentifier, attributesOf, aValue, invent, isNumeric } from "./values.ts";

export interface Site {
  random: Random;
  root: Draft;
  parent: Draft;
  element: Draft;
  /** The elements of all the examples, by name. */
  stock: ReadonlyMap<string, readonly Draft[]>;
}

export interface Change {
  weight: number;
  suits: (element: Draft, parent: Draft) => boolean;
  apply: (site: Site) => void;
}

/** Names that the rules know and the examples do not, or that lead to such names. */
const RARE_NAMES = new Set(
  `cac:TaxRepresentativeParty cac:PrepaidPayment cac:PaymentMandate cac:WithholdingTaxTotal cac:SubInvoiceLine
  cac:SubCreditNoteLine cac:DespatchLineReference cac:DocumentReference cac:AddressLine cac:DeliveryParty cac:AgentParty
  cac:DeliveryTerms cac:PricingExchangeRate cac:ReceiptDocumentReference cbc:PaymentMeansID cbc:TaxExemptionReason
  cbc:Line cbc:PrepaidAmount cbc:ActualDeliveryTime`.split(/\s+/),
);

const CREDIT_NOTE_NAMES = new Map([
  ["ubl:Invoice", "cn:CreditNote"],
  ["cbc:InvoiceTypeCode", "cbc:CreditNoteTypeCode"],
  ["cac:InvoiceLine", "cac:CreditNoteLine"],
  ["cbc:InvoicedQuantity", "cbc:CreditedQuantity"],
]);

const slotOf = (element: Draft, parent: Draft): Slot | undefined =>
  slotsOf(parent.name).find(({ name }) => name === element.name);
const always = (): boolean => true;
const isValue = ({ name }: Draft): boolean => name.startsWith("cbc:");
const isGroup = ({ name }: Draft): boolean => name.startsWith("cac:");
const isNumber = ({ name, text }: Draft): boolean => isNumeric(name) && Number.isFinite(Number.parseFloat(text));
const isCode = ({ name }: Draft): boolean => /(Code|ID|Percent|Indicator)$/.test(name);
const mayRepeat = (element: Draft, parent: Draft): boolean => slotOf(element, parent)?.repeats ?? false;

function padded(random: Random, text: string): string {
  return random.pick([" ", "", "\n\t", "\u00A0"]) + text + random.pick([" ", "", "\n"]);
}

function change(weight: number, suits: Change["suits"], apply: Change["apply"]): Change {
  return { weight, suits, apply };
}

/** Adds a child that the schema allows: invented, or taken from some example. */
function insertInto(target: Draft, { random, stock }: Site): void {
  const isKnown = (name: string): boolean => stock.has(name) || RARE_NAMES.has(name);
  const free = slotsOf(target.name).filter(
    ({ name, repeats }) => !name.startsWith("ext:") && (repeats || !target.children.some((each) => each.name === name)),
  );
  const known = free.filter(({ name }) => isKnown(name));
  const slot = random.pick(known.length === 0 || random.oneIn(5) ? free : known);
  if (!slot) return;
  const borrowed = random.oneIn(2) && random.pick(stock.get(slot.name) ?? []);
  const child = borrowed ? copyOf(borrowed) : invent(random, slot.name, target.name, isKnown);
  addInOrder(target, child, random.oneIn(3));
}

function retype({ random, element, parent }: Site): void {
  element.text = aValue(random, element.name, parent.name);
}

function duplicate({ element, parent }: Site): Draft {
  return addInOrder(parent, copyOf(element));
}

function turnIntoCreditNote(element: Draft): void {
  element.name = CREDIT_NOTE_NAMES.get(element.name) ?? element.name;
  if (element.name === "cbc:CreditNoteTypeCode") element.text = element.text === "480" ? "81" : "381";
  const allowed = slotsOf(element.name).map(({ name }) => name);
  for (const child of element.children.splice(0)) {
    turnIntoCreditNote(child);
    if (allowed.includes(child.name)) addInOrder(element, child);
  }
}

/** Sets factors whose product often ends in a tie, and one of the two amounts that the tie can round to. */
function recompute({ random, element }: Site): void {
  const [first, second, result] =
    element.name === "cac:AllowanceCharge"
      ? ["cbc:BaseAmount", "cbc:MultiplierFactorNumeric", "cbc:Amount"]
      : ["Quantity", "cbc:PriceAmount", "cbc:LineExtensionAmount"];
  const set = (ending: string, value: string): void => {
    const found = everyElement(element).find(({ name }) => name.endsWith(ending));
    if (found) found.text = value;
  };
  const factor = random.pick([0.5, 1.5, 5, -0.5, 2.5]);
  const price = random.below(100_000) / 100;
  const product = (factor * price) / (result === "cbc:Amount" ? 100 : 1);
  if (result !== "cbc:Amount") element.children = element.children.filter(({ name }) => name !== "cac:AllowanceCharge");
  set(first, String(factor));
  set(second, String(price));
  set(result, random.oneIn(5) ? product.toFixed(6) : (product + random.pick([-0.001, 0.001])).toFixed(2));
}

function wrapped(name: string, child: Draft): Draft {
  return { ...draft(name), children: [child] };
}

export const changes: Record<string, Change> = {
  drop: change(1, always, ({ element, parent }) => remove(parent, element)),
  dropOptional: change(
    14,
    (element, parent) => !slotOf(element, parent)?.required,
    ({ element, parent }) => remove(parent, element),
  ),
  double: change(1, always, duplicate),
  repeat: change(7, mayRepeat, duplicate),
  repeatChanged: change(7, mayRepeat, (site) => {
    const copy = duplicate(site);
    const parent = site.random.pick(everyElement(copy).filter(({ children }) => children.some(isValue)));
    if (parent) retype({ ...site, parent, element: site.random.pick(parent.children.filter(isValue)) });
  }),
  reorder: change(1, always, ({ random, element, parent }) => {
    remove(parent, element);
    parent.children.splice(random.below(parent.children.length + 1), 0, element);
  }),
  rename: change(1, always, ({ random, element, parent }) => {
    element.name = random.pick([...slotsOf(parent.name).map(({ name }) => name), "cbc:Unknown"]);
  }),
  empty: change(5, always, ({ random, element }) => {
    Object.assign(element, { text: random.pick(["", "", " \n"]), children: [] });
  }),
  retype: change(8, isValue, retype),
  swapCode: change(12, isCode, retype),
  swapEverywhere: change(8, isCode, (site) => {
    const { name, text } = site.element;
    const namesakes = everyElement(site.root).filter((each) => each.name === name && each.text === text);
    retype(site);
    for (const each of namesakes) each.text = site.element.text;
  }),
  setFlags: change(4, ({ name }) => name === "cbc:ProfileExecutionID", retype),
  garble: change(1, isValue, ({ random, element }) => {
    element.text = random.pick(["abc", "1,5", "1e3", "TRUE", "2025-13-01", "-", "1 000", "٥"]);
  }),
  shift: change(8, isNumber, ({ random, element }) => {
    const shifted = Number(element.text) + random.pick([0.01, 0.01, 0.02, 0.03, 0.005, 0.004]) * random.pick([1, -1]);
    element.text = String(Number(shifted.toFixed(6)));
  }),
  respell: change(4, isNumber, ({ random, element }) => {
    const { text } = element;
    element.text = random.pick([
      `+${text}`,
      `00${text}`,
      `-${text}`,
      `-${Number(text).toFixed(2)}`,
      text.includes(".") ? `${text}00` : `${text}.`,
    ]);
  }),
  negateAll: change(1, always, ({ root }) => {
    const signed = everyElement(root).filter(({ name }) => /(?<!Price)Amount$|dQuantity$/.test(name));
    for (const each of signed) each.text = each.text.startsWith("-") ? each.text.slice(1) : `-${each.text}`;
  }),
  recompute: change(4, ({ name }) => /^cac:(AllowanceCharge|InvoiceLine|CreditNoteLine)$/.test(name), recompute),
  pad: change(8, isValue, ({ random, element }) => {
    element.text = padded(random, element.text);
  }),
  split: change(2, isValue, ({ random, element }) => {
    if (/^[ -~]*$/.test(element.text)) element.commentAt = random.below(element.text.length + 1);
  }),
  setAttribute: change(
    10,
    ({ name }) => attributesOf(name).length > 0,
    ({ random, element }) => {
      const present = Object.keys(element.attributes).filter((name) => name in ATTRIBUTES);
      const name = random.pick(present.length > 0 && !random.oneIn(3) ? present : attributesOf(element.name));
      const value = random.pick(ATTRIBUTES[name] ?? []);
      element.attributes[name] = random.oneIn(6) ? padded(random, value) : value;
    },
  ),
  dropAttribute: change(
    4,
    ({ attributes }) => Object.keys(attributes).some((name) => name !== "currencyID"),
    ({ random, element }) => delete element.attributes[random.pick(Object.keys(element.attributes))],
  ),
  foreignIdentifier: change(
    5,
    ({ name }, parent) => /:(EndpointID|CompanyID)$/.test(name) || parent.name === "cac:PartyIdentification",
    ({ random, element }) => {
      [element.attributes.schemeID, element.text] = aForeignIdentifier(random);
    },
  ),
  insert: change(20, isGroup, (site) => insertInto(site.element, site)),
  insertAtRoot: change(12, always, (site) => insertInto(site.root, site)),
  copyIntoExtension: change(2, always, ({ random, root, element, parent }) => {
    if (root.children[0]?.name === "ext:UBLExtensions") return;
    const content = wrapped("{urn:example:extension}Note", copyOf(random.oneIn(2) ? element : parent));
    addInOrder(
      root,
      wrapped("ext:UBLExtensions", wrapped("ext:UBLExtension", wrapped("ext:ExtensionContent", content))),
    );
  }),
  turnIntoCreditNote: change(5, always, ({ root }) => turnIntoCreditNote(root)),
};
