import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chunks, sha256Of } from "@falaj/platform";
import { documentPath } from "../harness/index.ts";
import { type CompanyRecords, type Records, readRecords } from "./records.ts";
import type { Sent } from "./submissions.ts";
import type { Company, World } from "./world.ts";

export interface Breach {
  readonly subject: string;
  readonly promise: string;
  readonly expected: unknown;
  readonly found: unknown;
}

/** For each promise, what was found and what was expected. */
type Comparisons = Record<string, readonly [found: unknown, expected: unknown]>;

const READS_AT_ONCE = 16;
/** What is wrong with it, no waiting will mend. */
const DEPLOYMENT = "the deployment";

/** Holds acknowledged invoices against the public API and the receivers' own records. */
export async function check(world: World, invoices: readonly Sent[]): Promise<Breach[]> {
  const records = await readRecords(world);
  const breaches = [...records.companies].flatMap(([{ id }, { chain }]) =>
    breachesOf(id, { "has a chain that verifies": [chain.valid, true] }),
  );
  for (const some of chunks(invoices, READS_AT_ONCE)) {
    const found = some.map(async (sent) =>
      breachesOf(sent.id, { ...listed(sent, records), ...(await stored(sent, records)) }),
    );
    breaches.push(...(await Promise.all(found)).flat());
  }
  const deadLetters = await world.operator.read("/ops/dead-letters");
  return breaches.concat(
    breachesOf(DEPLOYMENT, {
      "has no dead letter": [deadLetters, { items: [], nextCursor: null, unavailable: [] }],
      "gave no 500, and kept to its contract": [world.callers.complaints, []],
    }),
  );
}

/** Work that was interrupted may take until the deadline to finish. What is still wrong then is given. */
export async function checkWhenSettled(world: World, invoices: readonly Sent[], patienceMs: number): Promise<Breach[]> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline && (await lackingEvents(world, invoices)).length > 0) await sleep(1000);
  for (;;) {
    const breaches = await check(world, invoices);
    if (breaches.every(({ subject }) => subject === DEPLOYMENT) || Date.now() > deadline) return breaches;
    await sleep(2000);
  }
}

export function breaking(wanted: string, breaches: readonly Breach[]): Breach[] {
  return breaches.filter(({ promise }) => promise === wanted);
}

/** Far cheaper to ask than a whole check. */
export async function lackingEvents({ companies }: World, invoices: readonly Sent[]): Promise<Sent[]> {
  const events = await Promise.all(companies.map((company) => company.readEvents()));
  return invoices.filter((sent) =>
    companies.some((company, at) => (events[at]?.get(sent.id) ?? []).length < eventsDue(sent, company).length),
  );
}

function eventsDue({ seller, buyer, isReportOnly }: Sent, company: Company): string[] {
  if (company === seller) return isReportOnly ? ["reporting-reported"] : ["outbound-delivered", "reporting-reported"];
  return company === buyer ? ["inbound-document"] : [];
}

function listed(sent: Sent, { transmissions, companies }: Records): Comparisons {
  const { id, seller, buyer, isReportOnly, answers } = sent;
  const received = (wanted: string): string[] =>
    (transmissions.get(id) ?? [])
      .filter(({ kind }) => kind === wanted)
      .map(({ submissions, outcome }) => `${submissions} ${outcome}`);
  const byCompany = (found: (records: CompanyRecords) => unknown, expected: (company: Company) => unknown) =>
    [[...companies.values()].map(found), [...companies.keys()].map(expected)] as const;
  return {
    "was acknowledged": [
      answers.length > 0 && answers.every((kind) => /^(created|duplicate)$/.test(kind)) ? [] : [answers],
      [],
    ],
    "was created at most once": [answers.filter((kind) => kind === "created").slice(1), []],
    "exists once for each party, and for nobody else": byCompany(
      ({ documents }) => (documents.get(id) ?? []).map(({ direction, state }) => `${direction} ${state}`),
      (company) => (company === seller ? ["outbound compliant"] : company === buyer ? ["inbound compliant"] : []),
    ),
    "reached the access point once": [received("invoice"), isReportOnly ? [] : ["1 accepted"]],
    "was reported once by each party": [received("tax-report"), Array(buyer ? 2 : 1).fill("1 accepted")],
    "has one admission record": byCompany(
      ({ admissions }) => admissions.get(id)?.length ?? 0,
      (company) => Number(company === seller),
    ),
    "had each event, under one id": byCompany(
      ({ events }) => (events.get(id) ?? []).map(({ type }) => type).sort(),
      (company) => eventsDue(sent, company),
    ),
  };
}

async function stored(sent: Sent, { transmissions, companies }: Records): Promise<Comparisons> {
  const { id, seller, buyer, isReportOnly } = sent;
  const answers = await Promise.all(
    ["", "/invoice", "/ubl"].map((part) => seller.erp.send("GET", documentPath(id, part))),
  );
  if (answers.some(({ status }) => status !== 200))
    return { "can be read": [answers.map(({ status }) => status), 200] };
  const [{ legs }, invoice, { xml }] = answers.map(({ body }) => body);
  const sha256 = sha256Of(xml);
  const copies = await Promise.all(
    ((buyer && companies.get(buyer)?.documents.get(id)) ?? []).map(({ integrationId }) =>
      Promise.all(["", "/ubl"].map((part) => buyer?.erp.read(documentPath(integrationId, part)))),
    ),
  );
  const statesOf = (some: { state: string }[]): string[] => some.map(({ state }) => state);
  const witnessed = [
    ...(transmissions.get(id) ?? []).filter(({ kind }) => kind === "invoice").map((record) => record.sha256),
    ...(companies.get(seller)?.admissions.get(id) ?? []).map(({ xmlSha256 }) => xmlSha256),
    ...copies.map(([, ubl]) => sha256Of(ubl.xml)),
  ];
  return {
    "is unchanged": [sent.isUnchanged({ invoice, xml }), true],
    "has the bytes that were sent, audited and received": [witnessed, witnessed.map(() => sha256)],
    "has settled": [statesOf(legs), isReportOnly ? ["REPORTED"] : ["DELIVERED", "REPORTED"]],
    "has settled at the buyer": [copies.flatMap(([copy]) => statesOf(copy.legs)), buyer ? ["REPORTED"] : []],
  };
}

function breachesOf(subject: string, comparisons: Comparisons): Breach[] {
  return Object.entries(comparisons).flatMap(([promise, [found, expected]]) =>
    isDeepStrictEqual(found, expected) ? [] : [{ subject, promise, expected, found }],
  );
}
