import type { AttentionReason } from "@falaj/contracts/reporting";
import { SimpleGrid } from "@mantine/core";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { Panel } from "../parts/page.tsx";
import { Loaded, Notice, type Tone } from "../parts/states.tsx";
import { attentionReasons } from "../words/codes.ts";
import { countText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import "./overview.css";

const cards: readonly { reason: AttentionReason; tone: Tone; meaning: string }[] = [
  { reason: "failed", tone: "bad", meaning: t("Not delivered, reported or mailed") },
  { reason: "overdue", tone: "waiting", meaning: t("Still waiting for a receipt") },
  { reason: "rejected", tone: "bad", meaning: t("From suppliers, with errors") },
];

export function Attention(): ReactElement {
  const attention = useAnswer("GET /reports/attention", {}, { refetchInterval: 15_000 });
  return (
    <Panel title={t("Needs action")}>
      <Loaded query={attention}>
        {(counts) =>
          cards.every(({ reason }) => counts[reason] === 0) ? (
            <Notice tone="good">{t("Nothing needs your attention.")}</Notice>
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
              {cards.map(({ reason, tone, meaning }) => (
                <Link
                  key={reason}
                  to={`/documents?attention=${reason}`}
                  className="notice attention"
                  data-tone={counts[reason] > 0 ? tone : "plain"}
                >
                  <strong>{countText(counts[reason])}</strong>
                  <b>{attentionReasons[reason]}</b>
                  <span>{meaning}</span>
                </Link>
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </Panel>
  );
}
