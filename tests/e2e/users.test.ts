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

async function aTenantWithTwoAdmins() {
  const { id, admin } = await falaj.newTenant();
  const second = (await admin.post("/users", { username: `second-${id}`, roles: ["tenant-admin"] })).body;
  const session = falaj.signIn(second, id);
  await session.headers();
  return { id, admin, adminId: (await admin.get("/me")).body.subject, second, session };
}

/** The details of what the tenant's chain holds about a user, by action. */
async function chainOf({ id, admin }) {
  const reader = (await admin.post("/api-clients", { name: "Audit", scopes: ["svc:audit-read"] })).body;
  const session = falaj.signIn(reader, id);
  return async (action) => (await session.get(`/audit?action=${action}`)).body.items.map(({ details }) => details);
}

test("an auditor who is made a viewer can no longer issue, and the chain has the change", async () => {
  const user = await aUser("outside", ["auditor"]);
  const changed = await tenant.admin.patch(`/users/${user.id}`, { roles: ["viewer", "auditor"] });
  expect(changed.body).toEqual({ id: user.id, username: user.username, roles: ["auditor", "viewer"] });
  expect(await falaj.signIn(user, tenant.id).ingest(tenant.anEnvelope())).toMatchObject({
    status: 403,
    body: { message: "the role viewer may change nothing" },
  });
  const records = await chainOf(tenant);
  await expect
    .poll(() => records("user.updated"))
    .toMatchObject([{ username: user.username, roles: ["auditor", "viewer"], previousRoles: ["auditor"] }]);
});

test("bad roles are refused by field, and another tenant's user is not found", async () => {
  const { id } = await aUser("unchanged");
  for (const [body, path] of [
    [{ roles: ["operator"] }, "roles[0]"],
    [{}, "roles"],
  ]) {
    expect((await tenant.admin.patch(`/users/${id}`, body)).body).toMatchObject({ violations: [{ path }] });
  }
  expect((await falaj.tenant("demo").admin.patch(`/users/${id}`, { roles: [] })).status).toBe(404);
});

test("a tenant keeps an admin who can write", async () => {
  const { admin, adminId, second } = await aTenantWithTwoAdmins();
  expect((await admin.patch(`/users/${second.id}`, { roles: ["tenant-admin", "viewer"] })).status).toBe(200);
  for (const roles of [[], ["tenant-admin", "viewer"]]) {
    expect(await admin.patch(`/users/${adminId}`, { roles })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining("last admin") },
    });
  }
  expect((await admin.patch(`/users/${adminId}`, { roles: ["tenant-admin", "auditor"] })).status).toBe(200);
});

test("the token of an admin who was demoted or removed manages no access, though it still reads", async () => {
  const { id, admin, second, session } = await aTenantWithTwoAdmins();
  const attempts = async () => [
    (await session.post("/users", { username: `back-door-${id}`, roles: ["tenant-admin"] })).status,
    (await session.post("/api-clients", { name: "Back door" })).status,
    (await session.get("/users")).status,
    (await session.get("/documents")).status,
  ];
  await admin.patch(`/users/${second.id}`, { roles: ["tenant-admin", "viewer"] });
  expect(await attempts()).toEqual([403, 403, 200, 200]);
  await admin.patch(`/users/${second.id}`, { roles: [] });
  expect(await attempts()).toEqual([403, 403, 403, 200]);
  await admin.delete(`/users/${second.id}`);
  expect(await attempts()).toEqual([401, 401, 401, 200]);
});

test("an operator gives a user a second tenant, and alone changes them; an admin takes away only their own", async () => {
  const { operator } = falaj;
  const [home, other] = await Promise.all([aTenantWithTwoAdmins(), falaj.newTenant()]);
  const { second: user } = home;
  const path = `/ops/tenants/${other.id}/users/${user.username}`;
  expect((await operator.put(path)).body).toMatchObject({ id: user.id, tenantIds: [home.id, other.id] });
  expect((await operator.get(`/ops/tenants/${other.id}/users`)).body.items).toHaveLength(2);
  const there = falaj.signIn(user, other.id);
  expect((await there.get("/me/tenants")).body.items.map(({ id }) => id).sort()).toEqual([home.id, other.id].sort());
  const listed = { id: user.id, username: user.username, roles: user.roles, shared: true };
  expect((await there.get("/users")).body.items).toContainEqual(listed);

  expect((await other.admin.patch(`/users/${user.id}`, { roles: [] })).status).toBe(409);
  expect((await other.admin.post(`/users/${user.id}/reset-password`)).status).toBe(409);
  await home.admin.patch(`/users/${home.adminId}`, { roles: [] });
  expect((await operator.patch(path, { roles: [] })).body.message).toContain(`last admin of ${home.id}`);
  expect((await operator.patch(path, { roles: ["tenant-admin", "auditor"] })).status).toBe(200);

  expect((await other.admin.delete(`/users/${user.id}`)).status).toBe(204);
  expect((await there.get("/users")).status).toBe(403);
  expect((await falaj.signIn(user, home.id).get("/me")).body.tenantIds).toEqual([home.id]);
  const [atHome, atOther] = await Promise.all([chainOf({ ...home, admin: home.session }), chainOf(other)]);
  const about = expect.objectContaining({ username: user.username });
  await expect.poll(() => atHome("user.updated")).toContainEqual(about);
  for (const action of ["user.added", "user.updated", "user.removed"]) {
    await expect.poll(() => atOther(action)).toContainEqual(about);
  }

  await operator.put(path);
  expect((await operator.post(`${path}/reset-password`)).status).toBe(200);
  expect([(await operator.delete(path)).status, (await operator.delete(path)).status]).toEqual([204, 404]);
});

test("a tenant is given to no operator, and to nobody unknown", async () => {
  const give = async (username) => (await falaj.operator.put(`/ops/tenants/${tenant.id}/users/${username}`)).status;
  expect([await give(falaj.credentials.operator.username), await give("nobody")]).toEqual([409, 404]);
});
