import type { AuditRecord } from "@falaj/contracts/audit";
import { Text } from "@mantine/core";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { emirates, wordFor } from "../words/codes.ts";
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

function stateOf(record: AuditRecord): string | undefined {
  const { state, leg, removed, emirate } = record.details;
  if (state === "PENDING") return leg === "TRANSPORT" ? "delivering" : "reporting";
  if (removed) return "removed";
  return emirate ? "chosen" : (textIn(record, "state") ?? textIn(record, "status"));
}

function templateOf(record: AuditRecord): string {
  const { action } = record;
  return (
    sentencesByState[`${action} ${stateOf(record)}`] ?? sentences[action] ?? t("A change was recorded: {subject}.")
  );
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
    case "date":
      return dayText(textIn(record, "date"));
    case "emirate":
      return wordFor(emirates, textIn(record, "emirate"));
    case "subject":
      return wordFor(subjects, action.split(".")[0]);
    default:
      return textIn(record, slot);
  }
}

/** What happened, in a sentence, with the note or reason that its author gave. */
export function Sentence({ record }: { record: AuditRecord }): ReactElement {
  const template = templateOf(record);
  const parts = (valueFor(record, "name") ? template : template.replace(" {name}", "")).split(/(\{\w+\})/);
  const note = textIn(record, "note") ?? textIn(record, "reason");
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
