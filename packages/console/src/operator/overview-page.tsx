import { Anchor } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import { useAnswer, useAnswerIfAny } from "../api/queries.ts";
import { type Card, Cards } from "../parts/cards.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Failure, Loading, Notice } from "../parts/states.tsx";
import { momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { Unanswered } from "./failures/dead-letters-page.tsx";
import { needsRenewal } from "./network/access-point-page.tsx";
import { pausedText } from "./network/sending-page.tsx";
import { LISTED, listed, live } from "./parts.tsx";

export function OverviewPage(): ReactElement {
  return (
    <Page title={t("Overview")}>
      <Warnings />
      <Trouble />
    </Page>
  );
}

function Warning({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <Notice tone="bad">
      <Anchor component={Link} to={to} c="inherit" underline="always" size="sm" fw={600}>
        {children}
      </Anchor>
    </Notice>
  );
}

function Warnings(): ReactNode {
  const dispatch = useAnswer("GET /ops/dispatch", {}, live);
  const outage = useAnswer("GET /ops/outages", {}, live).data?.items.find(({ endedAt }) => !endedAt);
  const accessPoint = useAnswerIfAny("GET /ops/peppol", live).data;
  const ofAccessPoint = [
    accessPoint?.certificates.some(needsRenewal) && t("A certificate must be renewed."),
    accessPoint?.reports.some(({ state }) => state === "failed") && t("A monthly report has failed."),
    accessPoint?.registrations.some(({ state }) => state === "refused") && t("The SML has refused a participant."),
  ];
  return (
    <>
      {dispatch.data?.paused && <Warning to="/sending">{pausedText}</Warning>}
      {outage && (
        <Warning to="/sending">
          {t("The tax authority has had an outage since {time}.", { time: momentText(outage.startedAt) })}
        </Warning>
      )}
      {ofAccessPoint.map(
        (text) =>
          text && (
            <Warning key={text} to="/access-point">
              {text}
            </Warning>
          ),
      )}
    </>
  );
}

type Count = Pick<Card, "count" | "isAtLeast">;

function lengthOf(list: { items: unknown[] } | undefined): Count | undefined {
  return list && { count: list.items.length, isAtLeast: list.items.length >= LISTED };
}

function Trouble(): ReactElement {
  const failures = useAnswer("GET /ops/failures", {}, live);
  const overdue = useAnswer("GET /ops/transmissions/overdue", listed, live);
  const jobs = useAnswer("GET /ops/ingest/failed/count", {}, live);
  const held = useAnswer("GET /ops/inbound/documents", listed, live);
  const receipts = useAnswer("GET /ops/receipts/unmatched", listed, live);
  const letters = useAnswer("GET /ops/dead-letters/count", {}, live);
  const queries = [failures, overdue, jobs, held, receipts, letters];
  const failed = failures.data && { count: failures.data.items.reduce((total, each) => total + each.documents, 0) };

  const card = (count: Count | undefined, about: Omit<Card, keyof Count>): Card[] =>
    count ? [{ ...count, ...about }] : [];
  const cards = [
    card(failed, { to: "/failed", tone: "bad", title: t("Failed"), meaning: t("Not delivered, or not reported") }),
    card(lengthOf(overdue.data), {
      to: "/overdue",
      tone: "waiting",
      title: t("Overdue"),
      meaning: t("Still waiting for a receipt"),
    }),
    card(letters.data, {
      to: "/dead-letters",
      tone: "bad",
      title: t("Dead letters"),
      meaning: t("Events and jobs that gave up"),
    }),
    card(jobs.data && { count: jobs.data.count + jobs.data.leftOut }, {
      to: "/stuck",
      tone: "bad",
      title: t("Queued submissions"),
      meaning: t("Gave up during an outage"),
    }),
    card(lengthOf(held.data), {
      to: "/stuck",
      tone: "waiting",
      title: t("Received documents"),
      meaning: t("Have not reached a tenant"),
    }),
    card(lengthOf(receipts.data), {
      to: "/unmatched",
      tone: "waiting",
      title: t("Unmatched"),
      meaning: t("Receipts for unknown envelopes"),
    }),
  ].flat();
  // One service that is down hides nothing of the others.
  const error = queries.find((query) => query.error)?.error;
  return (
    <Panel title={t("Needs action")}>
      {error && <Failure error={error} />}
      <Unanswered names={letters.data?.unavailable} />
      <Cards cards={cards} />
      {queries.some(({ isPending }) => isPending) && <Loading />}
    </Panel>
  );
}
