import { Group, Text } from "@mantine/core";
import * as icons from "@radix-ui/react-icons";
import type { ReactElement } from "react";
import { BrowserRouter, Route, Routes } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { Status } from "../parts/states.tsx";
import { Frame } from "../shell/frame.tsx";
import { NoSuchPage } from "../shell/no-such-page.tsx";
import { t } from "../words/language.ts";
import { ActionsPage } from "./actions-page.tsx";
import { DeadLettersPage } from "./failures/dead-letters-page.tsx";
import { FailedPage } from "./failures/failed-page.tsx";
import { OverduePage } from "./failures/overdue-page.tsx";
import { StuckPage } from "./failures/stuck-page.tsx";
import { UnmatchedPage } from "./failures/unmatched-page.tsx";
import { AccessPointPage } from "./network/access-point-page.tsx";
import { SendingPage } from "./network/sending-page.tsx";
import { OverviewPage } from "./overview-page.tsx";
import { live } from "./parts.tsx";
import { TenantPage } from "./tenants/tenant-page.tsx";
import { TenantsPage } from "./tenants/tenants-page.tsx";
import { UsagePage } from "./tenants/usage-page.tsx";

const sections = [
  {
    title: t("Operations"),
    pages: [
      { path: "/", name: t("Overview"), Icon: icons.DashboardIcon, Content: OverviewPage },
      { path: "/tenants", name: t("Tenants"), Icon: icons.IdCardIcon, Content: TenantsPage },
      { path: "/usage", name: t("Usage"), Icon: icons.BarChartIcon, Content: UsagePage },
      { path: "/actions", name: t("Operators' changes"), Icon: icons.ReaderIcon, Content: ActionsPage },
    ],
  },
  {
    title: t("Needs action"),
    pages: [
      { path: "/failed", name: t("Failed"), Icon: icons.CrossCircledIcon, Content: FailedPage },
      { path: "/overdue", name: t("Overdue"), Icon: icons.ClockIcon, Content: OverduePage },
      { path: "/stuck", name: t("Stuck"), Icon: icons.ExclamationTriangleIcon, Content: StuckPage },
      { path: "/unmatched", name: t("Unmatched"), Icon: icons.LinkBreak2Icon, Content: UnmatchedPage },
      { path: "/dead-letters", name: t("Dead letters"), Icon: icons.ArchiveIcon, Content: DeadLettersPage },
    ],
  },
  {
    title: t("The network"),
    pages: [
      { path: "/sending", name: t("Sending and outages"), Icon: icons.PaperPlaneIcon, Content: SendingPage },
      { path: "/access-point", name: t("Access point"), Icon: icons.GlobeIcon, Content: AccessPointPage },
    ],
  },
];

export function OperatorPages(): ReactElement {
  return (
    <BrowserRouter basename={import.meta.env.BASE_URL}>
      <Routes>
        <Route element={<Frame sections={sections} subject={<Installation />} />}>
          {sections.flatMap(({ pages }) =>
            pages.map(({ path, Content }) => <Route key={path} path={path} element={<Content />} />),
          )}
          <Route path="/tenants/:id" element={<TenantPage />} />
          <Route path="*" element={<NoSuchPage />} />
        </Route>
      </Routes>
    </BrowserRouter>
  );
}

/** A pause is easily forgotten, so every page says it. */
function Installation(): ReactElement {
  const isPaused = useAnswer("GET /ops/dispatch", {}, live).data?.paused;
  return (
    <Group gap="xs">
      {isPaused && <Status tone="bad">{t("Sending is paused")}</Status>}
      <Text size="sm" fw={600}>
        {t("Operator's console")}
      </Text>
    </Group>
  );
}
