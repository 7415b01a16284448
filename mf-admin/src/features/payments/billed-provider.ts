import type { BilledProvider } from '@belle-heure/contracts';

export function nameOf({ name }: BilledProvider): string {
  return name ?? 'Établissement inconnu';
}

export function providerFacts(provider: BilledProvider): Record<string, string | null> {
  return {
    Établissement: nameOf(provider),
    Responsable: provider.fullName,
    'Nom d’utilisateur': provider.username,
  };
}
