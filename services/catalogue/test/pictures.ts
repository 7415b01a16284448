import sharp from 'sharp';

export function plain(width = 320, height = 240, background = '#7a2e4d') {
  return sharp({ create: { width, height, channels: 3, background } });
}

/** 12 megapixels taken upright: stored on its side, red half first, with its place in EXIF. */
export async function phonePhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const grain = await sharp({ create: { width: 500, height: 500, channels: 3, noise } })
    .ensureAlpha(0.2)
    .png()
    .toBuffer();
  return plain(2000, 3000, 'red')
    .extend({ right: 2000, background: 'blue' })
    .composite([{ input: grain, tile: true }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'TestPhone' }, IFD3: { GPSLatitude: '45/1 45/1 0/1' } })
    .jpeg({ quality: 95 })
    .toBuffer();
}

/** The first box of an iPhone's file. */
export const HEIC_START = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
