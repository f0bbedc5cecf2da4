import { setTimeout } from "node:timers/promises";
import { auditContract } from "@falaj/contracts/audit";
import { notifierContract } from "@falaj/contracts/callbacks";
import { ledgerContract } from "@falaj/contracts/ledger";
import { DEFAULT_PREFERENCES } from "@falaj/contracts/preferences";
import { reportingContract } from "@falaj/contracts/reporting";
import { CHAIN_ENDS, CHAIN_PAGES, jsonFile, KEYS } from "@falaj/evidence";
import { type Acting, actionEvent, backoffMs, isOutage } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";
import { savedOf } from "../master-data/store.ts";
import { evidenceSet, type Found, type SetSources } from "./evidence-set.ts";

type Files = AsyncGenerator<[name: string, bytes: Uint8Array]>;

const DOCUMENTS_PER_PAGE = 100;
const RECORDS_PER_FILE = 1000;
/** They span half a minute, which is less than a proxy waits for the next byte. */
const ATTEMPTS = 6;

/** All that a tenant has, as an evidence set in parts. Its start and its end both enter the audit chain. */
export async function tenantExport(
  gateway: Gateway,
  acting: Acting,
  sources: Omit<SetSources, "pages">,
): Promise<AsyncGenerator<Uint8Array>> {
  const { tenantId } = acting;
  const record = (action: string, details = {}): Promise<void> =>
    gateway.db.write(gateway.outbox.add([actionEvent(acting, action, tenantId, details)]));
  async function* tenantFiles(): Files {
    yield* await patiently(() => settingsOf(gateway, acting));
    yield* chainOf(gateway, acting);
  }

  await record("tenant.export-started");
  return evidenceSet(
    {
      tenantId,
      search: {},
      isInParts: true,
      tenantFiles: tenantFiles(),
      beforeSeal: (sha256) => patiently(() => record("tenant.exported", { sha256 })),
    },
    {
      pages: documentsOf(gateway, acting),
      evidenceOf: (integrationId) => patiently(() => sources.evidenceOf(integrationId)),
      endingFor: (sha256) => patiently(() => sources.endingFor(sha256)),
      hold: sources.hold,
    },
  );
}

/** An export may take hours and cannot be resumed, so it outlasts a service's restart. */
async function patiently<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error) || attempt === ATTEMPTS) throw error;
      await setTimeout(backoffMs(attempt));
    }
  }
}

/** From the ledger, since search may lag or be rebuilt. */
async function* documentsOf({ calls }: Gateway, acting: Acting): AsyncGenerator<Found[]> {
  const { tenantId } = acting;
  const ledger = calls.to(ledgerContract);
  for (let integrationId: string | undefined = ""; integrationId !== undefined; ) {
    const query = { tenantId, after: { tenantId, integrationId }, limit: DOCUMENTS_PER_PAGE };
    const listed = await patiently(() => ledger.listSummaries(query, acting));
    // A ledger of 0.2.0 goes on to the next tenant.
    const page: Found[] = listed
      .filter((each) => each.tenantId === tenantId)
      .map(({ document }) => ({ ...document, invoiceId: document.header.invoiceId ?? null }));
    yield page;
    integrationId = page.at(-1)?.integrationId;
  }
}

async function settingsOf({ prisma, calls }: Gateway, acting: Acting): Promise<[string, Uint8Array][]> {
  const { tenantId } = acting;
  const where = { tenantId };
  const byName = { where, orderBy: { name: "asc" } } as const;
  const participants = { select: { participantId: true, trn: true, createdAt: true } };
  const client = { clientId: true, name: true, scopes: true, state: true, createdAt: true };
  const { url, enabled } = await calls.to(notifierContract).readTarget(where, acting);
  const logo = await calls.to(reportingContract).readLogo(where, acting);
  const values = {
    tenant: await prisma.tenant.findUnique({ where: { id: tenantId }, include: { participants } }),
    profile: (await prisma.profile.findUnique({ where }))?.data,
    partners: (await prisma.partner.findMany(byName)).map(savedOf),
    products: (await prisma.product.findMany(byName)).map(savedOf),
    "csv-mappings": (await prisma.csvMapping.findMany(byName)).map(({ name, data }) => ({ name, ...(data as object) })),
    preferences: { ...DEFAULT_PREFERENCES, ...((await prisma.preference.findUnique({ where }))?.data as object) },
    "api-clients": await prisma.apiClient.findMany({ ...byName, select: client }),
    callbacks: { url, enabled },
    "audit/legal-holds": await calls.to(auditContract).listHolds(where, acting),
  };
  const files = Object.entries(values).flatMap(([name, value]): [string, Uint8Array][] =>
    value ? [[`${name}.json`, jsonFile(value as object)]] : [],
  );
  return logo ? [...files, [logo.mediaType === "image/png" ? "logo.png" : "logo.jpg", logo.bytes]] : files;
}

/** After the documents, so that it covers them all. */
async function* chainOf({ calls }: Gateway, acting: Acting): Files {
  const { tenantId } = acting;
  const audit = calls.to(auditContract);
  const ends = await patiently(() => audit.readEnds({ tenantId }, acting));
  yield [CHAIN_ENDS, jsonFile(ends)];
  for (let start = 0; start < ends.length; start += RECORDS_PER_FILE) {
    const end = Math.min(start + RECORDS_PER_FILE, ends.length);
    const page = await patiently(() => audit.readSpan({ tenantId, start, end }, acting));
    yield [`${CHAIN_PAGES}${`${start + 1}`.padStart(10, "0")}.json`, jsonFile(page)];
  }
  yield [KEYS, jsonFile(await patiently(() => audit.listKeys(null, acting)))];
}
