import type { Profile } from '@belle-heure/contracts';
import { formatDay, wallTimeIn } from '@belle-heure/locale';

export function fullNameOf({ firstName, lastName }: Profile): string {
  return [firstName, lastName].filter(Boolean).join(' ');
}

export function displayNameOf(profile: Profile): string {
  return fullNameOf(profile) || profile.username;
}

export function memberSince({ createdAt }: Profile): string {
  return `Membre depuis le ${formatDay(wallTimeIn(createdAt, 'Europe/Paris').date, 'dated')}`;
}

/** An account has only its username and e-mail until its owner fills something in. */
export function isBlank(profile: Profile): boolean {
  const { civility, firstName, lastName, address, phone, avatarId, socialLinks } = profile;
  const fields = [civility, firstName, lastName, address, phone, avatarId];
  return ![...fields, ...Object.values(socialLinks)].some(Boolean);
}
