import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useAnswer } from "../../api/queries.ts";
import type { Words } from "../../words/codes.ts";
import { nothing } from "../../words/formats.ts";
import { locale, t } from "../../words/language.ts";

const alphabet = new Intl.Collator(locale, { numeric: true });

export function byName(one: { name: string }, other: { name: string }): number {
  return alphabet.compare(one.name, other.name);
}

/** Every link to a tenant reads this list, so by default it is not read again for each. */
export function useTenants(staleTime = 60_000): ReturnType<typeof useAnswer<"GET /ops/tenants">> {
  return useAnswer("GET /ops/tenants", {}, { staleTime });
}

export function useTenantFilter(): { name: "tenantId"; label: string; words: Words } {
  const tenants = useTenants().data?.items.toSorted(byName) ?? [];
  const words = Object.fromEntries(tenants.map(({ id, name }) => [id, `${name} (${id})`]));
  return { name: "tenantId", label: t("Tenant"), words };
}

export function TenantLink({ id }: { id: string | null }): ReactNode {
  const tenant = useTenants().data?.items.find((each) => each.id === id);
  if (!id) return nothing;
  return (
    <Anchor component={Link} to={`/tenants/${id}`} size="sm" fw={600}>
      <bdi>{tenant?.name ?? id}</bdi>
    </Anchor>
  );
}
