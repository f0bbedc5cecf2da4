import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

// Who may use each route, written from the interface and never from the routes' own declarations.
const viewers = ["viewer", "viewing admin and auditor"];
const others = ["machine", "audit machine", "member", "admin", "auditor"];
const signedIn = [...others, ...viewers, ...others.map((who) => `${who} of another tenant`), "operator"];
const everyone = ["none", "forged token", ...signedIn];
const webhooks = ["POST /inbound/webhook", "POST /outbound/receipt/webhook", "POST /reporting/mls/webhook"];

const apiTable = [
  { who: everyone, routes: ["GET /health", "GET /info", "GET /signing-keys", "GET /rules", "GET /rules/{id}"] },
  // Other providers have no token. A message carries its own signature.
  { who: everyone, routes: ["POST /as4", "GET /smp/{participant}", "GET /smp/{participant}/services/{documentType}"] },
  { who: signedIn, routes: ["GET /me", "GET /me/tenants"] },
  // No token stands in for a signature.
  { who: [], routes: webhooks },
  {
    who: ["machine", "member", "admin", "auditor", ...viewers],
    routes: [
      "GET /ingest/{messageId}",
      "GET /ingest/file/template",
      "GET /ingest/file/columns",
      "GET /ingest/file/jobs",
      "GET /ingest/file/jobs/{id}",
      "POST /validate/file/outline",
      "GET /csv-presets",
      "POST /validate/invoice",
      "POST /validate/new-invoice",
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
      "GET /exports/lines.csv",
      "GET /exports/evidence.zip",
      "GET /documents/{integrationId}/attachments/{position}",
      "GET /reports/vat",
      "GET /reports/vat201",
      "POST /reports/reconcile",
      "GET /reports/months",
      "GET /reports/attention",
      "GET /events",
      "GET /peppol/verify",
      "GET /peppol/lookup",
      "POST /calculate/credit-note",
      "GET /exports/pdfs.zip",
      "POST /validate/profile",
      "POST /validate/partner",
      "GET /preferences",
      "GET /preferences/logo",
      "GET /number-series",
      "GET /profile",
      "GET /partners",
      "GET /partners/{id}",
      "GET /products",
      "GET /products/{id}",
      "GET /csv-mappings",
      "GET /csv-mappings/{name}",
    ],
  },
  {
    who: ["machine", "member", "admin", "auditor"],
    routes: [
      "POST /ingest",
      "POST /invoices",
      "POST /ingest/async",
      "POST /ingest/file",
      "POST /ingest/file/jobs",
      "POST /products/import",
      "POST /documents/{integrationId}/email",
      "PUT /documents/{integrationId}/review",
      "PUT /documents/{integrationId}/emirate",
      "POST /reviews",
      "PUT /reports/vat201/entries/{id}",
      "DELETE /reports/vat201/entries/{id}",
      "POST /reports/vat201/close",
      "PUT /profile",
      "POST /partners",
      "PUT /partners",
      "POST /partners/import",
      "PUT /partners/{id}",
      "DELETE /partners/{id}",
      "POST /products",
      "PUT /products",
      "PUT /products/{id}",
      "DELETE /products/{id}",
      "PUT /csv-mappings/{name}",
      "DELETE /csv-mappings/{name}",
    ],
  },
  {
    who: ["audit machine", "auditor", "viewing admin and auditor"],
    routes: [
      "GET /audit",
      "GET /audit/verify",
      "GET /audit/checkpoints",
      "GET /audit/proofs/inclusion",
      "GET /audit/proofs/consistency",
    ],
  },
  {
    who: ["auditor", "viewing admin and auditor"],
    routes: ["GET /audit/legal-hold", "POST /audit/legal-hold", "DELETE /audit/legal-hold/{holdId}"],
  },
  {
    who: ["admin", "viewing admin and auditor"],
    routes: [
      "GET /callbacks",
      "GET /callbacks/deliveries",
      "GET /api-clients",
      "GET /users",
      "GET /exports/tenant.zip",
    ],
  },
  {
    who: ["admin"],
    routes: [
      "PATCH /preferences",
      "PUT /preferences/logo",
      "DELETE /preferences/logo",
      "POST /documents/{integrationId}/retry",
      "PUT /callbacks",
      "POST /callbacks/test",
      "POST /callbacks/deliveries/{id}/retry",
      "POST /api-clients",
      "POST /api-clients/{clientId}/resume",
      "POST /api-clients/{clientId}/rotate",
      "DELETE /api-clients/{clientId}",
      "POST /users",
      "PATCH /users/{id}",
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
      "GET /ops/tenants/{id}/export.zip",
      "POST /ops/tenants/{id}/admins",
      "GET /ops/tenants/{id}/users",
      "PUT /ops/tenants/{id}/users/{username}",
      "PATCH /ops/tenants/{id}/users/{username}",
      "DELETE /ops/tenants/{id}/users/{username}",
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
      "GET /ops/me",
      "GET /ops/usage",
      "GET /ops/usage.csv",
      "GET /ops/legs/failed",
      "GET /ops/legs/retryable",
      "GET /ops/ingest/failed/count",
      "POST /ops/ingest/retry",
      "GET /ops/dead-letters/count",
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
  return Promise.all(others.map(async (who) => [who + suffix, await tokenOf(sessions[who])]));
}

const tokens = new Map([
  ...(await tokensOf(tenant)),
  ...(await tokensOf(otherTenant, " of another tenant")),
  ["operator", await tokenOf(falaj.operator)],
]);
for (const [who, roles] of [
  ["viewer", ["viewer"]],
  ["viewing admin and auditor", ["tenant-admin", "auditor", "viewer"]],
]) {
  const { body } = await tenant.admin.post("/users", { username: `viewer-${roles.length}-${tenant.id}`, roles });
  tokens.set(who, await tokenOf(falaj.signIn(body, tenant.id)));
}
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

// A route that is declared `read` lets a viewer in, so it must stand in a viewer's row, and is then caught here.
test("a viewer is let in only to read, to try something out, or to hold", () => {
  const theirs = apiTable.filter(({ who }) => who !== everyone && viewers.some((viewer) => who.includes(viewer)));
  const storesNothing = /^GET |^POST \/(validate|calculate)\/|^POST \/reports\/reconcile$/;
  expect(theirs.flatMap(({ routes }) => routes).filter((route) => !storesNothing.test(route))).toEqual([
    "POST /audit/legal-hold",
    "DELETE /audit/legal-hold/{holdId}",
  ]);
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
