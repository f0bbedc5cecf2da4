import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { useSearchParams } from "react-router";
import { Page } from "../parts/page.tsx";
import { Failure, Loading, Notice } from "../parts/states.tsx";
import { t } from "../words/language.ts";
import { type Checked, checkFile, checkNewFile } from "./check-file.ts";
import { FilePanel } from "./file-panel.tsx";
import { InvoiceDrop } from "./invoice-drop.tsx";
import { EarlierJobs, JobPanel } from "./jobs.tsx";
import { IssuedBefore, Review, Sums, type Ticks } from "./review.tsx";
import { submitFile } from "./submit-file.ts";

export function UploadPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const jobId = address.get("job");
  const check = useMutation({ mutationFn: (run: () => Promise<Checked>) => run() });
  // They outlast a corrected copy of the file too: what was unticked once must not come back unasked.
  const [ticks, setTicks] = useState<Ticks>(new Map());
  const [changed, setChanged] = useState<Checked>();
  const checked = jobId ? undefined : check.data;

  const take = (file: File): void => {
    if (jobId) setAddress({});
    check.mutate(() => checkNewFile(file));
  };
  const submit = async (shown: Checked, indexes: number[]): Promise<void> => {
    const submission = await submitFile(shown, indexes);
    if ("changed" in submission) {
      setChanged(submission.changed);
      return check.mutate(async () => submission.changed);
    }
    check.reset();
    setAddress({ job: submission.jobId });
  };
  return (
    <Page title={t("Upload a file")} about={t("The file is checked first. Nothing is issued until you say so.")}>
      <InvoiceDrop isCompact={!check.isIdle || Boolean(jobId)} onFile={take} />
      {check.isPending && <Loading />}
      {check.error && <Failure error={check.error} />}
      {checked && checked === changed && (
        <Notice tone="bad">
          {t("Nothing was issued: a partner, a product or the layout has changed since the check. Look again.")}
        </Notice>
      )}
      {checked && (
        <>
          <FilePanel checked={checked} recheck={(change) => check.mutate(() => checkFile({ ...checked, ...change }))} />
          <Sums checked={checked} />
          <Review checked={checked} ticks={ticks} onTicks={setTicks} submit={(indexes) => submit(checked, indexes)} />
          <IssuedBefore checked={checked} />
        </>
      )}
      {jobId && <JobPanel id={jobId} />}
      {!checked && !check.isPending && <EarlierJobs />}
    </Page>
  );
}
