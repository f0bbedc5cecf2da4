import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { LOOPBACK } from "./ports.ts";

export function selfSignedCertificate(folder: string): { keyFile: string; certificateFile: string } {
  const [keyFile, certificateFile] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:${LOOPBACK}`.split(" ");
  execFileSync("openssl", [...request, "-keyout", keyFile, "-out", certificateFile], { stdio: "ignore" });
  return { keyFile, certificateFile };
}
