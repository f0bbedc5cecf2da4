import type { Violation } from "@falaj/invoice";
import {
  Button,
  type ButtonProps,
  Group,
  Modal,
  NativeSelect,
  type NativeSelectProps,
  SimpleGrid,
  Stack,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ChangeEvent, createContext, type ReactElement, type ReactNode, type Ref, use } from "react";
import { useChange } from "../api/queries.ts";
import { violationsIn } from "../api/request.ts";
import type { Words } from "../words/codes.ts";
import { explanationOf } from "../words/findings.ts";
import { withWesternDigits } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { Failure } from "./states.tsx";

/** What was typed, by the name of its field. A blank field is absent. */
export type Entered = Readonly<Partial<Record<string, string>>>;

/** A blank field is absent. */
export function given(typed: string): string | undefined {
  return typed.trim() || undefined;
}

interface FormProps {
  readonly submit?: string;
  readonly save: (entered: Entered) => Promise<unknown>;
  readonly onCancel?: () => void;
  /** Shown once it is saved. */
  readonly done?: string;
  readonly children: ReactNode;
}

const Refused = createContext<readonly Violation[]>([]);

export function Form({ submit = t("Save"), save, onCancel, done, children }: FormProps): ReactElement {
  const { mutate, isPending, isSuccess, error } = useChange(save);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // React passes an event from a dialog's form up to the form that opened the dialog.
        event.stopPropagation();
        const values = [...new FormData(event.currentTarget)].map(([name, value]) => [name, given(String(value))]);
        mutate(Object.fromEntries(values.filter(([, value]) => value)));
      }}
    >
      <Stack>
        <Refused value={violationsIn(error)}>{children}</Refused>
        {error && <Failure error={error} />}
        <Group justify="end" gap="sm">
          <span role="status">{isSuccess && done}</span>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              {t("Cancel")}
            </Button>
          )}
          <Button type="submit" loading={isPending}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

interface DialogProps extends Omit<FormProps, "onCancel" | "done"> {
  /** Of the button that opens it. */
  readonly label: string;
  readonly title?: string;
  readonly button?: ButtonProps;
}

export function FormDialog({ label, title = label, button, save, ...form }: DialogProps): ReactElement {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button {...button} onClick={open}>
        {label}
      </Button>
      <Modal opened={isOpen} onClose={close} title={title} size="lg" closeOnClickOutside={false}>
        <Form {...form} save={(entered) => save(entered).then(close)} onCancel={close} />
      </Modal>
    </>
  );
}

export function Columns({ count = 2, children }: { count?: number; children: ReactNode }): ReactElement {
  return <SimpleGrid cols={{ base: 1, xs: 2, md: count }}>{children}</SimpleGrid>;
}

/** A field that is named for a violation's path shows that violation. */
function useError(name: string | undefined): string | undefined {
  const violation = use(Refused).find(({ path, detail }) => (detail?.field ?? path) === name);
  const { plain, english } = violation ? explanationOf(violation) : {};
  return plain ?? english;
}

interface FieldProps extends TextInputProps {
  /** Takes what an Arabic keyboard types for digits. Default: if it asks for a keypad. */
  readonly isNumber?: boolean;
  readonly ref?: Ref<HTMLInputElement>;
}

export function Field({ onChange, inputMode, isNumber = Boolean(inputMode), ...props }: FieldProps): ReactElement {
  const change = (event: ChangeEvent<HTMLInputElement>): void => {
    const { target } = event;
    const { value, selectionEnd: caret } = target;
    if (isNumber && withWesternDigits(value) !== value) {
      target.value = withWesternDigits(value);
      target.setSelectionRange(caret, caret);
    }
    onChange?.(event);
  };
  return (
    <TextInput autoComplete="off" error={useError(props.name)} {...props} inputMode={inputMode} onChange={change} />
  );
}

interface ChoiceProps extends NativeSelectProps {
  readonly words: Words;
  /** The word for choosing nothing, where that is allowed. */
  readonly blank?: string;
}

/** A saved code that is not among the words is offered too, so that editing never changes it by itself. */
export function Choice({ words, blank, ...props }: ChoiceProps): ReactElement {
  const current = String(props.value ?? props.defaultValue ?? "");
  const data = [
    ...(blank === undefined ? [] : [["", blank]]),
    ...Object.entries(words),
    ...(current && !Object.hasOwn(words, current) ? [[current, current]] : []),
  ].map(([value = "", label = ""]) => ({ value, label }));
  return <NativeSelect data={data} error={useError(props.name)} {...props} />;
}

export const choose = t("Choose…");
