import type { FalajClient, FollowedDocument } from "@falaj/client";
import { paintFor, printable, printJson } from "../terminal/text.ts";
import { connectToApi } from "./connect.ts";
import type { ApiOptions } from "./options.ts";

const COLOURS = { compliant: "green", partial: "yellow", failed: "red" } as const;
const LATEST = 20;

/** Gives the exit code. */
export async function status(
  integrationId: string | undefined,
  { tenant, wait, timeout, json }: ApiOptions,
): Promise<number> {
  if (wait && integrationId === undefined) throw new Error("--wait needs the id of a document.");
  const client = connectToApi(process.env, tenant);
  if (integrationId === undefined) return listLatest(client, json);
  const document = await client.waitForOutcome(integrationId, { timeoutMs: wait ? timeout * 1000 : 0 });
  if (json) printJson(document);
  else console.log(describe(document));
  if (document.outcome === "failed") return 1;
  return wait && document.outcome === "partial" ? 2 : 0;
}

/** What the network said of each failed leg's latest transmission. */
export function reasonsForFailure({ legs, dispatch }: FollowedDocument): string[] {
  return legs
    .filter(({ state }) => state.endsWith("_FAILED"))
    .flatMap(({ leg }) => dispatch[leg === "TRANSPORT" ? "outbound" : "reporting"].at(-1)?.receipts ?? [])
    .flatMap((receipt) => (receipt.kind === "mls" ? receipt.evidence : receipt.detail) ?? []);
}

function describe(document: FollowedDocument): string {
  const { integrationId, outcome, direction, legs, dispatch, invalidatedBy, rejection } = document;
  const isSandbox = [...dispatch.outbound, ...dispatch.reporting].some(({ network }) => network === "sandbox");
  const details = [
    ...legs.map(({ leg, state, updatedAt }) => `${leg.padEnd(10)} ${state.padEnd(20)} ${updatedAt}`),
    ...reasonsForFailure(document).map((reason) => `Receipt    ${reason}`),
    ...(rejection?.findings ?? []).map(({ rule, message }) => `Rejected   ${rule}: ${message}`),
    ...invalidatedBy.map((note) => `Credited   in full by ${note.integrationId}`),
  ];
  const verdict = paintFor(process.stdout)(COLOURS[outcome], outcome);
  const title = `${printable(integrationId)}  ${verdict}  (${direction}${isSandbox ? ", sandbox" : ""})`;
  return [title, ...details.map((line) => `  ${printable(line)}`)].join("\n");
}

async function listLatest(client: FalajClient, json: boolean | undefined): Promise<number> {
  const page = await client.searchPage({ limit: LATEST });
  if (json) {
    printJson(page);
    return 0;
  }
  const paint = paintFor(process.stdout);
  for (const { state, issueDate, direction, currency, taxInclusiveAmount, integrationId } of page.items) {
    const amount = `${taxInclusiveAmount ?? ""} ${currency ?? ""}`.padStart(18);
    const facts = [(issueDate ?? "").padEnd(10), direction.padEnd(8), amount, integrationId];
    console.log(`${paint(COLOURS[state], state.padEnd(9))}  ${printable(facts.join("  "))}`);
  }
  console.log(page.total === 0 ? "No documents yet." : `The latest ${page.items.length} of ${page.total}.`);
  return 0;
}
