import type { FileColumn } from "@falaj/contracts/files";
import { Text, Title } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { Choice, Columns, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { type Words, wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";
import type { Checked } from "./check-file.ts";
import { columnNames } from "./columns.ts";
import { CellField } from "./fixes.tsx";
import { columnSpeltBy, type Layout, renamedHeaders } from "./layouts.ts";

interface Props {
  readonly checked: Checked;
  /** The layout in use, or a plain one to start from. */
  readonly layout: Layout;
  readonly columns: readonly FileColumn[];
  readonly save: (layout: Layout) => Promise<unknown>;
}

const dateOrders: Words = {
  dmy: t("Day first: 31/12/2026", "اليوم أولاً"),
  mdy: t("Month first: 12/31/2026", "الشهر أولاً"),
};
const decimalMarks: Words = { point: "1,250.50", comma: "1.250,50" };
const asFound = t("As the file shows", "حسب ما يظهر في الملف");

export function LayoutDialog({ checked, layout, columns, save }: Props): ReactElement {
  const names = columns.map(({ name }) => name);
  const headers = [...new Set([...checked.headers, ...renamedHeaders(layout)])];
  const [targets, setTargets] = useState(
    () => new Map(headers.map((header) => [header, layout.columns[header] ?? columnSpeltBy(header, names) ?? ""])),
  );
  const chosen = [...targets].filter(([, target]) => target);
  const isFed = (column: string): boolean => chosen.some(([, target]) => target === column);
  // A refused file has shown all of its headers. A readable one has only shown those that were not read.
  const isRefused = checked.refusals.length > 0;
  const kept = Object.entries(layout.columns).filter(
    ([header, to]) => !isRefused && !targets.has(header) && !isFed(to),
  );
  const missing = checked.refusals[0]?.detail?.missing ?? [];
  const lacking = [...new Set([...missing, ...Object.keys(layout.defaults ?? {})])].filter((column) => !isFed(column));

  const submit = ({ name = "", dateOrder, decimalMark, ...defaults }: Entered): Promise<unknown> =>
    save({
      ...layout,
      name,
      columns: Object.fromEntries([...kept, ...chosen]),
      defaults,
      dateOrder,
      decimalMark,
    } as Layout);
  const words = Object.fromEntries(names.map((name) => [name, wordFor(columnNames, name)]));
  return (
    <FormDialog
      label={t("Match the columns", "مطابقة الأعمدة")}
      submit={t("Save and check again", "الحفظ وإعادة الفحص")}
      button={{ variant: isRefused ? "filled" : "default" }}
      save={submit}
    >
      <Text size="sm">
        {t(
          "Say what each column holds. Falaj remembers it for the next file.",
          "حدّد محتوى كل عمود، وسيتذكره فلج في الملفات التالية.",
        )}
      </Text>
      <Columns>
        {headers.map((header) => (
          <Choice
            key={header}
            label={<bdi>{header}</bdi>}
            words={words}
            blank={t("Leave it out", "تجاهل العمود")}
            value={targets.get(header) ?? ""}
            onChange={({ target }) => setTargets(new Map(targets).set(header, target.value))}
          />
        ))}
      </Columns>
      {lacking.length > 0 && (
        <>
          <Title order={3} size="h6">
            {t("Not in the file", "غير موجود في الملف")}
          </Title>
          <Text size="sm">
            {t(
              "Give a value that holds for every invoice, or leave it to your saved partners and products.",
              "أدخل قيمة تسري على كل الفواتير، أو اتركها لتُستكمل من الشركاء والمنتجات المحفوظة.",
            )}
          </Text>
          <Columns>
            {lacking.map((column) => (
              <CellField key={column} column={column} defaultValue={String(layout.defaults?.[column] ?? "")} />
            ))}
          </Columns>
        </>
      )}
      <Columns>
        <Choice
          name="dateOrder"
          label={t("Dates", "التواريخ")}
          words={dateOrders}
          blank={asFound}
          defaultValue={layout.dateOrder}
        />
        <Choice
          name="decimalMark"
          label={t("Numbers", "الأرقام")}
          words={decimalMarks}
          blank={asFound}
          defaultValue={layout.decimalMark}
        />
        <Field
          name="name"
          label={t("Name of this layout", "اسم هذا التنسيق")}
          required
          maxLength={100}
          defaultValue={layout.name}
        />
      </Columns>
    </FormDialog>
  );
}
