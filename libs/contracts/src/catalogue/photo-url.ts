/** Every photo is served as WebP at each of these widths, or at its own if that is smaller. */
export const PHOTO_WIDTHS = [160, 480, 960, 1600] as const;
export type PhotoWidth = (typeof PHOTO_WIDTHS)[number];

export function photoUrl({ id }: { id: string }, width: PhotoWidth): string {
  return `/api/catalogue/photos/${id}/${width}`;
}

export function photoSrcSet(photo: { id: string }): string {
  return PHOTO_WIDTHS.map((width) => `${photoUrl(photo, width)} ${width}w`).join(', ');
}
