import type { Entry, NewEntry, VatReturn } from "@falaj/contracts/reporting";
import { NativeSelect, Text } from "@mantine/core";
import { randomId } from "@mantine/hooks";
import { type ReactElement, useState } from "react";
import { request } from "../api/request.ts";
import { ConfirmedAction } from "../parts/action.tsx";
import { Columns, choose, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { figureNames } from "./boxes.tsx";
import { boxTitles, isTotal, titleOf } from "./words.ts";

const boxChoices = [...boxTitles.keys()]
  .filter((box) => !isTotal(box))
  .map((value) => ({ value, label: titleOf(value) }));

export const entryColumns: Column<Entry>[] = [
  { title: t("Box|VAT return"), cell: ({ box }) => box },
  { title: t("Reason"), cell: ({ reason }) => reason },
  { title: t("Date"), cell: ({ date }) => dayText(date) },
  { title: t("Added by"), cell: ({ actor }) => actor },
  ...(["amount", "vat", "adjustment"] as const).map(
    (name): Column<Entry> => ({
      title: figureNames[name],
      isNumber: true,
      cell: (entry) => <Money amount={entry[name]} />,
    }),
  ),
];

const removal: Column<Entry> = {
  writes: true,
  cell: ({ id }) => (
    <ConfirmedAction
      question={t("The return will no longer include it.")}
      run={() => request("DELETE /reports/vat201/entries/{id}", { params: { id } })}
    >
      {t("Remove")}
    </ConfirmedAction>
  ),
};

export function Entries({ draft }: { draft: VatReturn }): ReactElement {
  // Kept until it is saved, so that a second try after a lost answer adds nothing twice.
  const [id, setId] = useState(newId);
  const save = async (entered: Entered): Promise<void> => {
    await request("PUT /reports/vat201/entries/{id}", {
      params: { id },
      body: { date: draft.to, ...entered } as NewEntry,
    });
    setId(newId());
  };
  const adding = useCanWrite() && (
    <FormDialog label={t("Add to a box")} button={{ variant: "default" }} save={save}>
      <EntryFields />
    </FormDialog>
  );
  return (
    <Panel title={t("What you have added")} actions={adding}>
      <Records
        items={draft.entries}
        columns={[...entryColumns, removal]}
        keyOf={(entry) => entry.id}
        empty={t("Nothing yet.")}
      />
    </Panel>
  );
}

function newId(): string {
  return randomId(`${Date.now()}-`);
}

/** Only the figures that the form has in the chosen box. */
function EntryFields(): ReactElement {
  const [box, setBox] = useState("");
  const figure = (name: keyof typeof figureNames): ReactElement => (
    <Field name={name} label={figureNames[name]} inputMode="decimal" dir="ltr" />
  );
  return (
    <>
      <NativeSelect
        name="box"
        label={t("Box|VAT return")}
        data={[{ value: "", label: choose }, ...boxChoices]}
        onChange={({ target }) => setBox(target.value)}
        required
        data-autofocus
      />
      <Columns count={3}>
        {figure("amount")}
        {box !== "4" && box !== "5" && figure("vat")}
        {/^(1[a-g]|9)$/.test(box) && figure("adjustment")}
      </Columns>
      <Text size="sm" c="dimmed">
        {t(
          "In AED, with the amount before VAT. Write a minus to take something off. An import or a foreign service needs two entries: box 6 or 3 for the VAT due, and box 10 for what you recover.",
        )}
      </Text>
      <Field name="reason" label={t("Reason")} maxLength={500} required />
    </>
  );
}
