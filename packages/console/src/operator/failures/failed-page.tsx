import type { Failure, SendingLeg } from "@falaj/contracts";
import type { FailedLeg, FailureFilter } from "@falaj/contracts/failures";
import { Anchor, Group, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { useAnswer } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { ConfirmedAction } from "../../parts/action.tsx";
import { Filters, inAddress } from "../../parts/filters.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import type { Column } from "../../parts/records.tsx";
import { Status } from "../../parts/states.tsx";
import { localDay } from "../../words/calendar.ts";
import { type Words, wordFor } from "../../words/codes.ts";
import { countText } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { Diagnosis, LISTED, Listed, live, When } from "../parts.tsx";
import { TenantLink, useTenantFilter } from "../tenants/names.tsx";
import { BulkRetry, type RetryPlan } from "./bulk-retry.tsx";
import { legNames, sinceFilter } from "./words.ts";

const LEGS_PER_REQUEST = 500;

const reasons: Words<Failure["reasonCode"]> = {
  "not-on-network": t("Not on the network"),
  rejected: t("Rejected"),
  undeliverable: t("Could not be delivered"),
};
const leftOutNames = { credited: t("Credited in full"), "may-have-arrived": t("May have arrived") };

function filterOf({ leg = "TRANSPORT", tenantId, reasonCode, since }: Partial<Record<string, string>>): FailureFilter {
  return { leg, tenantId, reasonCode, since: localDay(since)?.start } as FailureFilter;
}

async function plan(): Promise<RetryPlan> {
  const filter = filterOf(inAddress());
  const { leftOut, ...counted } = await request("GET /ops/legs/retryable", { query: filter });
  const remark = t("Left out: {leftOut, number}, which may have arrived or are credited in full.", { leftOut });
  return {
    ...counted,
    remark: leftOut > 0 ? remark : undefined,
    retrySome: async (until) =>
      (await request("POST /ops/legs/retry", { body: { ...filter, until, limit: LEGS_PER_REQUEST } })).items.length,
  };
}

function RetryOne({ leg, tenantId, integrationId, failedAt, leftOut }: FailedLeg): ReactNode {
  // An answer has no tenant, and so cannot be named.
  if (leftOut === "credited" || !tenantId) return null;
  const body = { leg, tenantId, integrationId, until: failedAt, limit: 1 };
  const question = leftOut
    ? t("{id} may have arrived. Send it again only if the receiver has told you that it did not.", {
        id: integrationId,
      })
    : t("Try {id} again, unchanged?", { id: integrationId });
  return (
    <ConfirmedAction color="falaj" question={question} run={() => request("POST /ops/legs/retry", { body })}>
      {t("Retry")}
    </ConfirmedAction>
  );
}

function Reason({ reasonCode, reason, leftOut }: FailedLeg): ReactElement {
  return (
    <>
      <b>{wordFor(reasons, reasonCode)}</b> {leftOut && <Status tone="waiting">{leftOutNames[leftOut]}</Status>}
      <Text component="div" size="xs" c="dimmed" maw={420}>
        <Diagnosis>{reason}</Diagnosis>
      </Text>
    </>
  );
}

const columns: Column<FailedLeg>[] = [
  { title: t("When"), cell: ({ failedAt }) => <When>{failedAt}</When> },
  { title: t("Tenant"), cell: ({ tenantId }) => <TenantLink id={tenantId} /> },
  { title: t("Document"), cell: ({ integrationId }) => integrationId },
  { title: t("Reason"), cell: (failure) => <Reason {...failure} /> },
  { writes: true, cell: (failure) => <RetryOne {...failure} /> },
];

export function FailedPage(): ReactElement {
  const filter = filterOf(Object.fromEntries(useSearchParams()[0]));
  const { TRANSPORT: blank, ...otherLegs } = legNames;
  const filters = [
    { name: "leg", label: t("What failed"), words: otherLegs, blank },
    useTenantFilter(),
    { name: "reasonCode", label: t("Reason"), words: reasons },
    sinceFilter,
  ];
  return (
    <Page
      title={t("Failed")}
      about={t("Falaj has stopped trying these. A retry sends the same document in a new envelope.")}
      actions={<BulkRetry plan={plan} />}
    >
      <Filters filters={filters} />
      <Panel title={wordFor(legNames, filter.leg)} about={<OtherLegs {...filter} />}>
        <Listed
          query={useAnswer("GET /ops/legs/failed", { query: { ...filter, limit: LISTED } }, live)}
          columns={columns}
          keyOf={({ tenantId, integrationId }) => `${tenantId} ${integrationId}`}
          empty={t("No failure matches.")}
        />
      </Panel>
    </Page>
  );
}

/** One kind is listed at a time, so the others that have failures are named. */
function OtherLegs({ leg: shown, tenantId }: FailureFilter): ReactElement {
  const counts = useAnswer("GET /ops/failures", {}, live).data?.items ?? [];
  const others = (Object.keys(legNames) as SendingLeg[]).flatMap((leg) => {
    const own = counts.filter((each) => each.leg === leg && (tenantId ?? each.tenantId) === each.tenantId);
    const count = own.reduce((total, { documents }) => total + documents, 0);
    return leg === shown || count === 0 ? [] : { leg, count };
  });
  const addressOf = (leg: SendingLeg): string =>
    `/failed?${new URLSearchParams({ ...(leg !== "TRANSPORT" && { leg }), ...(tenantId && { tenantId }) })}`;
  return (
    <Group gap="sm">
      {others.length > 0 && t("Also failed:")}
      {others.map(({ leg, count }) => (
        <Anchor key={leg} component={Link} to={addressOf(leg)} size="sm" underline="always">
          {`${legNames[leg]} (${countText(count)})`}
        </Anchor>
      ))}
    </Group>
  );
}
