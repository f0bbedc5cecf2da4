import type { FileOutline } from "@falaj/contracts/files";
import { Checkbox, Stack, Text } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { Choice, Columns, choose, type Entered, Field, FormDialog } from "../parts/form.tsx";
import type { Words } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { CellFields, cellsEntered } from "./cell-fields.tsx";
import { type Fixing, saveAndCheck } from "./repair-dialog.tsx";

interface Props extends Fixing {
  readonly outline: FileOutline;
}

const NOT_ISSUED = /^(draft|void(ed)?|cancell?ed|deleted|مسودة|ملغ(اة|ى|ي|ية))$/i;

/** The words in a file by which books mark what must not be issued. */
export function statusWordsIn({ columns }: FileOutline): { header: string; word: string }[] {
  return columns.flatMap(({ header, words }) =>
    words.filter((word) => NOT_ISSUED.test(word)).map((word) => ({ header, word })),
  );
}

function headersOf({ columns }: FileOutline): Words {
  return Object.fromEntries(columns.map(({ header }) => [header, header]));
}

export function SkipDialog({ outline, change }: Props): ReactElement {
  const save = ({ header = "", ...ticked }: Entered): Promise<unknown> =>
    change((layout) => {
      const words = [...new Set([...(layout.skip?.[header] ?? []), ...(Object.values(ticked) as string[])])];
      return words.length > 0 ? { ...layout, skip: { ...layout.skip, [header]: words } } : layout;
    });
  return (
    <FormDialog label={t("Leave rows out")} button={{ variant: "default" }} submit={saveAndCheck} save={save}>
      <Text size="sm">
        {t("Rows with these words are never issued: drafts, cancelled invoices, sales to consumers.")}
      </Text>
      <SkipFields outline={outline} />
    </FormDialog>
  );
}

function SkipFields({ outline }: Pick<Props, "outline">): ReactElement {
  const likely = statusWordsIn(outline)[0] ?? outline.columns.find(({ header }) => /status|حالة/i.test(header));
  const [header, setHeader] = useState(likely?.header ?? "");
  return (
    <>
      <Choice
        name="header"
        label={t("Column")}
        words={headersOf(outline)}
        blank={choose}
        required
        value={header}
        onChange={({ target }) => setHeader(target.value)}
      />
      <Stack gap="xs" key={header}>
        {outline.columns
          .find((column) => column.header === header)
          ?.words.map((word, at) => (
            <Checkbox
              key={word}
              name={`word.${at}`}
              value={word}
              label={<bdi>{word}</bdi>}
              defaultChecked={NOT_ISSUED.test(word)}
            />
          ))}
      </Stack>
      <Field name="other" label={t("Another word")} />
    </>
  );
}

const tests: Words = {
  is: t("is"),
  begins: t("begins with"),
  filled: t("is filled"),
  blank: t("is blank or zero"),
};

export function conditionText(header: string, word: string): string {
  if (word === "" || word === "*") return `${header} ${word ? tests.filled : tests.blank}`;
  return word.endsWith("*") ? `${header} ${tests.begins} “${word.slice(0, -1)}”` : `${header} ${tests.is} “${word}”`;
}

export function RuleDialog({ outline, change }: Props): ReactElement {
  const save = (entered: Entered): Promise<unknown> => {
    const conditions = [0, 1].flatMap((at) => {
      const [header, test = "is", word = ""] = ["header", "test", "word"].map((name) => entered[`${name}.${at}`]);
      return header ? [[header, { is: word, begins: `${word}*`, filled: "*", blank: "" }[test]]] : [];
    });
    const copy = entered.cited ? { preceding_invoice_id: entered.cited } : undefined;
    const rule = { when: Object.fromEntries(conditions), set: cellsEntered(entered), copy };
    return change((layout) => ({ ...layout, rules: [...(layout.rules ?? []), rule] }));
  };
  return (
    <FormDialog label={t("Add a rule")} button={{ variant: "default" }} submit={saveAndCheck} save={save}>
      <Text size="sm">
        {t("For example: where the ledger of overseas sales is filled, the sale is a zero-rated export.")}
      </Text>
      <Condition at={0} label={t("Where")} outline={outline} />
      <Condition at={1} label={t("And where")} outline={outline} />
      <CellFields asked={["tax_category"]} />
      <Choice name="cited" label={t("The credited invoice is named in")} words={headersOf(outline)} blank={choose} />
    </FormDialog>
  );
}

function Condition({ at, label, outline }: Pick<Props, "outline"> & { at: number; label: string }): ReactElement {
  const [test, setTest] = useState("is");
  return (
    <Columns count={3}>
      <Choice name={`header.${at}`} label={label} words={headersOf(outline)} blank={choose} required={at === 0} />
      <Choice
        name={`test.${at}`}
        label={at === 0 ? t("Condition") : t("Second condition")}
        words={tests}
        value={test}
        onChange={({ target }) => setTest(target.value)}
      />
      {["is", "begins"].includes(test) && (
        <Field name={`word.${at}`} label={at === 0 ? t("Word") : t("Second word")} required={at === 0} />
      )}
    </Columns>
  );
}
