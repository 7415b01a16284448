/** How the accepted formats begin, as Latin-1 text. SVG is left out: it can hold more than a picture. */
const ACCEPTED = [
  /^\xff\xd8\xff/,
  /^\x89PNG/,
  /^RIFF.{4}WEBP/s,
  /^GIF8[79]a/,
  /^(II\*\0|MM\0\*)/,
  /^.{4}ftyp(.{4})*?avi[fs]/s,
];
const HEIC = /^.{4}ftyp(.{4})*?(hei[cmsx]|hev[cx])/s;

/** Judged by the first bytes, so that no decoder is ever handed any other kind of file. */
export function formatOf(file: Uint8Array): 'accepted' | 'heic' | 'other' {
  const start = Buffer.from(file.subarray(0, 40)).toString('latin1');
  if (ACCEPTED.some((signature) => signature.test(start))) return 'accepted';
  return HEIC.test(start) ? 'heic' : 'other';
}
