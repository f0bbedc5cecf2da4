import type { Violation } from "@falaj/invoice";
import type { Calculated } from "@falaj/invoice/calculator";
import { isReportOnly } from "@falaj/invoice/participants";
import { Button, Divider, Group, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { type UseQueryResult, useQueries } from "@tanstack/react-query";
import Big from "big.js";
import { type ReactElement, type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { DocumentLink, documentAddress } from "../documents/document-list.tsx";
import { Fact, PartyView, Totals } from "../documents/invoice-view.tsx";
import { Findings } from "../parts/findings.tsx";
import { Choice, Form, Warnings } from "../parts/form.tsx";
import { Money } from "../parts/records.tsx";
import { Failure, Loaded, Loading, Notice } from "../parts/states.tsx";
import { useIsAdmin } from "../session/gate.tsx";
import { documentKinds, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { type DryRun, issue, tryOut } from "./issue.ts";
import { prefixesFor, SeriesDialog } from "./series.tsx";
import type { Unsent } from "./unsent.ts";

interface Props {
  /** Issued in this order, and only if each would pass. */
  readonly documents: readonly Calculated[];
  /** The form's own warnings. */
  readonly cautions?: readonly Violation[] | undefined;
  readonly unsent?: Unsent | undefined;
  readonly onCancel: () => void;
}

function kindOf({ documentKind }: Calculated): "invoice" | "credit-note" {
  return documentKind?.endsWith("credit-note") ? "credit-note" : "invoice";
}

/** An issued document cannot be changed, so all that a dry run says of it is shown before it goes. */
export function Review(props: Props): ReactElement {
  return (
    <Loaded query={useAnswer("GET /number-series")}>
      {({ items }) => <Trial {...props} offered={props.documents.map((each) => prefixesFor(kindOf(each), items))} />}
    </Loaded>
  );
}

function Trial({ documents, cautions = [], unsent, onCancel, offered }: Props & { offered: string[][] }): ReactElement {
  const navigate = useNavigate();
  const [chosen, setChosen] = useState(offered.map(([first = ""]) => first));
  const trials = useQueries({
    queries: documents.map((invoice, at) => ({
      queryKey: ["dry run", invoice, chosen[at]],
      queryFn: () => tryOut(invoice, chosen[at] ?? ""),
      gcTime: 0,
    })),
  });
  const send = async (): Promise<void> => {
    let last = { integrationId: "", warnings: [] as Violation[] };
    for (const [at, invoice] of documents.entries())
      last = await issue(invoice, trials[at]?.data as DryRun, chosen[at] ?? "");
    unsent?.clear();
    await navigate(documentAddress(last.integrationId), { state: { warnings: last.warnings } });
  };
  const kinds = trials.map(({ data }) => data?.submission.kind);
  // The first of two may have gone in an earlier try.
  const isReady = kinds.at(-1) === "created" && kinds.every((kind) => kind === "created" || kind === "duplicate");
  const warnings = [...trials.flatMap(({ data }) => data?.warnings ?? []), ...cautions];
  return (
    <Form submit={t("Issue")} save={send} onCancel={onCancel} isBlocked={!isReady}>
      {documents.map((invoice, at) => (
        <Stack key={kindOf(invoice)} gap="sm">
          {documents.length > 1 && <Title order={3}>{wordFor(documentKinds, invoice.documentKind)}</Title>}
          <SeriesChoice
            invoice={invoice}
            prefixes={offered[at] ?? []}
            value={chosen[at]}
            onChange={(prefix) => setChosen(chosen.with(at, prefix))}
          />
          <Facts invoice={invoice} trial={trials[at]?.data} />
          <Obstacle trial={trials[at]} onRenew={unsent && (() => [unsent.renew(), onCancel()])} />
          <Divider />
        </Stack>
      ))}
      {isReady && <Warnings warnings={warnings} label={t("I have read the warnings, and want to issue it")} required />}
      <Text size="sm">{t("Once issued, it is a legal record and cannot be changed.")}</Text>
    </Form>
  );
}

interface SeriesProps {
  readonly invoice: Calculated;
  readonly prefixes: readonly string[];
  readonly value: string | undefined;
  readonly onChange: (prefix: string) => void;
}

function SeriesChoice({ invoice, prefixes, value, onChange }: SeriesProps): ReactElement {
  return (
    <Group align="end">
      <Choice
        label={fields.numberSeries}
        words={Object.fromEntries(prefixes.map((prefix) => [prefix, prefix]))}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        dir="ltr"
        flex={1}
      />
      {useIsAdmin() && <SeriesDialog kind={kindOf(invoice)} button={{ variant: "default" }} onSaved={onChange} />}
    </Group>
  );
}

function Facts({ invoice, trial }: { invoice: Calculated; trial: DryRun | undefined }): ReactElement {
  const { buyer, paymentDueDate: due, totals, currencyCode, exchangeRate } = invoice;
  const inAed = (total: "taxTotalAmount" | "taxInclusiveAmount"): ReactNode =>
    currencyCode !== "AED" &&
    exchangeRate && (
      <Money
        amount={
          totals[`${total}Aed`] ??
          Big(totals[total] ?? 0)
            .times(exchangeRate)
            .toFixed(2)
        }
        currency="AED"
      />
    );
  const staysHere = trial?.readdressed || (buyer && isReportOnly({ buyer }));
  return (
    <>
      <SimpleGrid cols={2} verticalSpacing="xs">
        <Fact name={fields.buyer}>{buyer && <PartyView party={buyer} />}</Fact>
        <Fact name={t("Coming number")}>{trial?.submission.kind === "created" && trial.submission.integrationId}</Fact>
        <Fact name={fields.issueDate}>{dayText(invoice.issueDate)}</Fact>
        <Fact name={fields.paymentDueDate}>{due && dayText(due)}</Fact>
        <Fact name={t("VAT in AED")}>{inAed("taxTotalAmount")}</Fact>
        <Fact name={t("Total in AED")}>{inAed("taxInclusiveAmount")}</Fact>
        <Fact name={fields.delivery}>{staysHere && t("Reported, and not sent over the network")}</Fact>
      </SimpleGrid>
      <Totals totals={totals} currency={currencyCode} />
    </>
  );
}

function Obstacle({
  trial,
  onRenew,
}: {
  trial: UseQueryResult<DryRun> | undefined;
  onRenew: (() => void) | undefined;
}): ReactNode {
  if (!trial?.data) return trial?.error ? <Failure error={trial.error} /> : <Loading />;
  const { kind, integrationId = "", violations } = trial.data.submission;
  if (kind === "created") return null;
  if (kind === "invalid") {
    return (
      <Notice tone="bad">
        <Findings findings={violations} />
      </Notice>
    );
  }
  return (
    <Notice tone="waiting">
      {t("This was already issued, as ")}
      <DocumentLink id={integrationId} />{" "}
      {onRenew && (
        <Button size="compact-sm" variant="default" onClick={onRenew}>
          {t("Make it another document")}
        </Button>
      )}
    </Notice>
  );
}
