/**
 * Whatever the backup holds as unsent may have left since, so it is marked as being sent: the dispatcher then polls it
 * before it sends it. Pending legs are asked after at once, since their receipts went to the database that was lost.
 */
export const afterRestore = `
  INSERT INTO ledger.controls (dispatch_paused, restored_at) VALUES (true, now())
  ON CONFLICT (id) DO UPDATE SET dispatch_paused = true, restored_at = now();
  UPDATE ledger.transmissions SET sending_since = now()
  WHERE sent_at IS NULL AND backend_tx_id IN (
    SELECT id FROM ledger.jobs WHERE queue = 'dispatch'
    UNION SELECT item_id FROM ledger.dead_letters WHERE source = 'dispatch');
  UPDATE ledger.legs SET asked_at = 'epoch' WHERE state = 'PENDING';`;
