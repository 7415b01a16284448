import type { InvoiceFormat } from '@belle-heure/contracts';

/** How each format begins, as Latin-1 text, and a mark that a file cut short would lack. */
const SIGNS: [InvoiceFormat, RegExp, string][] = [
  ['pdf', /^%PDF-\d\.\d/, '%%EOF'],
  ['jpg', /^\xff\xd8\xff/, '\xff\xd9'],
  ['png', /^\x89PNG.{8}IHDR/s, 'IEND'],
];

/** Judged by the content, whatever the file is called. Nothing decodes it. */
export function invoiceFormatOf(file: Uint8Array): InvoiceFormat | null {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const start = bytes.toString('latin1', 0, 16);
  const found = SIGNS.find(
    ([, first, last]) => first.test(start) && bytes.includes(last, 'latin1'),
  );
  return found?.[0] ?? null;
}
