import type { ReactElement } from "react";
import { Page } from "../parts/page.tsx";
import { Empty } from "../parts/states.tsx";
import { t } from "../words/language.ts";

export function NoSuchPage(): ReactElement {
  return (
    <Page title={t("Page not found")}>
      <Empty>{t("There is no such page, or your role does not include it.")}</Empty>
    </Page>
  );
}
