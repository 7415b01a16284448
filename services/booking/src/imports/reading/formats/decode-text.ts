// Node 20's own decoder reads Windows-1252 as Latin-1, which loses œ, ’ and €.
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

const CHUNK_BYTES = 8192;
const SAMPLE_BYTES = 262_144;

/** The byte of `é`, which is what tells them apart in French text. */
const LEGACY_ENCODINGS = [
  ['windows-1252', 0xe9],
  ['macintosh', 0x8e],
  ['cp850', 0x82],
] as const;

function utf16Of(bytes: Buffer): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = [...bytes.subarray(0, 200)];
  const mostlyNul = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyNul(1) === mostlyNul(0)) return null;
  return mostlyNul(1) ? 'utf-16le' : 'utf-16be';
}

function legacyEncodingOf(bytes: Buffer): string {
  const counts = new Uint32Array(256);
  for (const byte of bytes.subarray(0, SAMPLE_BYTES)) counts[byte] = (counts[byte] ?? 0) + 1;
  const count = ([, byte]: readonly [string, number]): number => counts[byte] ?? 0;
  return LEGACY_ENCODINGS.reduce((best, next) => (count(next) > count(best) ? next : best))[0];
}

function* chunksIn(bytes: Buffer, encoding: string): Generator<string> {
  const decoder = iconv.getDecoder(encoding);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield decoder.write(bytes.subarray(start, start + CHUNK_BYTES));
  }
  yield decoder.end() ?? '';
}

/** Two exports pasted end to end may not share an encoding, so each line is judged alone. */
function* linesIn(bytes: Buffer, legacy: string): Generator<string> {
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf('\n', start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    yield* chunksIn(line, isUtf8(line) ? 'utf-8' : legacy);
    start = end;
  }
}

/** A file's text, a little at a time, without its byte-order mark. */
export type Text = () => Iterable<string>;

export function decodeText(bytes: Buffer): Text {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : null);
  if (unicode) return () => chunksIn(bytes, unicode);
  const legacy = legacyEncodingOf(bytes);
  const mixed = ['é', 'è', '\ufeff'].some((utf8) => bytes.includes(utf8));
  return () => (mixed ? linesIn(bytes, legacy) : chunksIn(bytes, legacy));
}

export function startOf(text: Text, length: number): string {
  let start = '';
  for (const chunk of text()) if ((start += chunk).length >= length) break;
  return start.slice(0, length);
}
