/** The names that Keycloak's realm file and the sandbox provider share. */
export const REALM = "falaj";
export const CONSOLE_CLIENT_ID = "falaj-console";
export const CLI_CLIENT_ID = "falaj-cli";

export function tokenUrlOf(issuer: string): string {
  return `${issuer}/protocol/openid-connect/token`;
}
