import type { AuditQuery, AuditRecord, Verification } from "@falaj/contracts/audit";
import { Button, Code, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { Action, inRow } from "../parts/action.tsx";
import { Filters } from "../parts/filters.tsx";
import { English } from "../parts/findings.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, OlderPages, Records } from "../parts/records.tsx";
import { Loaded, Notice, Status } from "../parts/states.tsx";
import { productName } from "../shell/brand.tsx";
import { localDay } from "../words/calendar.ts";
import { outcomes, type Words, wordFor } from "../words/codes.ts";
import { countText, momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { subjects } from "./actions.ts";
import { DocumentFilter } from "./document-filter.tsx";
import { Sentence } from "./sentence.tsx";

const filters = [
  { name: "action", label: t("What"), words: subjects },
  { name: "actor", label: t("Who (whole username)"), type: "search" },
  { name: "from", label: t("From"), type: "date" },
  { name: "to", label: t("To"), type: "date" },
] as const;

const ownActors: Words = { falaj: productName, retention: productName, network: t("The network") };

const columns: Column<AuditRecord>[] = [
  { title: t("No."), cell: ({ sequence }) => sequence },
  { title: t("When"), cell: ({ occurredAt }) => momentText(occurredAt) },
  { title: t("Who"), cell: ({ actor }) => wordFor(ownActors, actor) },
  {
    title: t("What"),
    cell: (record) => (
      <>
        <Sentence record={record} /> {record.outcome === "failure" && <Status tone="bad">{outcomes.failed}</Status>}
        {record.outcome === "unknown" && <Status tone="waiting">{t("Result unknown")}</Status>}
      </>
    ),
  },
  { cell: (record) => <Details record={record} /> },
];

function queryOf({ action, actor, document, from, to, after }: Partial<Words>): AuditQuery {
  return {
    // The API takes a prefix, and "leg" also begins "legal-hold".
    action: action && `${action.replace(/\.$/, "")}.`,
    actor: actor?.trim(),
    document,
    from: localDay(from)?.start,
    to: localDay(to)?.end,
    after: /^\d{1,15}$/.test(after ?? "") ? Number(after) : undefined,
    order: "desc",
    limit: 25,
  };
}

export function AuditPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const { after, ...filter } = Object.fromEntries(address);
  const query = queryOf({ ...filter, after });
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
      <Filters filters={filters} keep={["document"]}>
        <DocumentFilter />
      </Filters>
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
              <OlderPages
                isAtNewest={!after}
                older={nextAfter === null ? null : String(nextAfter)}
                onChange={(next) => setAddress(next ? { ...filter, after: next } : filter)}
              />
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
        {t("Technical record")}
      </Button>
      <Modal opened={isOpen} onClose={close} size="xl" title={t("Technical record")}>
        <Code block dir="ltr" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
          {JSON.stringify(record, null, 2)}
        </Code>
      </Modal>
    </>
  );
}
