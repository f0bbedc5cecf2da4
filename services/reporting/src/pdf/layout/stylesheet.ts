export const STYLESHEET = `
@page {
  size: A4; margin: 15mm 14mm 18mm;
  @bottom-left { font: 7pt Invoice; color: #5d6975; width: 84%; }
  @bottom-right { font: 7pt Invoice; color: #5d6975; content: "Page " counter(page) " of " counter(pages); }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
/* Without ligatures, a search of the PDF finds "identifier" and "profit". */
body { font: 8.5pt/1.45 Invoice, sans-serif; font-variant-ligatures: no-common-ligatures; color: #18232e;
  overflow-wrap: anywhere; }
h1, h2, th, .name { font-weight: 600; }
table { width: 100%; border-collapse: collapse; }
tr, .together { break-inside: avoid; }
th, td { text-align: left; vertical-align: top; }
[lang=ar] { font-weight: 400; }
bdi[lang=ar] { white-space: nowrap; }
.quiet, .label { color: #5d6975; }
.label { font-size: 7.5pt; }
.label [lang=ar] { margin-left: 1.2mm; }
.text { white-space: pre-line; unicode-bidi: plaintext; text-align: left; }
.number { text-align: right; white-space: nowrap; }

.notice { display: flex; justify-content: space-between; gap: 6mm; margin-bottom: 5mm; padding: 1.5mm 3mm;
  font-size: 7.5pt; color: #7a4a00; background: #fff4dc; }
header { display: flex; justify-content: space-between; align-items: flex-end; gap: 10mm; padding-bottom: 3.5mm;
  border-bottom: 1.5pt solid #0d4f5c; }
header .name { font-size: 13pt; line-height: 1.35; }
.logo { display: block; max-width: 60mm; max-height: 18mm; margin-bottom: 2.5mm; }
h1 { flex: none; margin-left: auto; font-size: 18pt; line-height: 1.3; text-align: right; color: #0d4f5c; }
h1 [lang=ar] { display: block; font-size: 14pt; line-height: 1.6; }
h2 { margin-bottom: 1.5mm; padding-bottom: 1mm; font-size: 8.5pt; color: #0d4f5c; border-bottom: .5pt solid #cfd7dd;
  display: flex; justify-content: space-between; }

.facts { display: grid; grid-template-columns: repeat(4, 1fr); gap: 2.5mm 5mm; margin-top: 4.5mm; }
.facts .wide { grid-column: span 2; }
.columns { display: grid; grid-template-columns: 1fr 1fr; gap: 5mm 9mm; margin-top: 6mm; align-items: start; }
.party .name { font-size: 10pt; }
.details { margin-top: 1.2mm; }
.details td { padding-top: .4mm; vertical-align: baseline; }
.details td:first-child { width: 50%; padding-right: 2mm; }
.terms td { padding-top: .6mm; }
.terms td:first-child { width: 100%; }
.terms .number:not(:empty) { padding-left: 3mm; }

.lines { margin-top: 6mm; }
.grid th { padding: 1.8mm 1.6mm; font-size: 7.5pt; white-space: nowrap; color: #0d4f5c; background: #e9f1f2; }
.grid th [lang=ar] { display: block; }
.grid td { padding: 1.8mm 1.6mm; border-bottom: .5pt solid #e1e6ea; }
.lines .position { min-width: 20mm; color: #5d6975; }
.lines .position.short { min-width: 8mm; white-space: nowrap; }
.lines .item { width: 100%; min-width: 38mm; }
.lines .quiet { font-size: 7.5pt; }
.dense { font-size: 7pt; }
.wrapping { table-layout: fixed; }
.wrapping .number { white-space: normal; }

.totals td { padding: 1.1mm 1.6mm; vertical-align: baseline; }
.totals [lang=ar] { margin-left: 1.2mm; font-size: 7.5pt; color: #5d6975; }
.totals .subtotal td { font-weight: 600; border-top: .5pt solid #cfd7dd; }
.totals .due td { padding-block: 2mm; font-size: 10pt; font-weight: 600; color: #fff; background: #0d4f5c; }
.totals .due [lang=ar] { color: inherit; }
.totals + .totals { margin-top: 3mm; background: #f4f7f8; }

.statement { display: grid; grid-template-columns: 1fr 1fr; gap: 9mm; margin-top: 5mm; padding: 2.5mm 3mm;
  background: #f4f7f8; border-left: 2pt solid #0d4f5c; }
`;
