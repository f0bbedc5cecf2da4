import type { CallbackConfiguration, Delivery } from "@falaj/contracts/callbacks";
import { Checkbox } from "@mantine/core";
import { Fragment, type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { Action, inRow } from "../parts/action.tsx";
import { type Entered, Field, Form } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded, Notice, Status } from "../parts/states.tsx";
import { type Words, wordFor } from "../words/codes.ts";
import { momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { SecretNotice, type Secrets } from "./secret-notice.tsx";

const events: Words<Delivery["type"]> = {
  "inbound-document": t("Document received", "استلام مستند"),
  "inbound-rejected": t("Document rejected", "رفض مستند"),
  "outbound-delivered": t("Document delivered", "تسليم مستند"),
  "outbound-failed": t("Document not delivered", "تعذّر تسليم مستند"),
  "reporting-reported": t("Report accepted", "قبول التقرير"),
  "reporting-failed": t("Report failed", "فشل التقرير"),
  "fta-outage": t("Tax authority outage", "انقطاع خدمة الهيئة"),
  ping: t("Test", "اختبار"),
};

const states: Record<Delivery["state"], ReactElement> = {
  DELIVERED: <Status tone="good">{t("Delivered", "تم التسليم")}</Status>,
  PENDING: <Status tone="waiting">{t("Trying", "قيد المحاولة")}</Status>,
  DEAD: <Status tone="bad">{t("Gave up", "توقفت المحاولات")}</Status>,
  CANCELLED: <Status tone="plain">{t("Cancelled", "ملغى")}</Status>,
};

const columns: Column<Delivery>[] = [
  { title: t("When", "الوقت"), cell: ({ occurredAt }) => momentText(occurredAt) },
  { title: t("Event", "الحدث"), cell: ({ type }) => wordFor(events, type) },
  { title: t("Document", "المستند"), cell: ({ integrationId: id }) => id && <DocumentLink id={id} /> },
  { title: t("Status", "الحالة"), cell: ({ state }) => states[state] },
  { title: t("Attempts", "المحاولات"), isNumber: true, cell: ({ attempts }) => attempts },
  { title: t("Last answer", "آخر رد"), cell: ({ lastStatus, lastError }) => lastStatus ?? lastError },
  {
    cell: ({ id, state }) =>
      state === "DEAD" && (
        <Action {...inRow} run={() => request("POST /callbacks/deliveries/{id}/retry", { params: { id } })}>
          {t("Try again", "إعادة المحاولة")}
        </Action>
      ),
  },
];

export function CallbacksPage(): ReactElement {
  const configuration = useAnswer("GET /callbacks");
  const deliveries = useAnswer("GET /callbacks/deliveries", {}, { refetchInterval: 5000 });
  return (
    <Page
      title={t("Callbacks", "إشعارات الأنظمة")}
      about={t(
        "Falaj can tell your own system whenever a document arrives, is delivered or is reported.",
        "يستطيع فلج إشعار نظامك عند وصول مستند أو تسليمه أو الإبلاغ عنه.",
      )}
    >
      <Loaded query={configuration}>{(saved) => <Target saved={saved} />}</Loaded>
      <Panel
        title={t("Latest deliveries", "آخر الإشعارات")}
        actions={
          configuration.data?.url && (
            <Action run={() => request("POST /callbacks/test")}>{t("Send a test", "إرسال اختبار")}</Action>
          )
        }
      >
        <Loaded query={deliveries}>
          {({ items }) => (
            <Records
              items={items}
              columns={columns}
              keyOf={({ id }) => id}
              empty={t("Nothing has been sent yet.", "لم يُرسل شيء بعد.")}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function Target({ saved }: { saved: CallbackConfiguration }): ReactElement {
  const [secrets, setSecrets] = useState<Secrets>();
  const expectedVersion = saved.version;
  const save = async ({ url = "", enabled, rotateSecret }: Entered): Promise<void> => {
    const body = { url, expectedVersion, enabled: Boolean(enabled), rotateSecret: Boolean(rotateSecret) };
    const { secret } = await request("PUT /callbacks", { body });
    if (secret) setSecrets({ [t("Signing secret", "مفتاح التوقيع")]: secret });
  };
  if (!saved.available) {
    return (
      <Notice tone="plain">
        {t("This installation sends no callbacks.", "إشعارات الأنظمة غير متاحة في هذا التثبيت.")}
      </Notice>
    );
  }
  return (
    <Panel>
      <Form save={save} done={t("Saved.", "تم الحفظ.")}>
        {/* Each version fills the fields afresh, so another admin's change is never overwritten unseen. */}
        <Fragment key={expectedVersion}>
          <Field
            name="url"
            type="url"
            required
            label={t("Your system's address", "عنوان نظامك")}
            description={t(
              "Saving cancels the deliveries that are still being tried.",
              "الحفظ يلغي الإشعارات التي ما زالت قيد المحاولة.",
            )}
            placeholder="https://erp.example.com/callbacks"
            defaultValue={saved.url ?? ""}
          />
          <Checkbox
            name="enabled"
            label={t("Send callbacks", "تفعيل الإشعارات")}
            defaultChecked={saved.enabled || !saved.url}
          />
          {saved.url && (
            <Checkbox name="rotateSecret" label={t("Replace the signing secret", "استبدال مفتاح التوقيع")} />
          )}
        </Fragment>
      </Form>
      <SecretNotice secrets={secrets} onClose={() => setSecrets(undefined)} />
    </Panel>
  );
}
