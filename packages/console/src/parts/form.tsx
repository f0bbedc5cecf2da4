import type { Violation } from "@falaj/invoice";
import {
  Button,
  type ButtonProps,
  Checkbox,
  Group,
  Modal,
  type ModalProps,
  NativeSelect,
  type NativeSelectProps,
  SimpleGrid,
  Stack,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useIsMutating } from "@tanstack/react-query";
import {
  type ChangeEvent,
  createContext,
  type ReactElement,
  type ReactNode,
  type Ref,
  use,
  useRef,
  useState,
} from "react";
import { useChange } from "../api/queries.ts";
import { violationsIn } from "../api/request.ts";
import type { Words } from "../words/codes.ts";
import { explanationOf } from "../words/findings.ts";
import { figureOf, withWesternDigits } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { Findings } from "./findings.tsx";
import { Failure, Notice } from "./states.tsx";

/** What was typed, by the name of its field. A blank field is absent. */
export type Entered = Readonly<Partial<Record<string, string>>>;

/** A blank field is absent. */
export function given(typed: string): string | undefined {
  return typed.trim() || undefined;
}

interface FormProps {
  readonly submit?: string;
  readonly save: (entered: Entered) => Promise<unknown>;
  /** What it finds holds the save back, until the user has confirmed it. */
  readonly check?: (entered: Entered) => Promise<readonly Violation[]>;
  readonly isBlocked?: boolean;
  readonly onCancel?: () => void;
  /** Shown once it is saved. */
  readonly done?: string;
  readonly children: ReactNode;
}

const Refused = createContext<readonly Violation[]>([]);

function enteredIn(form: HTMLFormElement): Entered {
  const figures = [...form.querySelectorAll<HTMLInputElement>("[inputmode=decimal]")].map(({ name }) => name);
  const values = [...new FormData(form)].map(([name, value]) => [
    name,
    (figures.includes(name) ? figureOf : given)(String(value)),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

export function Form({
  submit = t("Save"),
  save,
  check,
  onCancel,
  done,
  isBlocked,
  children,
}: FormProps): ReactElement {
  const [warnings, setWarnings] = useState<readonly Violation[]>([]);
  // A second click can come before the first has disabled the button.
  const isBusy = useRef(false);
  const { mutate, isPending, data, error } = useChange(async ({ isConfirmed, ...entered }: Entered) => {
    const found = (await check?.(entered)) ?? [];
    const isHeld = found.length > 0 && !(isConfirmed && JSON.stringify(found) === JSON.stringify(warnings));
    setWarnings(isHeld ? found : []);
    if (!isHeld) await save(entered);
    return !isHeld;
  });
  // A dialog that has saved is still on show while it fades.
  const isClosing = Boolean(data && onCancel);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // React passes an event from a dialog's form up to the form that opened the dialog.
        event.stopPropagation();
        if (isBusy.current || isClosing || isBlocked) return;
        isBusy.current = true;
        mutate(enteredIn(event.currentTarget), { onSettled: () => (isBusy.current = false) });
      }}
    >
      <Stack>
        <Refused value={[...violationsIn(error), ...warnings]}>{children}</Refused>
        {error && <Failure error={error} />}
        <Warnings warnings={warnings} label={t("Save it all the same")} />
        <Group justify="end" gap="sm">
          <span role="status">{Boolean(data) && done}</span>
          {onCancel && (
            <Button variant="default" disabled={isPending} onClick={onCancel}>
              {t("Cancel")}
            </Button>
          )}
          <Button type="submit" loading={isPending} disabled={isBlocked}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

interface WarningsProps {
  readonly warnings: readonly Violation[];
  readonly label: string;
  readonly required?: boolean;
}

/** With a box to tick, which is cleared when the warnings change. */
export function Warnings({ warnings, ...box }: WarningsProps): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="waiting">
      <Findings findings={warnings} />
      <Checkbox key={JSON.stringify(warnings)} name="isConfirmed" mt="sm" {...box} />
    </Notice>
  );
}

/** A request that is under way cannot be called back, so the dialog stays until it is answered. */
export function Dialog({ onClose, ...props }: ModalProps): ReactElement {
  const isBusy = useIsMutating() > 0;
  return <Modal size="lg" closeOnClickOutside={false} {...props} onClose={() => isBusy || onClose()} />;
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
      <Dialog opened={isOpen} onClose={close} title={title}>
        <Form {...form} save={(entered) => save(entered).then(close)} onCancel={close} />
      </Dialog>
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
  // A browser takes a year typed as 26 for the year 26.
  const years = props.type === "date" && { min: "2000-01-01", max: "2999-12-31" };
  return (
    <TextInput
      autoComplete="off"
      error={useError(props.name)}
      {...years}
      {...props}
      inputMode={inputMode}
      onChange={change}
    />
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
