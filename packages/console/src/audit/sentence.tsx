import type { AuditRecord } from "@falaj/contracts/audit";
import { Text } from "@mantine/core";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { wordFor } from "../words/codes.ts";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { subjects } from "./actions.ts";
import { DocumentNumber } from "./document-number.tsx";
import { sentences, sentencesByState } from "./sentences.ts";

/** The actions whose resource is a name that people know, and not an id. */
const NAMED_BY_RESOURCE = /^(legal-hold|csv-mapping|participant|api-client|audit)\.|^user\.added$/;

function textIn({ details }: AuditRecord, name: string): string | undefined {
  const value = details[name];
  return typeof value === "string" && value ? value : undefined;
}

function templateOf(record: AuditRecord): string {
  const { action, details } = record;
  const waiting = details.leg === "TRANSPORT" ? "delivering" : "reporting";
  const state = details.state === "PENDING" ? waiting : (textIn(record, "state") ?? textIn(record, "status"));
  return sentencesByState[`${action} ${state}`] ?? sentences[action] ?? t("A change was recorded: {subject}.");
}

function valueFor(record: AuditRecord, slot: string): ReactNode {
  const { action, resource } = record;
  switch (slot) {
    case "document":
      return <DocumentNumber id={resource} known={textIn(record, "invoiceId")} />;
    case "name":
      return textIn(record, "name") ?? textIn(record, "username") ?? (NAMED_BY_RESOURCE.test(action) && resource);
    case "period":
      return `${dayText(textIn(record, "from"))} – ${dayText(textIn(record, "to"))}`;
    case "subject":
      return wordFor(subjects, action.split(".")[0]);
    default:
      return textIn(record, slot);
  }
}

/** What happened, in a sentence, with the note that its author left. */
export function Sentence({ record }: { record: AuditRecord }): ReactElement {
  const template = templateOf(record);
  const parts = (valueFor(record, "name") ? template : template.replace(" {name}", "")).split(/(\{\w+\})/);
  const note = textIn(record, "note");
  return (
    <>
      {parts.map((part) => (
        <Fragment key={part}>{part.startsWith("{") ? <bdi>{valueFor(record, part.slice(1, -1))}</bdi> : part}</Fragment>
      ))}
      {note && (
        <Text size="xs" c="dimmed">
          <bdi>{note}</bdi>
        </Text>
      )}
    </>
  );
}
