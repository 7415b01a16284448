import { encode, renderSVG } from 'uqr';

/** The standard's four modules of margin, and enough redundancy for a sticker on a window. */
const OPTIONS = { border: 4, ecc: 'M' } as const;
const PRINTED_MODULE_PX = 24;

export function qrCodeSvg(text: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, OPTIONS))}`;
}

export function qrCodePng(text: string): string {
  const { data, size } = encode(text, OPTIONS);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * PRINTED_MODULE_PX;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  context.scale(PRINTED_MODULE_PX, PRINTED_MODULE_PX);
  for (const [y, row] of data.entries()) {
    for (const [x, dark] of row.entries()) {
      context.fillStyle = dark ? 'black' : 'white';
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toDataURL('image/png');
}
