import type { Role } from "@falaj/contracts/principals";
import * as icons from "@radix-ui/react-icons";
import type { ComponentType, ReactElement } from "react";
import { BrowserRouter, Route, Routes } from "react-router";
import { ApiClientsPage } from "../administration/api-clients-page.tsx";
import { CallbacksPage } from "../administration/callbacks-page.tsx";
import { PreferencesPage } from "../administration/preferences-page.tsx";
import { UsersPage } from "../administration/users-page.tsx";
import { AuditPage } from "../audit/audit-page.tsx";
import { LegalHoldsPage } from "../audit/legal-holds-page.tsx";
import { DocumentPage } from "../documents/document-page.tsx";
import { SearchPage } from "../documents/search-page.tsx";
import { CreditPage } from "../invoicing/credit-page.tsx";
import { InvoicePage } from "../invoicing/invoice-page.tsx";
import { ReissuePage } from "../invoicing/reissue-page.tsx";
import { PartnersPage } from "../master-data/partners-page.tsx";
import { ProductsPage } from "../master-data/products-page.tsx";
import { ProfilePage } from "../master-data/profile-page.tsx";
import { OverviewPage } from "../overview/overview-page.tsx";
import { PurchasesPage } from "../purchases/purchases-page.tsx";
import { ReconcilePage } from "../reconciliation/reconcile-page.tsx";
import { useCanWrite, useSession } from "../session/gate.tsx";
import { UploadPage } from "../uploads/upload-page.tsx";
import { BoxPage } from "../vat-return/box-page.tsx";
import { ReturnPage } from "../vat-return/return-page.tsx";
import { t } from "../words/language.ts";
import { Company } from "./company.tsx";
import { Frame, type MenuSection } from "./frame.tsx";
import { NoSuchPage } from "./no-such-page.tsx";

interface Section extends MenuSection {
  /** Hiding a page is a courtesy. It is the API that refuses. */
  readonly role?: Role;
  readonly pages: readonly (MenuSection["pages"][number] & { Content: ComponentType; writes?: true })[];
}

const sections: readonly Section[] = [
  {
    title: t("Invoicing"),
    pages: [
      { path: "/", name: t("Overview"), Icon: icons.DashboardIcon, Content: OverviewPage },
      { path: "/documents", name: t("Documents"), Icon: icons.FileTextIcon, Content: SearchPage },
      { path: "/new", name: t("New invoice"), Icon: icons.Pencil2Icon, Content: InvoicePage, writes: true },
      { path: "/upload", name: t("Upload a file"), Icon: icons.UploadIcon, Content: UploadPage, writes: true },
      { path: "/purchases", name: t("Purchases"), Icon: icons.EnvelopeOpenIcon, Content: PurchasesPage },
      { path: "/vat", name: t("VAT return"), Icon: icons.BarChartIcon, Content: ReturnPage },
      { path: "/reconcile", name: t("Reconciliation"), Icon: icons.CheckCircledIcon, Content: ReconcilePage },
    ],
  },
  {
    title: t("Company"),
    pages: [
      { path: "/partners", name: t("Partners"), Icon: icons.IdCardIcon, Content: PartnersPage },
      { path: "/products", name: t("Products"), Icon: icons.CubeIcon, Content: ProductsPage },
      { path: "/profile", name: t("Company profile"), Icon: icons.HomeIcon, Content: ProfilePage },
    ],
  },
  {
    title: t("Administration"),
    role: "tenant-admin",
    pages: [
      { path: "/preferences", name: t("Preferences"), Icon: icons.GearIcon, Content: PreferencesPage },
      { path: "/users", name: t("Users"), Icon: icons.PersonIcon, Content: UsersPage },
      {
        path: "/api-clients",
        name: t("API clients"),
        Icon: icons.Link2Icon,
        Content: ApiClientsPage,
      },
      { path: "/callbacks", name: t("Callbacks"), Icon: icons.BellIcon, Content: CallbacksPage },
    ],
  },
  {
    title: t("Audit"),
    role: "auditor",
    pages: [
      { path: "/audit", name: t("Audit chain"), Icon: icons.ReaderIcon, Content: AuditPage },
      {
        path: "/holds",
        name: t("Legal holds"),
        Icon: icons.LockClosedIcon,
        Content: LegalHoldsPage,
      },
    ],
  },
];

export function Pages(): ReactElement {
  const { me } = useSession();
  const canWrite = useCanWrite();
  const allowed = sections
    .filter(({ role }) => !role || me.roles.includes(role))
    .map((section) => ({ ...section, pages: section.pages.filter(({ writes }) => canWrite || !writes) }));
  return (
    <BrowserRouter basename={import.meta.env.BASE_URL}>
      <Routes>
        <Route element={<Frame sections={allowed} subject={<Company />} />}>
          {allowed.flatMap(({ pages }) =>
            pages.map(({ path, Content }) => <Route key={path} path={path} element={<Content />} />),
          )}
          <Route path="/vat/documents" element={<BoxPage />} />
          <Route path="/documents/view" element={<DocumentPage />} />
          {canWrite && <Route path="/documents/credit" element={<CreditPage />} />}
          {canWrite && <Route path="/documents/reissue" element={<ReissuePage />} />}
          <Route path="*" element={<NoSuchPage />} />
        </Route>
      </Routes>
    </BrowserRouter>
  );
}
