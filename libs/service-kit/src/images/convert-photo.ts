import {
  AVATAR_SIDE,
  MAX_PHOTO_MEGAPIXELS,
  PHOTO_WIDTHS,
  type PhotoWidth,
} from '@belle-heure/contracts';
import sharp, { type Sharp } from 'sharp';
import { ApiError } from '../process';
import { formatOf } from './image-format';

const MAX_PIXELS = MAX_PHOTO_MEGAPIXELS * 1_000_000;
const MAX_WIDTH = Math.max(...PHOTO_WIDTHS);
const MAX_HEIGHT = 3 * MAX_WIDTH;
const DECODING_SECONDS = 20;
const WEBP = { quality: 78 };

const REFUSALS = {
  unreadable_image:
    'Ce fichier n’est pas une image lisible. Formats acceptés\u00a0: JPEG, PNG, WebP, AVIF, GIF et TIFF.',
  heic_image:
    'Le format HEIC n’est pas pris en charge. Exportez la photo en JPEG, puis envoyez-la de nouveau.',
  too_many_pixels: `Cette image compte trop de pixels\u00a0: ${MAX_PHOTO_MEGAPIXELS} mégapixels au maximum.`,
};

// No file is decoded twice, so the cache would only hold memory.
sharp.cache(false);

export interface ConvertedPhoto {
  width: number;
  height: number;
  files: Map<PhotoWidth, Buffer>;
}

function refuse(code: keyof typeof REFUSALS): never {
  throw new ApiError(422, code, REFUSALS[code]);
}

interface Picture {
  width: number;
  height: number;
  pixels: () => Sharp;
}

async function decode(file: Uint8Array): Promise<Picture> {
  const declared = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch(() => refuse('unreadable_image'));
  if (declared.width * declared.height > MAX_PIXELS) refuse('too_many_pixels');

  // Phones write JPEGs that draw harmless warnings. Going through bare pixels drops all metadata.
  const { data, info } = await sharp(file, { failOn: 'error', limitInputPixels: MAX_PIXELS })
    .autoOrient()
    .resize(MAX_WIDTH, MAX_HEIGHT, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .timeout({ seconds: DECODING_SECONDS })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => refuse('unreadable_image'));

  const { width, height, channels } = info;
  return { width, height, pixels: () => sharp(data, { raw: { width, height, channels } }) };
}

let previous: Promise<unknown> = Promise.resolve();

/** One picture at a time, since decoding takes much memory. */
function convert<Result>(
  file: Uint8Array,
  encode: (picture: Picture) => Promise<Result>,
): Promise<Result> {
  const format = formatOf(file);
  if (format !== 'accepted') refuse(format === 'heic' ? 'heic_image' : 'unreadable_image');
  const converted = previous.then(() => decode(file)).then(encode);
  previous = converted.catch(() => undefined);
  return converted;
}

/** Upright WebP files without metadata. */
export function convertPhoto(file: Uint8Array): Promise<ConvertedPhoto> {
  return convert(file, async ({ width, height, pixels }) => {
    const files: ConvertedPhoto['files'] = new Map();
    for (const size of PHOTO_WIDTHS) {
      files.set(size, await pixels().resize(Math.min(size, width)).webp(WEBP).toBuffer());
    }
    return { width, height, files };
  });
}

/** The square at the middle of a picture, as an upright WebP file without metadata. */
export function convertAvatar(file: Uint8Array): Promise<Buffer> {
  return convert(file, ({ width, height, pixels }) => {
    const side = Math.min(AVATAR_SIDE, width, height);
    return pixels().resize(side, side).webp(WEBP).toBuffer();
  });
}
