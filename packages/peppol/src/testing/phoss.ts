// A stand-in for phoss-ap 0.11.0 on loopback, with the faults that the real one showed.
import { readSbdh } from "@falaj/ubl/sbdh";
import { localServer } from "./local-server.ts";

const TOKEN = "stand-in-token";

export async function standInPhoss() {
  const phoss = {
    /** Every submit sends, so repeats are among these. */
    sent: [],
    /** By instance id, as the status route gives them. */
    outbound: new Map(),
    inbound: [],
    /** It says "not registered" of these, whether they are absent or their look-up failed. */
    unfound: new Set(),
    unreadable: new Set(),
    /** Takes over a submit. */
    fault: undefined,
    /** It has signed a receipt, so the sender will not try again. It gives up forwarding at the first failure. */
    async receive(bytes, bridge, c2SeatID = "POP000306") {
      const { instanceId } = readSbdh(bytes);
      const row = { sbdhInstanceID: instanceId, status: "forwarding", c2SeatID, bytes };
      phoss.inbound.push(row);
      const headers = { "x-token": bridge.token, "x-sbdh-instance-id": instanceId, "content-type": "application/xml" };
      const answer = await fetch(bridge.url, { method: "POST", headers, body: bytes }).catch(() => undefined);
      row.status = answer?.ok ? "forwarded" : "permanently_failed";
    },
  };

  const submit = (bytes, answer, response) => {
    const envelope = readSbdh(bytes);
    const { instanceId, receiver } = envelope;
    const row = { receiverID: `iso6523-actorid-upis::${receiver}`, mlsStatus: "pending", errorDetails: null };
    const take = (status) => {
      phoss.sent.push({ ...envelope, bytes });
      phoss.outbound.set(instanceId, { ...row, status });
    };
    if (phoss.fault) return phoss.fault({ take, answer, response });
    if (phoss.unfound.has(receiver)) {
      const errorDetails = `The participant ${receiver} is not registered in the Peppol Network`;
      phoss.outbound.set(instanceId, { ...row, status: "permanently_failed", errorDetails });
      return answer(422, { overallSuccess: false });
    }
    take("sent");
    return answer(200, { overallSuccess: true, sbdhInstanceIdentifier: instanceId });
  };

  const server = await localServer(({ url, headers, body }, response) => {
    const answer = (status, json) => response.writeHead(status).end(JSON.stringify(json));
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    const idIn = (pattern) => pattern.test(pathname) && decodeURIComponent(pattern.exec(pathname)[1]);
    const received = (id) => phoss.inbound.find(({ sbdhInstanceID }) => sbdhInstanceID === id);
    if (headers["x-token"] !== TOKEN) return answer(401, "Unauthorized");
    if (pathname === "/api/outbound/submit-sbd") return submit(body, answer, response);
    if (pathname === "/api/ops/inbound/history") {
      const [offset, limit] = ["offset", "limit"].map((name) => Number(searchParams.get(name)));
      return answer(
        200,
        phoss.inbound.slice(offset, offset + limit).map(({ bytes, ...row }) => row),
      );
    }
    const payload = received(idIn(/^\/api\/ops\/inbound\/(.+)\/payload$/));
    if (payload) return payload.bytes ? response.end(payload.bytes) : answer(500, "Its file is gone");
    const id = idIn(/^\/api\/outbound\/status\/(.+)$/);
    if (phoss.unreadable.has(id) || received(idIn(/^\/api\/inbound\/status\/(.+)$/))) return answer(500, "No status");
    return phoss.outbound.has(id) ? answer(200, phoss.outbound.get(id)) : answer(404, "Unknown");
  });
  return Object.assign(phoss, server, { token: TOKEN });
}
