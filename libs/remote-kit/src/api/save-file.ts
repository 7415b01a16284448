/** Safari reads the file only once its user has agreed to the download. */
const KEEP_FILE_MS = 60_000;

/** Hands a file to the browser's downloads. A plain link would not carry the access token. */
export function saveFile(content: Blob | Uint8Array, name: string): void {
  const file =
    content instanceof Blob
      ? content
      : new Blob([new Uint8Array(content)], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
