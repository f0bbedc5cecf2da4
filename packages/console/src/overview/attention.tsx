import type { ReactElement } from "react";
import { useAnswer } from "../api/queries.ts";
import type { Answer } from "../api/routes.ts";
import { type Card, Cards } from "../parts/cards.tsx";
import { Panel } from "../parts/page.tsx";
import { Failure, Loaded, Loading, Notice } from "../parts/states.tsx";
import { useSession } from "../session/gate.tsx";
import { attentionReasons } from "../words/codes.ts";
import { t } from "../words/language.ts";

function cardsOf(counts: Answer<"GET /reports/attention">, failedCallbacks: number): Card[] {
  const about = (reason: keyof typeof attentionReasons): Pick<Card, "count" | "title" | "to"> => ({
    count: counts[reason] ?? 0,
    title: attentionReasons[reason],
    to: `/documents?attention=${reason}`,
  });
  const callbacks: Card = {
    count: failedCallbacks,
    title: t("Failed callbacks"),
    meaning: t("Your own system was not told"),
    tone: "bad",
    to: "/callbacks?state=DEAD",
  };
  return [
    { ...about("failed"), tone: "bad", meaning: t("Not delivered, reported or mailed") },
    { ...about("overdue"), tone: "waiting", meaning: t("Still waiting for a receipt") },
    { ...about("rejected"), tone: "bad", meaning: t("From suppliers, with errors") },
    {
      ...about("flagged"),
      tone: "waiting",
      meaning: t("To check before paying"),
      to: "/purchases?flagged=1",
    },
    ...(failedCallbacks > 0 ? [callbacks] : []),
  ];
}

export function Attention(): ReactElement {
  const refetchInterval = 15_000;
  const attention = useAnswer("GET /reports/attention", {}, { refetchInterval });
  const enabled = useSession().me.roles.includes("tenant-admin");
  const callbacks = useAnswer("GET /callbacks/deliveries", { query: { limit: 1 } }, { enabled, refetchInterval });
  return (
    <Panel title={t("Needs action")}>
      <Loaded query={attention}>
        {(counts) => {
          const cards = cardsOf(counts, callbacks.data?.undelivered.retryable ?? 0);
          if (cards.some(({ count }) => count > 0)) return <Cards cards={cards} />;
          // "Nothing" is said only once everything has been counted.
          if (callbacks.error) return <Failure error={callbacks.error} />;
          return callbacks.isLoading ? <Loading /> : <Notice tone="good">{t("Nothing needs your attention.")}</Notice>;
        }}
      </Loaded>
    </Panel>
  );
}
