import realm from "./falaj-realm.json" with { type: "json" };

/** The realm for tests, which sign in without a browser: it offers the password grant, and no password is temporary. */
export const testRealm = {
  ...realm,
  accessTokenLifespan: 3600,
  // It refuses a user's second sign-in while the first is being checked, and test files run side by side.
  bruteForceProtected: false,
  passwordPolicy: `${realm.passwordPolicy} and hashAlgorithm(pbkdf2-sha256) and hashIterations(1000)`,
  requiredActions: realm.requiredActions.map((action) => ({ ...action, defaultAction: false })),
  clients: realm.clients.map((client) => ({ ...client, directAccessGrantsEnabled: client.clientId === "falaj-cli" })),
  users: realm.users.map((user) => ({ ...user, requiredActions: [] })),
};
