import type { DocumentDetail } from "@falaj/contracts/ledger";
import { Timeline as Line, Text } from "@mantine/core";
import { CheckIcon, ClockIcon, Cross2Icon } from "@radix-ui/react-icons";
import type { ReactElement } from "react";
import { English } from "../parts/findings.tsx";
import { Panel } from "../parts/page.tsx";
import { StandInMark } from "../parts/stand-in-mark.tsx";
import { momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { stepsOf } from "./steps.ts";

const icons = { good: CheckIcon, bad: Cross2Icon, waiting: ClockIcon, plain: ClockIcon };

export function Timeline({ document }: { document: DocumentDetail }): ReactElement {
  return (
    <Panel title={t("Progress")}>
      <Line bulletSize={28} lineWidth={2} aria-live="polite">
        {stepsOf(document).map(({ title, tone, at, reasons, network }) => {
          const Icon = icons[tone];
          const bullet = (
            <span className="mark" data-tone={tone}>
              <Icon aria-hidden />
            </span>
          );
          return (
            <Line.Item key={`${title} ${at} ${tone}`} title={title} bullet={bullet}>
              <Text size="xs" c="dimmed">
                {momentText(at)}
                <StandInMark network={network} />
              </Text>
              {reasons.map((reason) => (
                <English key={reason}>{reason}</English>
              ))}
            </Line.Item>
          );
        })}
      </Line>
    </Panel>
  );
}
