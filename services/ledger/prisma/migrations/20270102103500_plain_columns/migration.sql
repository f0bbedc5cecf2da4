-- Every read of a document by a replica of 0.2.0 names one of these, and now fails. It would otherwise take a packed
-- artifact for a missing one, and settle legs anew without the receipts that they keep.
ALTER TABLE "artifacts" RENAME COLUMN "invoice" TO "plain_invoice";
ALTER TABLE "artifacts" RENAME COLUMN "bytes" TO "plain_bytes";
