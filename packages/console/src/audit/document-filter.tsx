import { Button, Group, Select, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { inRow } from "../parts/action.tsx";
import { inAddress } from "../parts/filters.tsx";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { DocumentNumber } from "./document-number.tsx";

/** Two suppliers may use one number, so the document is chosen from a list and the address holds its id. */
export function DocumentFilter(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const id = address.get("document");
  const choose = (document: string | null): void => {
    const { after: _after, document: _document, ...others } = inAddress();
    setAddress(document ? { ...others, document } : others);
  };
  if (!id) return <Picker onChange={choose} />;
  return (
    <Group gap="xs">
      <Text size="sm">
        {t("Only the records of")} <DocumentNumber id={id} />
      </Text>
      <Button {...inRow} onClick={() => choose(null)}>
        {t("Show all records")}
      </Button>
    </Group>
  );
}

function Picker({ onChange }: { onChange: (id: string | null) => void }): ReactElement {
  const [typed, setTyped] = useState("");
  const [q] = useDebouncedValue(typed, 250);
  const found = useAnswer("GET /documents", { query: { q, limit: 10 } }, { enabled: q.trim() !== "" });
  const items = q === typed ? found.data?.items : undefined;
  const data = (items ?? []).map(({ integrationId, invoiceId, direction, buyerName, sellerName, issueDate }) => ({
    value: integrationId,
    label: [invoiceId ?? t("(no number)"), direction === "inbound" ? sellerName : buyerName, dayText(issueDate)]
      .flatMap((part) => (part ? `\u2068${part}\u2069` : []))
      .join(" · "),
  }));
  return (
    <Select
      label={t("Document")}
      placeholder={t("Number, name or TRN")}
      maw={480}
      searchable
      value={null}
      data={data}
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      onChange={onChange}
      nothingFoundMessage={items && t("No document matches.")}
    />
  );
}
