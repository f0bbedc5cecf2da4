import { Stack } from "@mantine/core";
import type { ComponentProps, ReactElement } from "react";
import { Form } from "../parts/form.tsx";
import { useCanWrite } from "./gate.tsx";

/** A viewer sees its values, with nothing to change or save. */
export function WritableForm(props: ComponentProps<typeof Form>): ReactElement {
  if (useCanWrite()) return <Form {...props} />;
  return (
    <fieldset className="read-only" disabled>
      <Stack>{props.children}</Stack>
    </fieldset>
  );
}
