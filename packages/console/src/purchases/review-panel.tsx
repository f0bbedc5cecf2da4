import type { ReviewStatus } from "@falaj/contracts";
import type { DocumentDetail } from "@falaj/contracts/ledger";
import { Anchor, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import { request } from "../api/request.ts";
import { documentAddress } from "../documents/document-list.tsx";
import { Panel } from "../parts/page.tsx";
import { Notice } from "../parts/states.tsx";
import { momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { ReviewButtons } from "./review-buttons.tsx";
import { flagNames, flagText, reviewStatuses } from "./words.ts";

/** An invoice of our own can only be dismissed, and only when something has gone wrong with it. */
function choicesFor({ direction, header, rejection, legs, emails, review }: DocumentDetail): ReviewStatus[] {
  const isPurchase = direction === "inbound" || header?.billingMode === "self-billing";
  const hasFailed = legs.some(({ rank }) => rank === 1) || emails?.at(-1)?.state === "FAILED";
  const mayDismiss = (isPurchase || hasFailed) && !legs.some(({ state }) => state === "REPORTING_FAILED");
  const choices: ReviewStatus[] = isPurchase && !rejection ? ["approved", "disputed", "booked"] : [];
  return [...choices, ...(mayDismiss ? (["dismissed"] as const) : []), "open" as const].filter(
    (status) => status !== review?.status,
  );
}

export function ReviewPanel({ document }: { document: DocumentDetail }): ReactNode {
  const { integrationId, review, flags = [], correctedBy } = document;
  const choices = choicesFor(document);
  if (!review || choices.length + flags.length === 0) return null;
  const { status, note, actor, at } = review;
  return (
    <Panel
      title={t("Review|noun")}
      about={
        <>
          {reviewStatuses[status]}
          {actor && <bdi>{` · ${actor}`}</bdi>}
          {at && ` · ${momentText(at)}`}
        </>
      }
      actions={
        <ReviewButtons
          statuses={choices}
          save={(body) => request("PUT /documents/{integrationId}/review", { params: { integrationId }, body })}
        />
      }
    >
      {note && (
        <Text size="sm">
          <bdi>{note}</bdi>
        </Text>
      )}
      {correctedBy && <Other id={correctedBy}>{t("Open the corrected copy")}</Other>}
      {flags.map((flag) => (
        <Notice key={flag.code} tone={status === "open" ? "waiting" : "plain"}>
          <b>{flagNames[flag.code]}: </b>
          {flagText(flag)}{" "}
          {flag.detail.integrationId && <Other id={flag.detail.integrationId}>{t("Open the earlier one")}</Other>}
        </Notice>
      ))}
    </Panel>
  );
}

function Other({ id, children }: { id: string; children: string }): ReactElement {
  return (
    <Anchor component={Link} to={documentAddress(id)} size="sm" c="inherit" underline="always">
      {children}
    </Anchor>
  );
}
