import { Button, type ButtonProps, Modal, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactElement } from "react";
import { useChange } from "../api/queries.ts";
import { t } from "../words/language.ts";
import { Dialog, Form } from "./form.tsx";
import { Failure } from "./states.tsx";

interface Props extends ButtonProps {
  readonly children: string;
  readonly run: () => Promise<unknown>;
}

export const inRow = { variant: "subtle", size: "compact-sm" } as const;

/** A button that shows that it is working, and why it failed. */
export function Action({ run, ...button }: Props): ReactElement {
  const { mutate, isPending, error, reset } = useChange(run);
  return (
    <>
      <Button variant="default" {...button} loading={isPending} onClick={() => mutate()} />
      {error && (
        <Modal opened onClose={reset} title={t("That did not work")}>
          <Failure error={error} />
        </Modal>
      )}
    </>
  );
}

/** For what cannot be undone. */
export function ConfirmedAction({ run, question, ...button }: Props & { question: string }): ReactElement {
  const [isAsking, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...inRow} color="red" {...button} onClick={open} />
      <Dialog opened={isAsking} onClose={close} title={button.children} size="md">
        <Form submit={button.children} save={() => run().then(close)} onCancel={close}>
          <Text size="sm">{question}</Text>
        </Form>
      </Dialog>
    </>
  );
}
