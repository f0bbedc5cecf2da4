/**
 * The one step of a restore. From `restored_at` follows that the access point is asked before anything is sent, and
 * that number series are held. Pending legs are asked after at once, since their receipts went to the lost database.
 */
// Untyped SQL: it runs on the tables of whichever release made the backup, before they are migrated.
export const afterRestore = `
  INSERT INTO ledger.controls (dispatch_paused, restored_at) VALUES (true, now())
  ON CONFLICT (id) DO UPDATE SET dispatch_paused = true, restored_at = now();
  UPDATE ledger.legs SET asked_at = 'epoch' WHERE state = 'PENDING';`;
