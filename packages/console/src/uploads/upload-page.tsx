import type { FileColumn } from "@falaj/contracts/files";
import { Group } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { PartnerDialog } from "../master-data/partner-dialog.tsx";
import { English, Findings } from "../parts/findings.tsx";
import { Choice } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Failure, Loaded, Loading, Notice } from "../parts/states.tsx";
import { wordFor } from "../words/codes.ts";
import { countText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { type Checked, checkFile, checkNewFile, isXml, problemsOf, unreadHeaders } from "./check-file.ts";
import { columnNames } from "./columns.ts";
import { DropZone } from "./drop-zone.tsx";
import { LayoutDialog } from "./layout-dialog.tsx";
import { type Layout, plainLayout } from "./layouts.ts";
import { ProblemList } from "./problem-list.tsx";
import { Submission } from "./submission.tsx";

const comma = t(", ", "، ");

export function UploadPage(): ReactElement {
  const columns = useAnswer("GET /ingest/file/columns");
  const saved = useAnswer("GET /csv-mappings").data?.items ?? [];
  const check = useMutation({ mutationFn: (run: () => Promise<Checked>) => run() });
  const checked = check.data;
  const checkNew = async (file: File): Promise<Checked> =>
    checkNewFile(file, (await request("GET /csv-mappings")).items);
  return (
    <Page
      title={t("Upload a file", "رفع ملف")}
      about={t(
        "The file is checked first. Nothing is issued until you say so.",
        "يُفحص الملف أولاً، ولا يصدر شيء قبل موافقتك.",
      )}
    >
      <DropZone isCompact={!check.isIdle} onFile={(file) => check.mutate(() => checkNew(file))} />
      {check.isPending && <Loading />}
      {check.error && <Failure error={check.error} />}
      {checked && (
        <Loaded query={columns}>
          {({ items }) => (
            <Verdict
              checked={checked}
              columns={items}
              saved={saved}
              recheck={(layout) => check.mutate(() => checkFile(checked, layout))}
            />
          )}
        </Loaded>
      )}
    </Page>
  );
}

interface Props {
  readonly checked: Checked;
  readonly columns: readonly FileColumn[];
  readonly saved: readonly Layout[];
  readonly recheck: (layout: Layout | undefined) => void;
}

function Verdict({ checked, columns, saved, recheck }: Props): ReactElement {
  const { file, items } = checked;
  const layout =
    checked.layout ??
    plainLayout(
      file.name,
      columns.map(({ name }) => name),
      saved,
    );
  const save = async ({ name, ...body }: Layout): Promise<void> =>
    recheck(await request("PUT /csv-mappings/{name}", { params: { name }, body }));
  const problems = problemsOf(checked);
  const [all, bad] = [items, items.filter(({ valid }) => !valid)].map(({ length }) => countText(length));
  return (
    <>
      <Panel
        title={file.name}
        about={
          items.length > 0 && t(`Invoices: ${all}. With problems: ${bad}.`, `الفواتير: ${all}. فيها مشكلات: ${bad}.`)
        }
        actions={
          !isXml(file) && (
            <Group gap="xs">
              {saved.length > 0 && (
                <Choice
                  aria-label={t("Saved layout", "التنسيق المحفوظ")}
                  words={Object.fromEntries(saved.map(({ name }) => [name, name]))}
                  blank={t("No saved layout", "دون تنسيق محفوظ")}
                  value={checked.layout?.name ?? ""}
                  onChange={({ target }) => recheck(saved.find(({ name }) => name === target.value))}
                />
              )}
              <PartnerDialog button={{ variant: "default" }} onSaved={() => recheck(checked.layout)} />
              <LayoutDialog checked={checked} layout={layout} columns={columns} save={save} />
            </Group>
          )
        }
      >
        <Remarks checked={checked} />
        {problems.length > 0 && <ProblemList problems={problems} layout={layout} save={save} />}
      </Panel>
      {items.some(({ valid }) => valid) && <Submission checked={checked} />}
    </>
  );
}

/** What concerns the file as a whole. */
function Remarks({ checked }: Pick<Props, "checked">): ReactElement {
  const { refusals, skipped } = checked;
  const unread = unreadHeaders(checked);
  const missing = refusals[0]?.detail?.missing?.map((column) => wordFor(columnNames, column)).join(comma);
  if (missing) {
    return (
      <Notice tone="bad">
        <b>{t(`Falaj could not find: ${missing}.`, `لم يجد فلج: ${missing}.`)}</b>
        <div>
          {t(
            "Match the columns. If the file lacks a buyer's address, add the buyer as a partner, under the name in the file.",
            "طابق الأعمدة. وإن كان عنوان المشتري غير موجود في الملف فأضفه شريكاً بالاسم الوارد في الملف.",
          )}
        </div>
      </Notice>
    );
  }
  if (refusals.length > 0) {
    return (
      <Notice tone="bad">
        <Findings findings={refusals} />
      </Notice>
    );
  }
  return (
    <>
      {unread.length > 0 && (
        <Notice tone="waiting">
          {t("These columns were not read: ", "لم تُقرأ هذه الأعمدة: ")}
          <bdi>{unread.join(comma)}</bdi>
        </Notice>
      )}
      {skipped.length > 0 && (
        <details>
          <summary>{t(`Rows left out: ${skipped.length}`, `صفوف مستبعدة: ${skipped.length}`)}</summary>
          {skipped.map(({ row, message }) => (
            <English key={row}>{`${row}: ${message}`}</English>
          ))}
        </details>
      )}
    </>
  );
}
