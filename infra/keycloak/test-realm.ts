import realm from "./falaj-realm.json" with { type: "json" };

const { authenticationFlows, authenticatorConfig, browserFlow, directGrantFlow, ...withKeycloaksFlows } = realm;

/** For tests that sign in without a browser: it offers the password grant, and demands no code or new password. */
export const testRealm = {
  ...withKeycloaksFlows,
  accessTokenLifespan: 3600,
  // It refuses a user's second sign-in while the first is being checked, and test files run side by side.
  bruteForceProtected: false,
  passwordPolicy: `${realm.passwordPolicy} and hashAlgorithm(pbkdf2-sha256) and hashIterations(1000)`,
  requiredActions: realm.requiredActions.map((action) => ({ ...action, defaultAction: false })),
  clients: realm.clients.map((client) => ({ ...client, directAccessGrantsEnabled: client.clientId === "falaj-cli" })),
  users: realm.users.map((user) => ({ ...user, requiredActions: [] })),
};
