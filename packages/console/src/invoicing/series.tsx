import type { NumberSeries } from "@falaj/contracts/preferences";
import type { ButtonProps } from "@mantine/core";
import type { ReactElement } from "react";
import { request } from "../api/request.ts";
import { Choice, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { today } from "../words/calendar.ts";
import type { Words } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";

type Kind = NumberSeries["kind"];

export const seriesKinds: Words<Kind> = { invoice: t("Invoices"), "credit-note": t("Credit notes") };

/** The prefixes to offer, the likeliest first. One that names a past year goes last. */
export function prefixesFor(kind: Kind, series: readonly Pick<NumberSeries, "prefix" | "kind">[]): string[] {
  const year = today().slice(0, 4);
  const own = series.filter((each) => each.kind === kind).map(({ prefix }) => prefix);
  const isPast = (prefix: string): boolean => /20\d\d/.test(prefix) && !prefix.includes(year);
  const usual = `${kind === "invoice" ? "INV" : "CN"}-${year}-`;
  return [...new Set([...own.filter((prefix) => !isPast(prefix)), usual, ...own])];
}

/** The saved list is read again first, so that a colleague's series stays. */
export async function changeSeries(prefix: string, replacement?: NumberSeries): Promise<void> {
  const others = (await request("GET /preferences")).numberSeries.filter((each) => each.prefix !== prefix);
  await request("PATCH /preferences", { body: { numberSeries: replacement ? [replacement, ...others] : others } });
}

interface Props {
  /** The user is asked, unless it is given. */
  readonly kind?: Kind;
  readonly button?: ButtonProps;
  readonly onSaved?: (prefix: string) => void;
}

export function SeriesDialog({ kind, button, onSaved }: Props): ReactElement {
  const save = async ({ next = "", kind: chosen }: Entered): Promise<void> => {
    const [, prefix = "", digits = ""] = /^(.+?)(\d{1,9})$/.exec(next) ?? [];
    const width = digits.startsWith("0") ? digits.length : 1;
    await changeSeries(prefix, { prefix, firstNumber: Number(digits), width, kind: kind ?? (chosen as Kind) });
    onSaved?.(prefix);
  };
  return (
    <FormDialog label={t("New series")} button={button} save={save}>
      <Field
        name="next"
        label={t("The next number, in full")}
        description={t(
          "Such as INV-0001, or INV-2026-1001 to carry on from another system. It needs a prefix, and ends in digits.",
        )}
        pattern=".*\D\d*[1-9]\d*"
        isNumber
        dir="ltr"
        required
        data-autofocus
      />
      {!kind && <Choice name="kind" label={fields.documentKind} words={seriesKinds} />}
    </FormDialog>
  );
}
