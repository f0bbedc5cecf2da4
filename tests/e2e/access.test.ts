import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

// Who may use each route, written from the interface and never from the routes' own declarations.
const own = ["machine", "audit machine", "member", "admin", "auditor"];
const signedIn = [...own, ...own.map((who) => `${who} of another tenant`), "operator"];
const everyone = ["none", "forged token", ...signedIn];
const webhooks = ["POST /inbound/webhook", "POST /outbound/receipt/webhook", "POST /reporting/mls/webhook"];

const apiTable = [
  { who: everyone, routes: ["GET /health", "GET /info", "GET /signing-keys", "GET /rules", "GET /rules/{id}"] },
  // Other providers have no token. A message carries its own signature.
  { who: everyone, routes: ["POST /as4", "GET /smp/{participant}", "GET /smp/{participant}/services/{documentType}"] },
  { who: signedIn, routes: ["GET /me"] },
  // No token stands in for a signature.
  { who: [], routes: webhooks },
  {
    who: ["machine", "member", "admin", "auditor"],
    routes: [
      "POST /ingest",
      "POST /ingest/async",
      "GET /ingest/{messageId}",
      "POST /ingest/file",
      "GET /ingest/file/template",
      "GET /ingest/file/columns",
      "POST /ingest/file/jobs",
      "GET /ingest/file/jobs",
      "GET /ingest/file/jobs/{id}",
      "POST /validate/file/outline",
      "POST /products/import",
      "GET /csv-presets",
      "POST /validate/invoice",
      "POST /validate/file",
      "POST /calculate/invoice",
      "GET /documents",
      "GET /documents/{integrationId}",
      "GET /documents/{integrationId}/invoice",
      "GET /documents/{integrationId}/ubl",
      "GET /documents/{integrationId}/pdf",
      "GET /documents/{integrationId}/reports",
      "GET /documents/{integrationId}/evidence",
      "GET /exports/documents.csv",
      "GET /exports/documents.zip",
      "GET /reports/vat",
      "GET /reports/months",
      "GET /reports/attention",
      "GET /events",
      "GET /peppol/verify",
      "GET /peppol/lookup",
      "POST /calculate/credit-note",
      "POST /documents/{integrationId}/email",
      "GET /exports/pdfs.zip",
      "POST /validate/profile",
      "POST /validate/partner",
      "GET /preferences",
      "GET /preferences/logo",
      "GET /number-series",
      "GET /profile",
      "PUT /profile",
      "GET /partners",
      "POST /partners",
      "PUT /partners",
      "POST /partners/import",
      "GET /partners/{id}",
      "PUT /partners/{id}",
      "DELETE /partners/{id}",
      "GET /products",
      "POST /products",
      "PUT /products",
      "GET /products/{id}",
      "PUT /products/{id}",
      "DELETE /products/{id}",
      "GET /csv-mappings",
      "GET /csv-mappings/{name}",
      "PUT /csv-mappings/{name}",
      "DELETE /csv-mappings/{name}",
    ],
  },
  {
    who: ["audit machine", "auditor"],
    routes: [
      "GET /audit",
      "GET /audit/verify",
      "GET /audit/checkpoints",
      "GET /audit/proofs/inclusion",
      "GET /audit/proofs/consistency",
    ],
  },
  {
    who: ["auditor"],
    routes: ["GET /audit/legal-hold", "POST /audit/legal-hold", "DELETE /audit/legal-hold/{holdId}"],
  },
  {
    who: ["admin"],
    routes: [
      "PATCH /preferences",
      "PUT /preferences/logo",
      "DELETE /preferences/logo",
      "POST /documents/{integrationId}/retry",
      "GET /callbacks",
      "PUT /callbacks",
      "POST /callbacks/test",
      "GET /callbacks/deliveries",
      "POST /callbacks/deliveries/{id}/retry",
      "GET /api-clients",
      "POST /api-clients",
      "POST /api-clients/{clientId}/resume",
      "POST /api-clients/{clientId}/rotate",
      "DELETE /api-clients/{clientId}",
      "GET /users",
      "POST /users",
      "DELETE /users/{id}",
      "POST /users/{id}/reset-password",
    ],
  },
];

const opsTable = [
  { who: everyone, routes: ["GET /ops/ready", "GET /ops/metrics"] },
  {
    who: ["operator"],
    routes: [
      "GET /ops/tenants",
      "POST /ops/tenants",
      "PATCH /ops/tenants/{id}",
      "POST /ops/tenants/{id}/admins",
      "POST /ops/tenants/{id}/users/{username}/reset-password",
      "GET /ops/tenants/{id}/participants",
      "POST /ops/tenants/{id}/participants",
      "DELETE /ops/tenants/{id}/participants/{participantId}",
      "GET /ops/participants/{participantId}/publication",
      "GET /ops/ingest/failed",
      "POST /ops/ingest/{messageId}/retry",
      "POST /ops/legs/retry",
      "GET /ops/transmissions/overdue",
      "GET /ops/receipts/unmatched",
      "GET /ops/failures",
      "GET /ops/dispatch",
      "PUT /ops/dispatch",
      "GET /ops/outages",
      "POST /ops/outages",
      "DELETE /ops/outages/current",
      "GET /ops/inbound/documents",
      "GET /ops/inbound/documents/{backendTxId}/envelope",
      "GET /ops/inbound/webhooks",
      "GET /ops/inbound/webhooks/{id}/body",
      "GET /ops/search/rebuild",
      "POST /ops/search/rebuild",
      "POST /ops/audit/retention",
      "POST /ops/signing-keys/rotate",
      "GET /ops/number-series",
      "POST /ops/number-series/confirm",
      "GET /ops/holidays",
      "PUT /ops/holidays/{date}",
      "POST /ops/dead-letters/replay",
      "GET /ops/dead-letters",
      "POST /ops/dead-letters/{service}/{id}/replay",
      "POST /ops/events/republish",
      "GET /ops/actions",
      "GET /ops/peppol",
      "POST /ops/peppol/participants/{participantId}/register",
      "POST /ops/peppol/participants/{participantId}/move-out",
      "POST /ops/peppol/smp/next-certificate",
      "GET /ops/peppol/reports/{month}/{kind}",
      "POST /ops/peppol/reports/{month}/send",
      "GET /ops/sandbox/transmissions",
      "GET /ops/sandbox/transmissions/{instanceId}/envelope",
      "PUT /ops/sandbox/tax-authority",
      "GET /ops/sandbox/mail",
    ],
  },
];

const falaj = await sharedFalaj();
const { baseUrl, opsUrl } = falaj.credentials;
const [tenant, otherTenant] = await Promise.all([falaj.newTenant(), falaj.newTenant()]);
const tokenOf = async (session) => (await session.headers()).authorization;

async function tokensOf({ id, erp, admin }, suffix = "") {
  const add = async (path, body) => falaj.signIn((await admin.post(path, body)).body, id);
  const sessions = {
    machine: erp,
    "audit machine": await add("/api-clients", { name: "Audit", scopes: ["svc:audit-read"] }),
    member: await add("/users", { username: `member-${id}` }),
    admin,
    auditor: await add("/users", { username: `auditor-${id}`, roles: ["auditor"] }),
  };
  return Promise.all(own.map(async (who) => [who + suffix, await tokenOf(sessions[who])]));
}

const tokens = new Map([
  ...(await tokensOf(tenant)),
  ...(await tokensOf(otherTenant, " of another tenant")),
  ["operator", await tokenOf(falaj.operator)],
]);
tokens.set("forged token", tokens.get("admin").replace(/[^.]+$/, tokens.get("member").split(".")[2]));

/** A write has a media type that is none. It is refused right after the access check, so nothing changes. */
async function statusFor(who, url, route, mediaType = webhooks.includes(route) ? "application/json" : "none") {
  const [method, template] = route.split(" ");
  const response = await fetch(url + template.replace(/\{\w+\}/g, "unknown"), {
    method,
    body: method === "GET" ? undefined : "{}",
    headers: {
      "x-tenant-id": tenant.id,
      "content-type": mediaType,
      ...(tokens.has(who) && { authorization: tokens.get(who) }),
    },
  });
  await response.arrayBuffer();
  return response.status;
}

const listeners = [
  { name: "the API", url: baseUrl, table: apiTable, otherUrl: opsUrl },
  { name: "the ops listener", url: opsUrl, table: opsTable, otherUrl: baseUrl },
];

test.each(listeners)("the table has exactly the routes of $name", async ({ url, table }) => {
  const { paths } = await (await fetch(`${url}/docs-json`)).json();
  const live = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(table.flatMap(({ routes }) => routes).sort()).toEqual(live.sort());
});

const rows = listeners.flatMap(({ table, ...listener }) =>
  table.flatMap(({ who, routes }) => routes.map((route) => [route, who, listener])),
);

test.each(rows)("%s lets in only those in the table, on one listener", async (route, allowed, at) => {
  const passing = route.startsWith("GET") ? [200, 400, 404, 422] : [415];
  const seen = async (who) => {
    const status = await statusFor(who, at.url, route);
    return [who, passing.includes(status) ? "let in" : status];
  };
  const refusal = (who) => (signedIn.includes(who) && !webhooks.includes(route) ? 403 : 401);
  const expected = (who) => [who, allowed.includes(who) ? "let in" : refusal(who)];

  expect(Object.fromEntries(await Promise.all(everyone.map(seen)))).toEqual(Object.fromEntries(everyone.map(expected)));
  expect(await statusFor("none", at.otherUrl, route, "application/json")).toBe(404);
});
