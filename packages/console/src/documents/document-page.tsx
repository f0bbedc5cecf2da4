import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { Violation } from "@falaj/invoice";
import { Button, Grid, Group } from "@mantine/core";
import type { ReactElement } from "react";
import { Link, useLocation, useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { download } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Findings } from "../parts/findings.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { directions, documentKinds, wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { DocumentLink, DocumentStatus, documentAddress } from "./document-list.tsx";
import { InvoiceView } from "./invoice-view.tsx";
import { adviceOn } from "./steps.ts";
import { Timeline } from "./timeline.tsx";

export function DocumentPage(): ReactElement {
  const [address] = useSearchParams();
  const params = { integrationId: address.get("id") ?? "" };
  const isMoving = (found?: DocumentDetail): boolean => found?.legs.some(({ state }) => state === "PENDING") ?? false;
  const detail = useAnswer(
    "GET /documents/{integrationId}",
    { params },
    { refetchInterval: ({ state }) => (isMoving(state.data) ? 2000 : 30_000) },
  );
  const found = detail.data;
  return (
    <Page
      title={found?.header?.id ?? params.integrationId}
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
      {wordFor(documentKinds, header?.documentKind)} · {directions[direction]}
    </Group>
  );
}

function Actions({ document }: Props): ReactElement {
  const { integrationId, header, direction, rejection, invalidatedBy } = document;
  const params = { integrationId };
  const name = header?.id ?? integrationId;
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
      {direction === "outbound" && header?.documentKind.endsWith("invoice") && invalidatedBy.length === 0 && (
        <Button component={Link} to={documentAddress(integrationId, "credit")}>
          {t("Credit this invoice")}
        </Button>
      )}
    </>
  );
}

function Content({ document }: Props): ReactElement {
  const { integrationId, header, rejection, invalidatedBy } = document;
  const warnings: Violation[] = useLocation().state?.warnings ?? [];
  const advice = adviceOn(document);
  return (
    <>
      {advice && <Notice tone={advice.tone}>{advice.text}</Notice>}
      {warnings.length > 0 && (
        <Notice tone="waiting">
          <Findings findings={warnings} />
        </Notice>
      )}
      {invalidatedBy.map((credit) => (
        <Notice key={credit.integrationId} tone="plain">
          {t("Credited in full by ")}
          <DocumentLink id={credit.integrationId} />
        </Notice>
      ))}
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
