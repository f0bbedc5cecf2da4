import type { ServiceName } from "@falaj/contracts";
import pg from "pg";

export function roleOf(service: ServiceName): string {
  return `falaj_${service.replaceAll("-", "_")}`;
}

/** For a superuser to run; what exists is kept. Each role owns one schema, and can create or read no other. */
export function rolesScript(passwords: ReadonlyMap<ServiceName, string>): string {
  const roles = [...passwords].flatMap(([service, password]) => [
    `DO $role$ BEGIN CREATE ROLE ${roleOf(service)} LOGIN PASSWORD ${pg.escapeLiteral(password)};`,
    "EXCEPTION WHEN duplicate_object THEN NULL; END $role$;",
    `CREATE SCHEMA IF NOT EXISTS ${pg.escapeIdentifier(service)} AUTHORIZATION ${roleOf(service)};`,
  ]);
  return [
    "REVOKE CREATE ON SCHEMA public FROM PUBLIC;",
    "CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;",
    ...roles,
    "",
  ].join("\n");
}
