import type { ReactElement } from "react";
import { Refusal, saveFile } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Panel } from "../parts/page.tsx";
import { t } from "../words/language.ts";

export function ExportPanel({ tenantId, read }: { tenantId: string; read: () => Promise<Blob> }): ReactElement {
  const save = async (): Promise<void> => {
    // The zip is made as it is read, so a failure part of the way breaks the connection.
    const zip = await read().catch((error: unknown) => {
      throw error instanceof Refusal
        ? error
        : new Error(t("The download was cut short, and nothing was saved. Download it again."));
    });
    saveFile(`${tenantId}-export.zip`, zip);
  };
  return (
    <Panel
      title={t("Export everything")}
      about={t(
        "Every document with its evidence, the audit chain, the master data and the settings, in one signed zip. It can take minutes.",
      )}
      actions={<Action run={save}>{t("Download the export")}</Action>}
    />
  );
}
