/** Windows keeps these for devices, in any case and with any extension. */
const DEVICE_NAME = /^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$/i;

/** A document's number as a name that is safe on any file system, and in a header. */
export function fileNameFor(invoiceId: string): string {
  const safe = invoiceId.replace(/[^\p{L}\p{N}_-]+/gu, "_");
  const name = [...safe].slice(0, 60).join("") || "document";
  return DEVICE_NAME.test(name) ? `${name}_` : name;
}

export function fileHeaders(mediaType: string, fileName: string): Record<string, string> {
  const inAscii = fileName.replace(/[^\w.-]/g, "_");
  const disposition = `attachment; filename="${inAscii}"; filename*=UTF-8''${encodeURIComponent(fileName)}`;
  return { "content-type": mediaType, "content-disposition": disposition };
}
