import type { KeptWebhook } from "@falaj/contracts/inbound";
import type { UnmatchedReceipt } from "@falaj/contracts/ledger";
import type { ReactElement } from "react";
import { useAnswer } from "../../api/queries.ts";
import { download } from "../../api/request.ts";
import { Action, inRow } from "../../parts/action.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import type { Column } from "../../parts/records.tsx";
import { wordFor } from "../../words/codes.ts";
import { t } from "../../words/language.ts";
import { Diagnosis, Id, Listed, listed, live, When } from "../parts.tsx";

const kinds = { inbound: t("Document"), receipt: t("Delivery receipt"), mls: t("Receiver's answer") };
const results = {
  success: t("Delivered"),
  failure: t("Not delivered"),
  POSITIVE: t("Accepted|callback"),
  NEGATIVE: t("Rejected"),
};

const receiptColumns: Column<UnmatchedReceipt>[] = [
  { title: t("When"), cell: ({ receivedAt }) => <When>{receivedAt}</When> },
  { title: t("Type"), cell: ({ kind }) => (kind === "mls" ? kinds.mls : kinds.receipt) },
  { title: t("Envelope"), cell: ({ backendTxId }) => <Id>{backendTxId}</Id> },
  { title: t("Result"), cell: ({ outcome }) => wordFor(results, outcome) },
  {
    title: t("Reason"),
    cell: (receipt) => <Diagnosis>{receipt.kind === "mls" ? receipt.evidence : receipt.detail}</Diagnosis>,
  },
];

const webhookColumns: Column<KeptWebhook>[] = [
  { title: t("When"), cell: ({ receivedAt }) => <When>{receivedAt}</When> },
  { title: t("Type"), cell: ({ webhook }) => kinds[webhook] },
  { title: t("Problem"), cell: ({ problem }) => <Diagnosis>{problem}</Diagnosis> },
  {
    cell: ({ id }) => (
      <Action {...inRow} run={() => download(`${id}.bin`, "GET /ops/inbound/webhooks/{id}/body", { params: { id } })}>
        {t("Download, unscanned")}
      </Action>
    ),
  },
];

export function UnmatchedPage(): ReactElement {
  return (
    <Page title={t("Unmatched")}>
      <Panel title={t("Receipts")} about={t("These name an envelope that Falaj does not know.")}>
        <Listed
          query={useAnswer("GET /ops/receipts/unmatched", listed, live)}
          columns={receiptColumns}
          keyOf={(_, index) => index}
          empty={t("Every receipt has found its envelope.")}
        />
      </Panel>
      <Panel title={t("Webhooks")} about={t("These were signed by the access point, and could not be understood.")}>
        <Listed
          query={useAnswer("GET /ops/inbound/webhooks", listed, live)}
          columns={webhookColumns}
          keyOf={({ id }) => id}
          empty={t("Every webhook was understood.")}
        />
      </Panel>
    </Page>
  );
}
