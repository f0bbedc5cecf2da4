import { isPasswordOf } from "@falaj/identity/testing";
import { expect, test } from "vitest";
import { sharedFalaj } from "../harness/index.ts";

const falaj = await sharedFalaj();
const tenant = await falaj.newTenant();
const aUser = async (name, roles?) =>
  (await tenant.admin.post("/users", { username: `${name}@${tenant.id}.example`, roles })).body;

test("an admin adds a user, who signs in with their tenant and roles until they are removed", async () => {
  const user = await aUser("Layla", ["auditor"]);
  const { password: _, ...listed } = user;
  expect(listed).toMatchObject({ username: `layla@${tenant.id}.example`, roles: ["auditor"] });
  expect((await falaj.signIn(user, tenant.id).get("/me")).body).toMatchObject({
    kind: "human",
    tenantIds: [tenant.id],
    roles: ["auditor"],
  });
  expect((await tenant.admin.get("/users")).body.items).toEqual([
    expect.objectContaining({ roles: ["tenant-admin"] }),
    listed,
  ]);

  expect((await tenant.admin.delete(`/users/${user.id}`)).status).toBe(204);
  await expect(falaj.signIn(user, tenant.id).get("/me")).rejects.toThrow();
  expect((await tenant.admin.delete(`/users/${user.id}`)).status).toBe(404);
});

test("a user without a role can submit, but not manage users", async () => {
  const clerk = falaj.signIn(await aUser("clerk"), tenant.id);
  expect([(await clerk.ingest(tenant.anEnvelope())).status, (await clerk.get("/users")).status]).toEqual([201, 403]);
});

test("an admin or an operator replaces a forgotten password", async () => {
  const user = await aUser("forgetful");
  const byAdmin = await tenant.admin.post(`/users/${user.id}/reset-password`);
  const path = `/users/${user.username.toUpperCase()}/reset-password`;
  expect((await falaj.operator.post(`/ops/tenants/demo${path}`)).status).toBe(404);
  const { issuer } = (await falaj.anonymous.get("/info")).body;
  expect([await isPasswordOf(issuer, user), await isPasswordOf(issuer, byAdmin.body)]).toEqual([false, true]);

  const byOperator = await falaj.operator.post(`/ops/tenants/${tenant.id}${path}`);
  expect(byOperator.body).toEqual({ ...user, password: expect.any(String) });
  expect(await isPasswordOf(issuer, byOperator.body)).toBe(true);
});

test("an admin can remove or reset neither themselves nor another tenant's user", async () => {
  const { subject } = (await tenant.admin.get("/me")).body;
  expect((await tenant.admin.post(`/users/${subject}/reset-password`)).status).toBe(409);
  expect((await falaj.tenant("demo").admin.post(`/users/${subject}/reset-password`)).status).toBe(404);
  expect((await tenant.admin.delete(`/users/${subject}`)).status).toBe(409);
  expect((await falaj.tenant("demo").admin.delete(`/users/${subject}`)).status).toBe(404);
});

test("an admin cannot make an operator, or take a name that is in use", async () => {
  expect(await aUser("omar", ["operator"])).toMatchObject({ violations: [{ path: "roles[0]" }] });
  expect(await aUser("no spaces")).toMatchObject({ violations: [{ path: "username" }] });
  expect(
    (await tenant.admin.post("/users", { username: falaj.credentials.operator.username.toUpperCase() })).status,
  ).toBe(409);
});

test("only a tenant that exists gets an admin", async () => {
  expect((await falaj.operator.post("/ops/tenants/nobody/admins", { username: "orphan" })).status).toBe(404);
});
