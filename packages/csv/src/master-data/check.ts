import { violationsOf } from "@falaj/contracts/input";
import { isMailAddress } from "@falaj/contracts/mail";
import { CsvMapping, Partner, Product, Profile } from "@falaj/contracts/master-data";
import {
  endpointOf,
  isDecimal,
  isObject,
  isTin,
  isTrn,
  type JsonObject,
  MAX_VIOLATIONS,
  predefinedAddresses,
  tinOf,
  unwritableCharacter,
  type Violation,
  violation,
} from "@falaj/invoice";
import type { Static, TObject } from "@sinclair/typebox";
import { mappingViolations } from "../layout/check-mapping.ts";

export type CheckedEntry<Value> =
  { readonly kind: "valid"; readonly value: Value } | { readonly kind: "invalid"; readonly violations: Violation[] };

const OFF_NETWORK = endpointOf(predefinedAddresses.exportOffNetwork).value;

export function checkProfile(body: unknown): CheckedEntry<Profile> {
  return withTin(checkAgainst(Profile, body, partyViolations));
}

export function checkPartner(body: unknown): CheckedEntry<Partner> {
  return withTin(
    checkAgainst(Partner, body, (partner) => [
      ...partyViolations(partner, isAbroad(partner)),
      ...mailViolations(partner),
    ]),
  );
}

export function checkProduct(body: unknown): CheckedEntry<Product> {
  return checkAgainst(Product, body, ({ unitPrice: price }) =>
    typeof price === "string" && (!isDecimal(price) || price.startsWith("-"))
      ? [violation("FIELD_FORMAT", "unitPrice", "unitPrice must be a decimal that is not negative, such as 19.99.")]
      : [],
  );
}

/** A blank word is one that a mapping may well translate or skip, so only its outer fields can be absent. */
export function checkMapping(body: unknown): CheckedEntry<CsvMapping> {
  const fields = isObject(body) ? Object.entries(body).filter(([, value]) => value !== null) : undefined;
  const given = fields
    ? { ...(isObject(body) && body.preset ? { columns: {} } : {}), ...Object.fromEntries(fields) }
    : body;
  const malformed = violationsOf(CsvMapping, given, "body");
  const violations = malformed.length > 0 ? malformed : mappingViolations(given as CsvMapping);
  return violations.length > 0 ? { kind: "invalid", violations } : { kind: "valid", value: given as CsvMapping };
}

/** The schema's violations and the rules' come in one answer, a field's first only. */
export function checkAgainst<Schema extends TObject>(
  schema: Schema,
  body: unknown,
  rules: (entry: JsonObject) => Violation[],
): CheckedEntry<Static<Schema>> {
  const value = withoutBlanks(body) ?? {};
  const found = [
    ...violationsOf(schema, value, "body"),
    ...(isObject(value) ? rules(value) : []),
    ...textViolations(value, ""),
  ];
  const violations = found
    .slice(0, MAX_VIOLATIONS)
    .filter(({ path }, at) => found.findIndex((each) => each.path === path) === at);
  return violations.length > 0 ? { kind: "invalid", violations } : { kind: "valid", value: value as Static<Schema> };
}

/** As on an invoice, null and blank text mean "absent". */
export function withoutBlanks(value: unknown): unknown {
  if (typeof value === "string") return value.trim() || undefined;
  if (Array.isArray(value)) return value.map(withoutBlanks).filter((item) => item !== undefined);
  if (!isObject(value)) return value ?? undefined;
  const entries = Object.entries(value).map(([name, field]) => [name, withoutBlanks(field)]);
  const kept = entries.filter(([, field]) => field !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** What is saved here ends up in XML. */
function textViolations(value: unknown, path: string): Violation[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => textViolations(item, `${path}[${at}]`));
  if (isObject(value)) {
    return Object.entries(value).flatMap(([name, field]) => textViolations(field, path ? `${path}.${name}` : name));
  }
  const character = typeof value === "string" && unwritableCharacter(value);
  return character
    ? [violation("FIELD_FORMAT", path, `${path} holds ${character}, which an invoice cannot carry.`)]
    : [];
}

function isAbroad({ address }: JsonObject): boolean {
  return isObject(address) && (address.countryCode ?? "AE") !== "AE";
}

function mailViolations({ email }: JsonObject): Violation[] {
  const message = "email must be one address, such as accounts@example.com.";
  return typeof email === "string" && !isMailAddress(email) ? [violation("FIELD_FORMAT", "email", message)] : [];
}

function partyViolations({ trn, tin, address }: JsonObject, mayHaveVatNumber = false): Violation[] {
  const violations: Violation[] = [];
  const hasForeignAddress = typeof tin === "string" && /^(?!0235)\d{4}:./.test(tin);
  if (
    typeof trn === "string" &&
    !isTrn(trn) &&
    !hasForeignAddress &&
    !(mayHaveVatNumber && (tin ?? OFF_NETWORK) === OFF_NETWORK)
  ) {
    violations.push(violation("INVALID_TRN", "trn", "trn must be exactly 15 digits."));
  }
  if (typeof tin === "string" && !isTin(tin) && !hasForeignAddress) {
    violations.push(violation("FIELD_FORMAT", "tin", "tin must be 10 digits or, abroad, scheme:value."));
  }
  if (isObject(address) && typeof address.countryCode === "string" && !/^[A-Z]{2}$/.test(address.countryCode)) {
    const path = "address.countryCode";
    violations.push(violation("FIELD_FORMAT", path, `${path} must be two capital letters, such as AE.`));
  }
  return violations;
}

function withTin<Party extends Pick<Profile, "trn" | "tin" | "address">>(
  checked: CheckedEntry<Party>,
): CheckedEntry<Party> {
  if (checked.kind === "invalid" || !checked.value.trn) return checked;
  const { trn, tin = tinOf(trn) } = checked.value;
  // A Saudi VAT number has 15 digits too, but only the UAE's begin with 1.
  const isForeign = isAbroad({ address: checked.value.address }) && !/^1\d{14}$/.test(trn);
  return isForeign ? checked : { kind: "valid", value: { ...checked.value, tin } };
}

/** What was read can be saved again as it is: the key that the answer added is taken off. */
export function without(body: unknown, key: "id" | "name"): unknown {
  return isObject(body) ? Object.fromEntries(Object.entries(body).filter(([name]) => name !== key)) : body;
}

/** A body that holds another entry's key would overwrite the wrong one. */
export function checkUnderKey<Value>(
  check: (body: unknown) => CheckedEntry<Value>,
  body: unknown,
  key: "id" | "name",
  expected: unknown,
): CheckedEntry<Value> {
  const checked = check(without(body, key));
  const given = isObject(body) ? body[key] : undefined;
  if (given === expected || withoutBlanks(given) === undefined) return checked;
  const mismatch = violation("FIELD_FORMAT", key, `${key} differs from the one in the URL. Leave it out of the body.`);
  return { kind: "invalid", violations: [mismatch, ...(checked.kind === "invalid" ? checked.violations : [])] };
}
