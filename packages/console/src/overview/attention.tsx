import { SimpleGrid } from "@mantine/core";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { useAnswer } from "../api/queries.ts";
import type { Answer } from "../api/routes.ts";
import { Panel } from "../parts/page.tsx";
import { Failure, Loaded, Loading, Notice, type Tone } from "../parts/states.tsx";
import { useSession } from "../session/gate.tsx";
import { attentionReasons } from "../words/codes.ts";
import { countText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import "./overview.css";

interface Card {
  readonly count: number;
  readonly title: string;
  readonly meaning: string;
  readonly tone: Tone;
  readonly to: string;
}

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

function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, lg: cards.length > 4 ? 3 : 4 }} spacing="sm">
      {cards.map(({ count, title, meaning, tone, to }) => (
        <Link key={to} to={to} className="notice attention" data-tone={count > 0 ? tone : "plain"}>
          <strong>{countText(count)}</strong>
          <b>{title}</b>
          <span>{meaning}</span>
        </Link>
      ))}
    </SimpleGrid>
  );
}
