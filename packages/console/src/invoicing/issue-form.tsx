import type { Violation } from "@falaj/invoice";
import type { Calculated } from "@falaj/invoice/calculator";
import { type ReactElement, type ReactNode, useState } from "react";
import { Dialog, Form } from "../parts/form.tsx";
import { documentKinds, wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { Review } from "./review.tsx";
import type { Unsent } from "./unsent.ts";

interface Props {
  /** What the form comes to, with amounts and UUIDs. */
  readonly calculate: () => Promise<Calculated[]>;
  readonly cautions?: readonly Violation[];
  readonly unsent?: Unsent;
  readonly children: ReactNode;
}

export function IssueForm({ calculate, children, ...review }: Props): ReactElement {
  const [documents, setDocuments] = useState<Calculated[]>();
  const close = (): void => setDocuments(undefined);
  const title = documents?.length === 1 ? wordFor(documentKinds, documents[0]?.documentKind) : t("Review and issue");
  return (
    <>
      <Form submit={t("Review and issue")} save={() => calculate().then(setDocuments)}>
        {children}
      </Form>
      <Dialog opened={Boolean(documents)} onClose={close} title={title}>
        {documents && <Review {...review} documents={documents} onCancel={close} />}
      </Dialog>
    </>
  );
}
