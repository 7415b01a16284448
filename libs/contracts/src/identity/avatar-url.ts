/** An avatar is one square WebP file of this side, or less if the picture was smaller. */
export const AVATAR_SIDE = 256;

export function avatarUrl(avatarId: string): string {
  return `/api/identity/avatars/${avatarId}`;
}
