import realm from "./falaj-realm.json" with { type: "json" };

/** The realm for tests, which sign in without a browser: it offers the password grant, and no password is temporary. */
export const testRealm = {
  ...realm,
  accessTokenLifespan: 3600,
  requiredActions: realm.requiredActions.map((action) => ({ ...action, defaultAction: false })),
  clients: realm.clients.map((client) => ({ ...client, directAccessGrantsEnabled: client.clientId === "falaj-cli" })),
  users: realm.users.map((user) => ({ ...user, requiredActions: [] })),
};
