import { Group } from "@mantine/core";
import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { PartnerDialog } from "../master-data/partner-dialog.tsx";
import { Choice, Columns } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { t } from "../words/language.ts";
import type { Checked, Reading } from "./check-file.ts";
import { LayoutDialog } from "./layout-dialog.tsx";
import { type Change, newLayout, saveChange } from "./layouts.ts";
import { ProblemList } from "./problem-list.tsx";
import { Remarks } from "./remarks.tsx";
import { RuleDialog, SkipDialog } from "./row-dialogs.tsx";
import { SavedAnswers } from "./saved-answers.tsx";

interface Props {
  readonly checked: Checked;
  readonly recheck: (change: Partial<Reading>) => void;
}

/** How a file is read, what is wrong with it, and the means to mend that. */
export function FilePanel({ checked, recheck }: Props): ReactElement {
  const { file, items, outline } = checked;
  const saved = useAnswer("GET /csv-mappings").data?.items ?? [];
  const presets = useAnswer("GET /csv-presets").data?.items ?? [];
  const layout = checked.layout ?? newLayout(file.name, checked.preset, outline, saved);
  const change = async (edit: Change): Promise<void> =>
    recheck({ layout: await saveChange(layout, Boolean(checked.layout), edit) });
  const bad = items.filter(({ valid }) => !valid).length;
  const ways = Object.fromEntries([
    ...saved.map(({ name }) => [`saved ${name}`, name]),
    ...presets.map(({ id, name }) => [`preset ${id}`, name]),
  ]);
  const chooseWay = (way: string): void =>
    recheck({
      layout: saved.find(({ name }) => way === `saved ${name}`),
      preset: presets.find(({ id }) => way === `preset ${id}`)?.id,
    });
  return (
    <>
      <Panel
        title={file.name}
        about={
          items.length > 0 && t("Invoices: {all, number}. With problems: {bad, number}.", { all: items.length, bad })
        }
        actions={
          outline && (
            <Group gap="xs">
              <PartnerDialog button={{ variant: "default" }} onSaved={() => recheck({})} />
              <SkipDialog outline={outline} change={change} />
              <RuleDialog outline={outline} change={change} />
              <LayoutDialog checked={checked} outline={outline} layout={layout} change={change} />
            </Group>
          )
        }
      >
        {(outline || checked.layout || checked.preset) && (
          <Columns count={3}>
            <Choice
              label={t("Layout")}
              words={ways}
              blank={t("Falaj's own columns, or a new layout")}
              value={
                checked.layout ? `saved ${checked.layout.name}` : (checked.preset && `preset ${checked.preset}`) || ""
              }
              onChange={({ target }) => chooseWay(target.value)}
            />
            {outline && outline.sheets.length > 1 && (
              <Choice
                label={t("Sheet")}
                words={{
                  ...Object.fromEntries(outline.sheets.map((name) => [name, name])),
                  "*": t("All with the same columns"),
                }}
                value={checked.sheet ?? (items.some(({ sourceRef }) => sourceRef.sheet) ? "*" : (outline.sheet ?? ""))}
                onChange={({ target }) => recheck({ sheet: target.value })}
              />
            )}
          </Columns>
        )}
        <Remarks checked={checked} saved={saved} presets={presets} recheck={recheck} />
        {bad > 0 && <ProblemList checked={checked} change={change} />}
      </Panel>
      {checked.layout && (
        <SavedAnswers
          checked={checked}
          layout={checked.layout}
          change={change}
          onDeleted={() => recheck({ layout: undefined, preset: undefined })}
        />
      )}
    </>
  );
}
