import { Button, FileButton } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useChange } from "../api/queries.ts";
import { hasStatus, request, requestFile } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Panel } from "../parts/page.tsx";
import { Failure, Loaded } from "../parts/states.tsx";
import { t } from "../words/language.ts";

/** An `img` cannot carry a token, and the page's policy allows none from memory. */
async function readLogo(): Promise<ImageBitmap | null> {
  try {
    return await createImageBitmap(await requestFile("GET /preferences/logo"));
  } catch (error) {
    if (hasStatus(error, 404)) return null;
    throw error;
  }
}

export function LogoPanel(): ReactElement {
  const logo = useQuery({ queryKey: ["GET /preferences/logo"], queryFn: readLogo });
  const { mutate, isPending, error, submittedAt } = useChange((file: File) =>
    request("PUT /preferences/logo", { file }),
  );
  const title = t("Logo");
  return (
    <Panel
      title={title}
      about={t("For the head of your PDFs: PNG or JPEG, up to 256 KB.")}
      actions={
        <>
          {logo.data !== null && (
            <Action run={() => request("DELETE /preferences/logo")}>{t("Remove the logo")}</Action>
          )}
          <FileButton key={submittedAt} accept="image/png,image/jpeg" onChange={(file) => file && mutate(file)}>
            {(props) => (
              <Button variant="default" loading={isPending} {...props}>
                {t("Choose a file")}
              </Button>
            )}
          </FileButton>
        </>
      }
    >
      {error && <Failure error={error} />}
      <Loaded query={logo}>
        {(picture) =>
          picture && (
            <canvas
              role="img"
              aria-label={title}
              width={picture.width}
              height={picture.height}
              style={{ maxWidth: 230, maxHeight: 70, objectFit: "contain", alignSelf: "start" }}
              ref={(canvas) => canvas?.getContext("2d")?.drawImage(picture, 0, 0)}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
