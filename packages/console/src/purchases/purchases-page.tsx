import type { ReviewStatus } from "@falaj/contracts";
import type { SearchFilter, SearchItem } from "@falaj/contracts/reporting";
import { Checkbox, Group } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { request } from "../api/request.ts";
import { documentColumns, unnumbered } from "../documents/document-list.tsx";
import { Results } from "../documents/results.tsx";
import { Filters } from "../parts/filters.tsx";
import { Page } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Notice, Status } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { attentionReasons } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { ReviewButtons } from "./review-buttons.tsx";
import { flagNames, reviewStatuses } from "./words.ts";

const { open: _, ...reviewed } = reviewStatuses;
const filters = [
  { name: "q", label: t("Number, name or TRN"), type: "search" },
  { name: "review", label: t("Show"), words: reviewed, blank: t("To deal with") },
  { name: "flagged", label: t("Flags"), words: { 1: t("Only with a flag") } },
] as const;

export function PurchasesPage(): ReactElement {
  const { q, review, flagged } = Object.fromEntries(useSearchParams()[0]);
  const inbox: SearchFilter = flagged ? { attention: "flagged" } : { inbox: true };
  const filter: SearchFilter = { q, ...(review ? { direction: "inbound", review: review as ReviewStatus } : inbox) };
  return (
    <Page
      title={t("Purchases")}
      about={t("What has come from the network. Nothing that you do here is sent to anybody.")}
    >
      <Filters filters={review ? filters.slice(0, 2) : filters} />
      {/* Search follows a review by a moment. */}
      <Results filter={filter} refetchInterval={2000}>
        {(items) => <Inbox items={items} isReviewed={Boolean(review)} />}
      </Results>
    </Page>
  );
}

function Inbox({ items, isReviewed }: { items: readonly SearchItem[]; isReviewed: boolean }): ReactElement {
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [refused, setRefused] = useState(0);
  const canWrite = useCanWrite();
  const shown = items.map(({ integrationId }) => integrationId);
  // Nothing that is out of sight is acted on.
  const integrationIds = ticked.filter((id) => shown.includes(id));
  const tick = (id: string, isOn: boolean): void =>
    setTicked([...integrationIds.filter((each) => each !== id), ...(isOn ? [id] : [])]);
  const columns: Column<SearchItem>[] = [
    {
      title: t("Select"),
      writes: true,
      cell: ({ integrationId, invoiceId }) => (
        <Checkbox
          aria-label={invoiceId ?? unnumbered}
          checked={integrationIds.includes(integrationId)}
          onChange={({ target }) => tick(integrationId, target.checked)}
        />
      ),
    },
    ...documentColumns.slice(0, -1),
    { title: t("Flags"), cell: (item) => <Flags item={item} /> },
  ];
  const save = async (review: { status: ReviewStatus; note: string | undefined }): Promise<void> => {
    const { items: results } = await request("POST /reviews", { body: { integrationIds, ...review } });
    setRefused(results.filter(({ result }) => result !== "saved").length);
    setTicked([]);
  };
  return (
    <>
      {canWrite && items.length > 0 && (
        <Group gap="xs">
          <Checkbox
            label={t("All on this page")}
            me="auto"
            checked={integrationIds.length === shown.length}
            onChange={({ target }) => setTicked(target.checked ? shown : [])}
          />
          <ReviewButtons
            statuses={["approved", "disputed", "booked", "dismissed", ...(isReviewed ? (["open"] as const) : [])]}
            disabled={integrationIds.length === 0}
            about={t("Selected: {count, number}", { count: integrationIds.length })}
            save={save}
          />
        </Group>
      )}
      {refused > 0 && (
        <Notice tone="bad">
          {t("Not dismissed, because the tax report has failed: {count, number}", { count: refused })}
        </Notice>
      )}
      <Records
        items={items}
        columns={columns}
        keyOf={({ integrationId }) => integrationId}
        empty={isReviewed ? t("No document matches.") : t("There is nothing to deal with.")}
      />
    </>
  );
}

function Flags({ item: { rejected, flags = [] } }: { item: SearchItem }): ReactElement {
  return (
    <Group gap={4}>
      {rejected && <Status tone="bad">{attentionReasons.rejected}</Status>}
      {flags.map((code) => (
        <Status key={code} tone="waiting">
          {flagNames[code]}
        </Status>
      ))}
    </Group>
  );
}
