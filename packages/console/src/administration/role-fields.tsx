import type { Role, TenantRole } from "@falaj/contracts/principals";
import { Checkbox } from "@mantine/core";
import { type ReactElement, useState } from "react";
import type { Entered } from "../parts/form.tsx";
import type { Words } from "../words/codes.ts";
import { t } from "../words/language.ts";

const roleNames: Words<Role> = {
  "tenant-admin": t("Administrator"),
  auditor: t("Auditor"),
  viewer: t("Read only"),
  operator: t("Operator"),
};
const offered: Words<TenantRole> = {
  "tenant-admin": t("Also manages users, API clients and callbacks."),
  auditor: t("Also reads the audit chain and places legal holds."),
  viewer: t("Cannot issue or change anything, even as an administrator. An auditor can still place legal holds."),
};
const tenantRoles = Object.keys(offered) as TenantRole[];

export function rolesText(roles: readonly Role[]): string {
  return [...(roles.includes("viewer") ? [] : [t("Invoicing")]), ...roles.map((role) => roleNames[role])].join(" · ");
}

export function rolesEntered(entered: Entered): TenantRole[] {
  return tenantRoles.filter((role) => entered[role]);
}

interface Props {
  /** None for a new user. */
  readonly held?: readonly Role[];
  /** Boxes that must stay as they are. */
  readonly fixed?: readonly TenantRole[];
}

export function RoleFields({ held, fixed = [] }: Props): ReactElement {
  const [ticked, setTicked] = useState<Partial<Record<TenantRole, boolean>>>({});
  const has = (role: TenantRole): boolean => {
    // A new auditor only reads, unless they are to be an administrator too or the box is cleared.
    const byDefault = held ? held.includes(role) : role === "viewer" && has("auditor") && !has("tenant-admin");
    return ticked[role] ?? byDefault;
  };
  return (
    <>
      {tenantRoles.map((role) => (
        <div key={role}>
          <Checkbox
            label={roleNames[role]}
            description={offered[role]}
            checked={has(role)}
            disabled={fixed.includes(role)}
            onChange={({ target }) => setTicked({ ...ticked, [role]: target.checked })}
          />
          {/* A form leaves out a disabled box. */}
          {has(role) && <input type="hidden" name={role} value="on" />}
        </div>
      ))}
    </>
  );
}
