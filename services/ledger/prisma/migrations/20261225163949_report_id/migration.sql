-- AlterTable
ALTER TABLE "documents" ADD COLUMN     "report_id" TEXT;
