import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { Field } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { Notice } from "../parts/states.tsx";
import { thisQuarter } from "../words/calendar.ts";
import { t } from "../words/language.ts";
import { Comparison } from "./comparison.tsx";
import { RegisterDrop } from "./register-drop.tsx";

/** A year passes through 0002 and 0020 while it is typed. */
function dayIn(text: string | null): string | undefined {
  return text && /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : undefined;
}

export function ReconcilePage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const [chosen, setChosen] = useState<{ file: File; turn: number }>();
  const quarter = thisQuarter();
  const period = { from: dayIn(address.get("from")) ?? quarter.from, to: dayIn(address.get("to")) ?? quarter.to };
  const isBackwards = period.from > period.to;
  const bound = (name: "from" | "to", label: string): ReactElement => (
    <Field
      type="date"
      label={label}
      defaultValue={period[name]}
      onChange={({ target: { value } }) => dayIn(value) && setAddress({ ...period, [name]: value }, { replace: true })}
    />
  );
  return (
    <Page
      title={t("Reconciliation")}
      about={t("Compare your books with the sales issued in a period. Nothing is issued or saved.")}
      actions={
        <>
          {bound("from", t("From"))}
          {bound("to", t("To"))}
        </>
      }
    >
      {isBackwards && <Notice tone="bad">{t("The first day of the period is after its last.")}</Notice>}
      <RegisterDrop isCompact={Boolean(chosen)} onFile={(file) => setChosen({ file, turn: performance.now() })} />
      {chosen && <Comparison key={chosen.turn} {...chosen} period={isBackwards ? undefined : period} />}
    </Page>
  );
}
