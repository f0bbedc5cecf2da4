import type { FileQuery } from "@falaj/contracts/files";
import type { CsvPreset } from "@falaj/contracts/master-data";
import type { Period } from "@falaj/contracts/reporting";
import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { Findings } from "../parts/findings.tsx";
import { Choice, Columns } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { t } from "../words/language.ts";
import { compare, type OpenedRegister, openRegister, type Refused } from "./compare.ts";
import { Results } from "./results.tsx";

interface Props {
  readonly file: File;
  /** Tells one choice of a file from the next. */
  readonly turn: number;
  readonly period: Period | undefined;
}

/** A file is sent when something is chosen, and not whenever the window is looked at. */
const once = { gcTime: 0, refetchOnWindowFocus: false, refetchOnReconnect: false };

const dateOrders = {
  dmy: t("Day first: 31/12/2026"),
  mdy: t("Month first: 12/31/2026"),
  ymd: t("Year first: 26-12-31"),
};
const decimalMarks = { point: "1,250.50", comma: "1.250,50" };

export function Comparison({ file, turn, period }: Props): ReactElement {
  const opened = useQuery({ ...once, queryKey: ["register", turn], queryFn: () => openRegister(file) });
  return <Loaded query={opened}>{(register) => <Compared {...register} turn={turn} period={period} />}</Loaded>;
}

function Compared({ file, sheets, layouts, presets, mapping, turn, period }: Props & OpenedRegister): ReactElement {
  const [reading, setReading] = useState<FileQuery>({ mapping });
  const change = (changed: FileQuery): void => setReading({ ...reading, ...changed });
  const query = { ...reading, ...period };
  const result = useQuery({
    ...once,
    enabled: Boolean(period),
    queryKey: ["reconciliation", turn, query],
    queryFn: () => compare(file, query),
  });
  const ways = Object.fromEntries([
    ...layouts.map(({ name }) => [`saved ${name}`, name]),
    ...presets.map(({ id, name }) => [`preset ${id}`, name]),
  ]);
  const chooseWay = (way: string): void =>
    change({
      mapping: layouts.find(({ name }) => way === `saved ${name}`)?.name,
      preset: presets.find(({ id }) => way === `preset ${id}`)?.id,
    });
  const choice = (
    name: "sheet" | "dateOrder" | "decimalMark",
    label: string,
    words: Record<string, string>,
  ): ReactElement => (
    <Choice
      label={label}
      words={words}
      blank={t("Found automatically")}
      value={reading[name] ?? ""}
      onChange={({ target }) => change({ [name]: target.value || undefined })}
    />
  );
  return (
    <>
      <Panel title={file.name}>
        <Columns count={sheets.length > 1 ? 4 : 3}>
          <Choice
            label={t("Layout")}
            words={ways}
            blank={t("By the names of its columns")}
            value={reading.mapping ? `saved ${reading.mapping}` : (reading.preset && `preset ${reading.preset}`) || ""}
            onChange={({ target }) => chooseWay(target.value)}
          />
          {sheets.length > 1 &&
            choice("sheet", t("Sheet"), {
              ...Object.fromEntries(sheets.map((name) => [name, name])),
              "*": t("All with the same columns"),
            })}
          {choice("dateOrder", t("Dates"), dateOrders)}
          {choice("decimalMark", t("Numbers"), decimalMarks)}
        </Columns>
      </Panel>
      {period && (
        <Loaded query={result}>
          {(found) =>
            "refusals" in found ? (
              <Unread {...found} presets={presets} readAs={(id) => chooseWay(`preset ${id}`)} />
            ) : (
              <Results {...found} />
            )
          }
        </Loaded>
      )}
    </>
  );
}

interface UnreadProps extends Refused {
  readonly presets: readonly CsvPreset[];
  readonly readAs: (preset: string) => void;
}

function Unread({ refusals, presets, readAs }: UnreadProps): ReactElement {
  const { rule, detail } = refusals[0] ?? {};
  const fitting = presets.find(({ id }) => id === detail?.preset);
  if (fitting) {
    return (
      <Notice tone="plain">
        {t("This looks like an export from {name}.", { name: fitting.name.replace(/:.*/, "") })}{" "}
        <Button size="compact-sm" onClick={() => readAs(fitting.id)}>
          {t("Read it that way")}
        </Button>
      </Notice>
    );
  }
  const lacksBasics = detail?.missing?.some((column) => column === "invoice_id" || column === "invoice_total");
  if (rule === "FILE_CONTENT_TYPE")
    return <Notice tone="bad">{t("A register must be an Excel (.xlsx) or CSV file.")}</Notice>;
  return (
    <Notice tone="bad">
      {lacksBasics ? (
        t(
          "Falaj could not find the numbers and the totals. Head their columns “Number” and “Total”, or choose a layout.",
        )
      ) : (
        <Findings findings={refusals} />
      )}
    </Notice>
  );
}
