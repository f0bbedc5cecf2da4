import type { CsvPreset } from "@falaj/contracts/master-data";
import { Button } from "@mantine/core";
import type { ReactElement } from "react";
import { English, Findings } from "../parts/findings.tsx";
import { Notice } from "../parts/states.tsx";
import { wordFor } from "../words/codes.ts";
import { columnNames } from "../words/columns.ts";
import { listText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { cellsText } from "./cell-fields.tsx";
import type { Checked, Reading } from "./check-file.ts";
import { keyOf, type Layout, layoutsFor, layoutsNear } from "./layouts.ts";
import { statusWordsIn } from "./row-dialogs.tsx";

interface Props {
  readonly checked: Checked;
  readonly saved: readonly Layout[];
  readonly presets: readonly CsvPreset[];
  readonly recheck: (change: Partial<Reading>) => void;
}

/** What concerns the file as a whole. */
export function Remarks({ checked, saved, presets, recheck }: Props): ReactElement {
  const { refusals, skipped, outline, layout } = checked;
  const preset = presets.find(({ id }) => id === (layout ? layout.preset : checked.preset));
  const suggested = !layout && !preset ? presets.find(({ id }) => id === outline?.preset) : undefined;
  const rows = skipped.filter(({ reason }) => reason !== "sheet");
  return (
    <>
      {!layout && outline && layoutsFor(outline, saved).length > 1 && (
        <Notice tone="waiting">{t("Several saved layouts fit this file. Choose one.")}</Notice>
      )}
      {!layout &&
        outline &&
        layoutsFor(outline, saved).length === 0 &&
        layoutsNear(outline, saved).map((near) => (
          <Notice key={near.name} tone="bad">
            {t(
              "The layout “{name}” nearly fits, and was not applied. Without it, numbers lack its prefix and no row is left out.",
              { name: near.name },
            )}{" "}
            <Button size="compact-sm" onClick={() => recheck({ layout: near })}>
              {t("Read it that way")}
            </Button>
          </Notice>
        ))}
      {suggested && (
        <Notice tone="plain">
          {t("This looks like an export from {name}.", { name: suggested.name.replace(/:.*/, "") })}{" "}
          <Button size="compact-sm" onClick={() => recheck({ preset: suggested.id })}>
            {t("Read it that way")}
          </Button>
        </Notice>
      )}
      {refusals.length > 0 && !suggested && <Refusal refusals={refusals} />}
      {preset?.advice && (
        <Notice tone="plain">
          <English>{preset.advice}</English>
        </Notice>
      )}
      {refusals.length === 0 &&
        cautionsOf(checked, preset).map((text) => (
          <Notice key={text} tone="waiting">
            {text}
          </Notice>
        ))}
      {rows.length > 0 && (
        <details>
          <summary>
            {t("{count, plural, one {# row was} other {# rows were}} left out", { count: rows.length })}
          </summary>
          {rows.map(({ row, sheet, invoiceId, message }) => (
            <English
              key={`${sheet} ${row}`}
            >{`${[sheet, row].filter(Boolean).join(" ")}${invoiceId ? ` (${invoiceId})` : ""}: ${message}`}</English>
          ))}
        </details>
      )}
    </>
  );
}

function Refusal({ refusals }: Pick<Checked, "refusals">): ReactElement {
  const missing = refusals[0]?.detail?.missing?.map((column) => wordFor(columnNames, column));
  return (
    <Notice tone="bad">
      {missing ? (
        <>
          <b>{t("Falaj could not find: {missing}.", { missing: listText(missing) })}</b>
          <div>
            {t(
              "Match the columns. If the file lacks a buyer's address, add the buyer as a partner, under the name in the file.",
            )}
          </div>
        </>
      ) : (
        <Findings findings={refusals} />
      )}
    </Notice>
  );
}

function cautionsOf({ items, skipped, outline, layout }: Checked, preset: CsvPreset | undefined): string[] {
  const ofFile = (rule: string): string[] =>
    (items[0]?.warnings ?? []).flatMap((each) => (each.rule === rule ? each.path : []));
  const skips = [layout?.skip, preset?.mapping.skip].flatMap((skip) => Object.entries(skip ?? {}));
  const isSkipped = ({ header, word }: { header: string; word: string }): boolean =>
    skips.some(([name, words]) => keyOf(name) === keyOf(header) && words.map(keyOf).includes(keyOf(word)));
  // A discount that nobody reads makes a wrong invoice. Under a preset, the totals would show it.
  const decided = [layout?.columns, layout?.skip].flatMap((headers) => Object.keys(headers ?? {}).map(keyOf));
  const unread = preset
    ? []
    : (outline?.columns ?? []).filter(
        ({ header, column, words }) => !column && words.length > 0 && !decided.includes(keyOf(header)),
      );
  const absent = ofFile("CSV_ABSENT_COLUMN").filter((header) => layout?.columns[header] !== header);
  const sheets = skipped.flatMap(({ reason, sheet }) => (reason === "sheet" && sheet) || []);
  const defaults = layout?.defaults ?? {};
  return [
    ...(outline ? statusWordsIn(outline) : [])
      .filter((status) => !isSkipped(status))
      .map((status) => t("Some rows have “{word}” under {header}, and would be issued. Leave those rows out.", status)),
    Object.keys(defaults).length > 0 &&
      t("The layout fills in every invoice with: {cells}.", { cells: cellsText(defaults) }),
    sheets.length > 0 &&
      t("No invoices were read from {count, plural, one {the sheet} other {the sheets}} {names}.", {
        count: sheets.length,
        names: listText(sheets),
      }),
    unread.length > 0 &&
      t("These columns were not read: {names}", { names: listText(unread.map(({ header }) => header)) }),
    absent.length > 0 && t("The layout expects columns that this file lacks: {names}", { names: listText(absent) }),
    ofFile("CSV_ENCODING").length > 0 &&
      t("The file does not say how its letters are written. Check the names below, or save it as CSV UTF-8."),
  ].filter((text) => text !== false);
}
