import { getDispatch } from "@falaj/contracts/ledger";
import { productPath } from "@falaj/platform";
import { opsClient } from "../ops/ops-client.ts";
import { PAUSED_ADVICE } from "../ops/paused.ts";
import { type Credentials, credentialsFile } from "./credentials.ts";
import { HEADERS_FILE } from "./demo-headers.ts";
import { quietly } from "./quietly.ts";
import type { LocalMode } from "./start-local.ts";
import { tokenFor } from "./tokens.ts";

const STAND_INS = { sandbox: "against the sandbox", "test-network": "on a private test network" };

export async function welcome({ folder, credentials, standIn, log }: LocalMode): Promise<string> {
  const { baseUrl, opsUrl, tokenUrl, tenants } = credentials;
  const curl = `curl -sS -H ${quoted(`@${folder.pathOf(HEADERS_FILE)}`)}`;
  const invoice = quoted(`@${productPath("examples", "first-invoice.json")}`);
  const addresses = `
Falaj is running${standIn ? ` ${STAND_INS[standIn]}: nothing reaches the Peppol network or the tax authority` : ""}.

  Console      ${baseUrl}/console/
  API          ${baseUrl}
  Reference    ${baseUrl}/docs
  Ops          ${opsUrl}
  Ops console  ${opsUrl}/console/
  Tokens       ${tokenUrl}
  Credentials  ${folder.pathOf(credentialsFile)}
`;
  const firstSteps = `
Sign in to the console as ${tenants[0]?.admin.username}. The password is in the credentials file.

Send an invoice:

  ${curl} -H 'content-type: application/json' --data-binary ${invoice} ${baseUrl}/invoices

Then see it delivered and reported:

  ${curl} ${baseUrl}/documents/INV-1
`;
  if (await quietly(log, () => isPaused(credentials))) return `${addresses}\n${PAUSED_ADVICE}\n`;
  return standIn ? addresses + firstSteps : addresses;
}

/** As after a restore. The operator's password may have been changed, which is no reason not to start. */
async function isPaused({ opsUrl, tokenUrl, operator }: Credentials): Promise<boolean> {
  try {
    return (await opsClient(opsUrl, await tokenFor(tokenUrl, operator))(getDispatch)).paused;
  } catch {
    return false;
  }
}

export function quoted(argument: string): string {
  return /^[\w@./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}
