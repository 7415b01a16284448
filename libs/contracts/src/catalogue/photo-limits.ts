export const MAX_PHOTO_MEGABYTES = 15;
export const MAX_PHOTO_BYTES = MAX_PHOTO_MEGABYTES * 1024 * 1024;
export const MAX_PHOTO_MEGAPIXELS = 52;
export const MAX_GALLERY_PHOTOS = 30;

export const PHOTO_TYPES = [
  'image/jpeg',
  'image/png',
  'image/webp',
  'image/avif',
  'image/gif',
  'image/tiff',
] as const;

export const PHOTO_TOO_HEAVY = `Cette image est trop lourde\u00a0: ${MAX_PHOTO_MEGABYTES}\u00a0Mo au maximum.`;
