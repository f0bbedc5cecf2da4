import { Anchor, Button, SimpleGrid } from "@mantine/core";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { useAnswer, useProfile } from "../api/queries.ts";
import { DocumentList } from "../documents/document-list.tsx";
import { ProfileNeeded } from "../master-data/profile-page.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { t } from "../words/language.ts";
import { Attention } from "./attention.tsx";
import { MonthlyCharts } from "./monthly-charts.tsx";

export function OverviewPage(): ReactElement {
  const latest = useAnswer("GET /documents", { query: { limit: 6 } }, { refetchInterval: 15_000 });
  const canWrite = useCanWrite();
  const hasNoProfile = useProfile().data === null;
  return (
    <Page
      title={t("Overview")}
      actions={
        canWrite && (
          <>
            <Button component={Link} to="/upload" variant="default">
              {t("Upload a file")}
            </Button>
            <Button component={Link} to="/new">
              {t("New invoice")}
            </Button>
          </>
        )
      }
    >
      {hasNoProfile && canWrite && <ProfileNeeded />}
      <Attention />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <MonthlyCharts />
      </SimpleGrid>
      <Panel
        title={t("Latest documents")}
        actions={
          <Anchor component={Link} to="/documents" size="sm">
            {t("See all")}
          </Anchor>
        }
      >
        <Loaded query={latest}>
          {({ items }) => (
            <DocumentList items={items} empty={t("No documents yet. Write an invoice, or upload a file.")} />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
