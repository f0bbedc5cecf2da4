import type { AuditRecord, Verification } from "@falaj/contracts/audit";
import { Button, Code, Group, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { Action, inRow } from "../parts/action.tsx";
import { Filters } from "../parts/filters.tsx";
import { English } from "../parts/findings.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded, Notice, Status } from "../parts/states.tsx";
import { outcomes } from "../words/codes.ts";
import { countText, momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { actionText, subjects } from "./actions.ts";

const filters = [
  { name: "action", label: t("What"), words: subjects },
  { name: "actor", label: t("Who"), type: "search" },
  { name: "from", label: t("From"), type: "date" },
  { name: "to", label: t("To"), type: "date" },
] as const;

const columns: Column<AuditRecord>[] = [
  { title: t("No."), cell: ({ sequence }) => sequence },
  { title: t("When"), cell: ({ occurredAt }) => momentText(occurredAt) },
  { title: t("Who"), cell: ({ actor }) => actor },
  {
    title: t("What"),
    cell: ({ action, outcome }) => (
      <>
        {actionText(action)} {outcome === "failure" && <Status tone="bad">{outcomes.failed}</Status>}
        {outcome === "unknown" && <Status tone="waiting">{t("Result unknown")}</Status>}
      </>
    ),
  },
  {
    title: t("About"),
    cell: ({ action, resource }) => (/^(document|leg)\./.test(action) ? <DocumentLink id={resource} /> : resource),
  },
  { cell: (record) => <Details record={record} /> },
];

export function AuditPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const { after, ...filter } = Object.fromEntries(address);
  const query = { ...filter, order: "desc", limit: 25, after: after ? Number(after) : undefined } as const;
  const page = useAnswer("GET /audit", { query }, { placeholderData: keepPreviousData });
  const [verification, setVerification] = useState<Verification>();
  return (
    <Page
      title={t("Audit chain")}
      about={t("Each record seals the one before it, so none can be changed or removed unnoticed.")}
      actions={
        <Action variant="filled" run={() => request("GET /audit/verify").then(setVerification)}>
          {t("Verify the chain")}
        </Action>
      }
    >
      {verification && <Verdict {...verification} />}
      <Filters filters={filters} />
      <Panel>
        <Loaded query={page}>
          {({ items, nextAfter }) => (
            <>
              <Records
                items={items}
                columns={columns}
                keyOf={({ sequence }) => sequence}
                empty={t("No record matches.")}
              />
              <Group justify="center">
                <Button variant="default" disabled={!after} onClick={() => setAddress(filter)}>
                  {t("Newest")}
                </Button>
                <Button
                  variant="default"
                  disabled={nextAfter === null}
                  onClick={() => setAddress({ ...filter, after: String(nextAfter) })}
                >
                  {t("Older")}
                </Button>
              </Group>
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function Verdict({
  valid,
  length,
  dropped,
  firstInvalidSequence: at,
  problem,
  checkpoint,
}: Verification): ReactElement {
  if (!valid) {
    return (
      <Notice tone="bad">
        <b>{t("The chain is broken. Tell whoever runs Falaj.")}</b>
        {at !== null && t(" The first bad record is {at}.", { at })}
        {problem && <English>{problem}</English>}
      </Notice>
    );
  }
  const [count, signed] = [countText(length - dropped), momentText(checkpoint?.signedAt ?? null)];
  return (
    <Notice tone="good">
      <b>{t("The chain is intact. ")}</b>
      {t("Records checked: {count}. Last signed: {signed}.", { count, signed })}
    </Notice>
  );
}

function Details({ record }: { record: AuditRecord }): ReactElement {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...inRow} onClick={open}>
        {t("Details")}
      </Button>
      <Modal opened={isOpen} onClose={close} size="xl" title={actionText(record.action)}>
        <Code block dir="ltr" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
          {JSON.stringify(record, null, 2)}
        </Code>
      </Modal>
    </>
  );
}
