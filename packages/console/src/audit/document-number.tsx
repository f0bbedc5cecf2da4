import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { t } from "../words/language.ts";

/** A link by the document's number, where only its id is at hand. They differ for a received document alone. */
export function DocumentNumber({ id, known }: { id: string; known?: string }): ReactElement {
  const mustAsk = !known && id.startsWith("in-");
  const { data, isLoading } = useAnswer(
    "GET /documents/{integrationId}",
    { params: { integrationId: id } },
    { enabled: mustAsk, staleTime: Number.POSITIVE_INFINITY },
  );
  if (!mustAsk) return <DocumentLink id={id} number={known ?? id} />;
  return isLoading ? <span aria-busy>…</span> : <DocumentLink id={id} number={data?.header?.id || t("(no number)")} />;
}
