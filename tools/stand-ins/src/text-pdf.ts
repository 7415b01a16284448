/** What Windows-1252, the encoding of a PDF's built-in fonts, has beyond Latin-1. */
const EXTRAS: Record<string, string> = {
  '€': '\x80',
  Œ: '\x8c',
  '’': '\x92',
  '–': '\x96',
  œ: '\x9c',
  '\u202f': ' ',
};

const COLUMNS = 85;

function literal(text: string): string {
  const encoded = text.replace(/[^ -~\xa0-\xff]/gu, (character) => EXTRAS[character] ?? '?');
  return `(${encoded.replace(/[\\()]/g, '\\$&')})`;
}

const wrap = (line: string): string[] =>
  line.match(new RegExp(`.{1,${COLUMNS}}(?= |$)|.{${COLUMNS}}`, 'gu')) ?? [''];

/** One A4 page of text, of which the first line is the title. */
export function textPdf([title = '', ...lines]: string[]): Buffer<ArrayBuffer> {
  const content = [
    `BT /F1 20 Tf 56 770 Td 18 TL ${literal(title)} Tj /F1 11 Tf T*`,
    ...lines.flatMap(wrap).map((line) => `${literal(line.trim())} '`),
    'ET',
  ].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + trailer, 'latin1');
}
