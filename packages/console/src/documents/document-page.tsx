import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { Violation } from "@falaj/invoice";
import { rolesOf } from "@falaj/invoice/participants";
import { Button, Grid, Group } from "@mantine/core";
import type { ReactElement } from "react";
import { Link, useLocation, useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { download, request } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Findings } from "../parts/findings.tsx";
import { Field, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { ReviewPanel } from "../purchases/review-panel.tsx";
import { useCanWrite, useIsAdmin, useSession } from "../session/gate.tsx";
import { documentKinds, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { adviceOn } from "./advice.ts";
import { CreditList } from "./credit-list.tsx";
import { DocumentStatus, documentAddress, originText, unnumbered } from "./document-list.tsx";
import { InvoiceView } from "./invoice-view.tsx";
import { isCancelled, undeliveredOf } from "./steps.ts";
import { Timeline } from "./timeline.tsx";

export function DocumentPage(): ReactElement {
  const [address] = useSearchParams();
  const params = { integrationId: address.get("id") ?? "" };
  const isMoving = (found?: DocumentDetail): boolean =>
    [...(found?.legs ?? []), ...(found?.emails ?? [])].some(({ state }) => state === "PENDING");
  const detail = useAnswer(
    "GET /documents/{integrationId}",
    { params },
    { refetchInterval: ({ state }) => (isMoving(state.data) ? 2000 : 30_000) },
  );
  const found = detail.data;
  return (
    <Page
      title={found ? (found.header?.id ?? unnumbered) : t("Document")}
      about={found && <Summary document={found} />}
      actions={found && <Actions document={found} />}
    >
      <Loaded query={detail}>{(document) => <Content document={document} />}</Loaded>
    </Page>
  );
}

interface Props {
  readonly document: DocumentDetail;
}

function Summary({ document: { header, direction, legs, rejection } }: Props): ReactElement {
  return (
    <Group gap="xs">
      <DocumentStatus states={legs.map(({ state }) => state)} isRejected={Boolean(rejection)} />
      {wordFor(documentKinds, header?.documentKind)} · {originText(direction, header?.billingMode === "self-billing")}
    </Group>
  );
}

function Actions({ document }: Props): ReactElement {
  const { integrationId, header, rejection } = document;
  const params = { integrationId };
  const name = header?.id ?? unnumbered;
  const [canWrite, isAuditor] = [useCanWrite(), useSession().me.roles.includes("auditor")];
  const xml = { params, accept: "application/xml" };
  return (
    <>
      {header && !rejection && (
        <Action run={() => download(`${name}.pdf`, "GET /documents/{integrationId}/pdf", { params })}>PDF</Action>
      )}
      <Action run={() => download(`${name}.xml`, "GET /documents/{integrationId}/ubl", xml)}>XML</Action>
      <Action run={() => download(`${name}-evidence.zip`, "GET /documents/{integrationId}/evidence", { params })}>
        {t("Evidence")}
      </Action>
      {isAuditor && (
        <Button component={Link} to={`/audit?${new URLSearchParams({ document: integrationId })}`} variant="default">
          {t("Audit records")}
        </Button>
      )}
      {canWrite && <Remedies document={document} />}
    </>
  );
}

function Remedies({ document }: Props): ReactElement {
  const { integrationId, header, direction, credits, failures = [], emails } = document;
  const params = { integrationId };
  const isOwnInvoice = direction === "outbound" && credits !== undefined;
  const isOpen = isOwnInvoice && !isCancelled(document);
  const mayRetry = useIsAdmin() && failures.some(({ leg }) => leg !== "TRANSPORT" || !isCancelled(document));
  const mayReissue = isOwnInvoice && header?.billingMode !== "self-billing" && undeliveredOf(document) !== undefined;
  return (
    <>
      {direction === "outbound" && (
        <FormDialog
          label={t("Mail the PDF")}
          button={{ variant: "default" }}
          submit={t("Send")}
          save={({ to }) => request("POST /documents/{integrationId}/email", { params, body: { to } })}
        >
          <Field
            name="to"
            type="email"
            label={fields.email}
            description={t("If blank, the partner's.")}
            defaultValue={emails?.at(-1)?.to ?? header?.[rolesOf(header).receiver].contact?.email ?? ""}
            dir="ltr"
            data-autofocus
          />
        </FormDialog>
      )}
      {mayRetry && (
        <Action run={() => request("POST /documents/{integrationId}/retry", { params })}>{t("Send again")}</Action>
      )}
      {isOpen && (
        <Button
          component={Link}
          to={documentAddress(integrationId, "credit")}
          variant={mayReissue ? "default" : "filled"}
        >
          {t("Credit this invoice")}
        </Button>
      )}
      {mayReissue && (
        <Button component={Link} to={documentAddress(integrationId, "reissue")} variant={isOpen ? "filled" : "default"}>
          {isOpen ? t("Credit and issue again") : t("Issue again")}
        </Button>
      )}
    </>
  );
}

function Content({ document }: Props): ReactElement {
  const { integrationId, header, rejection, legs } = document;
  const warnings: Violation[] = useLocation().state?.warnings ?? [];
  const isDismissed =
    !rejection && document.review?.status === "dismissed" && !legs.some(({ state }) => state === "REPORTING_FAILED");
  const isPending = legs.some(({ state }) => state === "PENDING");
  const overdue = useAnswer(
    "GET /documents",
    { query: { attention: "overdue", q: header?.uuid } },
    { enabled: isPending },
  );
  const advice = adviceOn(
    document,
    isPending && Boolean(overdue.data?.items.some((item) => item.integrationId === integrationId)),
  );
  return (
    <>
      {advice && !isDismissed && <Notice tone={advice.tone}>{advice.text}</Notice>}
      {warnings.length > 0 && (
        <Notice tone="waiting">
          <Findings findings={warnings} />
        </Notice>
      )}
      <ReviewPanel document={document} />
      <CreditList document={document} />
      {rejection && (
        <Panel title={t("What is wrong with it")}>
          <Findings findings={rejection.findings} />
        </Panel>
      )}
      <Grid>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Timeline document={document} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 8 }}>
          {header && <InvoiceView integrationId={integrationId} header={header} hasLines={!rejection} />}
        </Grid.Col>
      </Grid>
    </>
  );
}
