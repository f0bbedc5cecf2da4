import type { Delivery, DeliveryPage } from "@falaj/contracts/callbacks";
import { Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request, saveFile } from "../api/request.ts";
import { DocumentNumber } from "../audit/document-number.tsx";
import { Action, inRow } from "../parts/action.tsx";
import { English } from "../parts/findings.tsx";
import { Choice } from "../parts/form.tsx";
import { type Column, OlderPages, Records } from "../parts/records.tsx";
import { Loaded, Status, type Tone } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { type Words, wordFor } from "../words/codes.ts";
import { momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";

type State = Delivery["state"];

const events: Words<Delivery["type"]> = {
  "inbound-document": t("Document received"),
  "inbound-rejected": t("Document rejected"),
  "outbound-delivered": t("Document delivered"),
  "outbound-failed": t("Document not delivered"),
  "reporting-reported": t("Report accepted"),
  "reporting-failed": t("Report failed"),
  "fta-outage": t("Tax authority outage"),
  ping: t("Test"),
};

const states: Words<State> = {
  DEAD: t("Gave up"),
  PENDING: t("Trying"),
  CANCELLED: t("Cancelled"),
  DELIVERED: t("Delivered"),
};
const tones: Record<State, Tone> = { DEAD: "bad", PENDING: "waiting", CANCELLED: "plain", DELIVERED: "good" };

function lastAnswerOf({ lastStatus: status, lastError }: Delivery): ReactNode {
  if (status === null) return lastError && <English>{lastError}</English>;
  return status >= 200 && status < 300 ? t("Accepted|callback") : t("Not accepted (code {status})", { status });
}

function Remedy({ id, state, retryable }: Delivery): ReactNode {
  const canWrite = useCanWrite();
  if (retryable) {
    return (
      canWrite && (
        <Action {...inRow} run={() => request("POST /callbacks/deliveries/{id}/retry", { params: { id } })}>
          {t("Try again")}
        </Action>
      )
    );
  }
  return (
    (state === "DEAD" || state === "CANCELLED") && (
      <Text size="xs" c="dimmed">
        {t("From before the last save")}
      </Text>
    )
  );
}

const columns: Column<Delivery>[] = [
  { title: t("When"), cell: ({ occurredAt }) => momentText(occurredAt) },
  { title: t("Event"), cell: ({ type }) => wordFor(events, type) },
  { title: t("Document"), cell: ({ integrationId: id }) => id && <DocumentNumber id={id} /> },
  { title: t("Status"), cell: ({ state }) => <Status tone={tones[state]}>{states[state]}</Status> },
  { title: t("Attempts"), isNumber: true, cell: ({ attempts }) => attempts },
  { title: t("Last answer"), cell: lastAnswerOf },
  { cell: (delivery) => <Remedy {...delivery} /> },
];

function useView(): { state?: State; before?: string } {
  const [address] = useSearchParams();
  const state = (Object.keys(states) as State[]).find((each) => each === address.get("state"));
  return { state, before: address.get("before") ?? undefined };
}

/** The page of deliveries that the address names. */
export function useDeliveries(): UseQueryResult<DeliveryPage> {
  return useAnswer("GET /callbacks/deliveries", { query: { ...useView(), limit: 25 } }, { refetchInterval: 5000 });
}

export function Deliveries(): ReactElement {
  const [, setAddress] = useSearchParams();
  const { state, before } = useView();
  const filter: Record<string, string> = state ? { state } : {};
  return (
    <>
      <Choice
        label={t("Status")}
        words={states}
        blank={t("Any")}
        maw={240}
        value={state ?? ""}
        onChange={({ target }) => setAddress(target.value ? { state: target.value } : {})}
      />
      <Loaded query={useDeliveries()}>
        {({ items, nextBefore }) => (
          <>
            <Records
              items={items}
              columns={columns}
              keyOf={({ id }) => id}
              empty={state || before ? t("No delivery matches.") : t("Nothing has been sent yet.")}
            />
            <OlderPages
              isAtNewest={!before}
              older={nextBefore}
              onChange={(next) => setAddress(next ? { ...filter, before: next } : filter)}
            />
          </>
        )}
      </Loaded>
    </>
  );
}

/** Oldest first, each as the receiver would have got it. */
async function saveUndelivered(): Promise<void> {
  const texts: string[] = [];
  let before: string | undefined;
  do {
    const page = await request("GET /callbacks/deliveries", { query: { undelivered: true, withEvents: true, before } });
    texts.push(...page.items.map(({ event }) => JSON.stringify(event)));
    before = page.nextBefore ?? undefined;
  } while (before);
  const parts = texts.reverse().map((text, index) => (index === 0 ? text : `,\n${text}`));
  saveFile("undelivered-events.json", new Blob(["[\n", ...parts, "\n]\n"], { type: "application/json" }));
}

export function DownloadUndelivered(): ReactElement {
  return <Action run={saveUndelivered}>{t("Download what was not delivered")}</Action>;
}
