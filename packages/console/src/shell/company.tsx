import { NativeSelect, Text } from "@mantine/core";
import type { ReactElement } from "react";
import { useAnswer, useProfile } from "../api/queries.ts";
import { useSession } from "../session/gate.tsx";
import { t } from "../words/language.ts";

/** The company that is on show, and for a user of several the way to another. */
export function Company(): ReactElement {
  const { me, switchTo } = useSession();
  const hasSeveral = me.tenantIds.length > 1;
  const profile = useProfile().data;
  const named = useAnswer("GET /me/tenants", {}, { enabled: hasSeveral, staleTime: "static" }).data?.items;
  if (!hasSeveral) {
    return (
      <Text size="sm" fw={600} lineClamp={1}>
        <bdi>{profile?.name ?? me.tenantId}</bdi>
      </Text>
    );
  }
  const companies = me.tenantIds.map((id) => ({ value: id, label: named?.find((each) => each.id === id)?.name ?? id }));
  return (
    <NativeSelect
      aria-label={t("Company")}
      size="xs"
      maw={280}
      styles={{ input: { fontWeight: 600, textOverflow: "ellipsis" } }}
      data={companies.sort((a, b) => a.label.localeCompare(b.label))}
      value={me.tenantId ?? ""}
      onChange={({ target }) => switchTo(target.value)}
    />
  );
}
