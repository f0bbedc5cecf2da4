import type { Preferences } from "@falaj/contracts/preferences";
import type { TaxPeriod, VatReturn } from "@falaj/contracts/reporting";
import { Button, Checkbox, Group, Text } from "@mantine/core";
import type { ReactElement } from "react";
import { Link, Navigate, useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Field } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { useSession } from "../session/gate.tsx";
import { daysAfter } from "../words/calendar.ts";
import { t } from "../words/language.ts";
import { BoxTable, NoteTable } from "./boxes.tsx";
import { ChangedPeriods, ClosingPanel } from "./closing.tsx";
import { Entries } from "./entries.tsx";
import { periodAround, periodInHand } from "./period.ts";

const isDay = (text = ""): boolean => /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

export function ReturnPage(): ReactElement {
  const preferences = useAnswer("GET /preferences");
  return (
    <Page title={t("VAT return")} about={t("A draft of form VAT201, in AED. Falaj files nothing.")}>
      <Loaded query={preferences}>{({ vatPeriod }) => <ChosenPeriod rhythm={vatPeriod} />}</Loaded>
    </Page>
  );
}

function ChosenPeriod({ rhythm }: { rhythm: Preferences["vatPeriod"] }): ReactElement {
  const [address, setAddress] = useSearchParams();
  const { from = "", to = "", group } = Object.fromEntries(address);
  const hasSeveral = useSession().me.tenantIds.length > 1;
  if (!isDay(from) || !isDay(to)) return <Navigate replace to={`?${new URLSearchParams(periodInHand(rhythm))}`} />;
  const period = { from, to };
  const show = (next: TaxPeriod, asGroup = Boolean(group)): void =>
    setAddress({ ...next, ...(asGroup && { group: "1" }) });
  const bound = (name: keyof TaxPeriod, label: string): ReactElement => (
    <Field
      type="date"
      label={label}
      // Typing goes on undisturbed, and a step to another period starts the field afresh.
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = period[name];
      }}
      onChange={({ target: { value } }) => isDay(value) && show({ ...period, [name]: value })}
    />
  );
  return (
    <>
      <Panel>
        <Group align="end" gap="sm">
          <Button variant="default" onClick={() => show(periodAround(daysAfter(from, -1), rhythm))}>
            {t("Earlier")}
          </Button>
          {bound("from", t("From"))}
          {bound("to", t("To"))}
          <Button variant="default" me="auto" onClick={() => show(periodAround(daysAfter(to, 1), rhythm))}>
            {t("Later")}
          </Button>
          {!group && <Tools period={period} />}
        </Group>
        {hasSeveral && (
          <Checkbox
            label={t("Add up all my companies, as one VAT group")}
            checked={Boolean(group)}
            onChange={({ target }) => show(period, target.checked)}
          />
        )}
      </Panel>
      {from > to ? (
        <Notice tone="waiting">{t("The period ends before it begins.")}</Notice>
      ) : (
        <Draft period={period} group={Boolean(group)} />
      )}
    </>
  );
}

function Tools({ period }: { period: TaxPeriod }): ReactElement {
  const exported = (name: "lines.csv" | "evidence.zip"): Promise<void> =>
    download(`${period.from}-${period.to}-${name}`, `GET /exports/${name}`, { query: period });
  return (
    <Group gap="sm">
      <Button component={Link} to={`/reconcile?${new URLSearchParams(period)}`} variant="default">
        {t("Compare with your books")}
      </Button>
      <Action run={() => exported("lines.csv")}>{t("Export the lines")}</Action>
      <Action run={() => exported("evidence.zip")}>{t("Export the evidence")}</Action>
    </Group>
  );
}

function Draft({ period, group }: { period: TaxPeriod; group: boolean }): ReactElement {
  const draft = useAnswer(
    "GET /reports/vat201",
    { query: { ...period, group: group || undefined } },
    { refetchInterval: 5000 },
  );
  return (
    <Loaded query={draft}>
      {(found) => (
        <>
          {group ? <GroupNotice draft={found} /> : <ChangedPeriods draft={found} />}
          {found.tenants?.some(({ hasChanged }) => hasChanged) && (
            <Notice tone="waiting">
              {t("In one of your companies, this period has changed since it was closed.")}
            </Notice>
          )}
          <Panel>
            <BoxTable draft={found} opens={!group} />
          </Panel>
          <Panel title={t("What is missing")}>
            <Text size="sm">
              {t(
                "E-invoices do not show sales to consumers, imports, refunds to tourists, suppliers who are abroad or not on the network, margins, or bad debts. All VAT on purchases is taken as recoverable: take off what is not.",
              )}
            </Text>
            {found.notes.length > 0 && <NoteTable draft={found} opens={!group} />}
          </Panel>
          {!group && <Entries draft={found} />}
          {!group && <ClosingPanel draft={found} />}
        </>
      )}
    </Loaded>
  );
}

function GroupNotice({ draft: { tenants = [] } }: { draft: VatReturn }): ReactElement {
  const shareTrn = tenants[0]?.trns.some((trn) => tenants.every(({ trns }) => trns.includes(trn)));
  return shareTrn ? (
    <Notice tone="plain">
      {t("This is the sum of your companies. Open a box, add to it or close the period in each company.")}
    </Notice>
  ) : (
    <Notice tone="bad">
      {t("These companies do not share one TRN, so their sum is not a return that you can file.")}
    </Notice>
  );
}
