import type { Device } from '@belle-heure/contracts';

export function deviceName({ browser, system }: Device): string {
  if (browser && system) return `${browser} sur ${system}`;
  return browser ?? (system ? `Appareil ${system}` : 'Appareil inconnu');
}
