import type { AuthFactor, FactorType } from '@belle-heure/contracts';
import { MessageSquareText, Smartphone, type LucideIcon } from 'lucide-react';

export const FACTOR_KINDS: Record<FactorType, { label: string; icon: LucideIcon }> = {
  totp: { label: 'Application d’authentification', icon: Smartphone },
  phone: { label: 'SMS', icon: MessageSquareText },
};

export function kindOf({ factor_type, phone }: AuthFactor): string {
  return phone ? `SMS au ••\u00a0${phone.slice(-2)}` : FACTOR_KINDS[factor_type].label;
}

export function nameOf(factor: AuthFactor): string {
  return factor.friendly_name || kindOf(factor);
}

/** Apps first, since they cost nothing and need no network. */
export function verifiedFactors(factors: AuthFactor[]): AuthFactor[] {
  return factors
    .filter(({ status }) => status === 'verified')
    .sort((a, b) => Number(a.factor_type === 'phone') - Number(b.factor_type === 'phone'));
}
