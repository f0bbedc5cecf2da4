-- AlterTable
ALTER TABLE "answers" ADD COLUMN     "delivery_id" TEXT;
