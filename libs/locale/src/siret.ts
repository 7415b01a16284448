const LA_POSTE_SIREN = '356000000';

function digitSum(digits: string): number {
  return Array.from(digits, Number).reduce((sum, digit) => sum + digit, 0);
}

function passesLuhn(digits: string): boolean {
  const weighted = Array.from(digits, Number)
    .reverse()
    .map((digit, position) => (position % 2 === 1 ? digit * 2 : digit));
  return digitSum(weighted.join('')) % 10 === 0;
}

/** The 14 digits of a SIRET whose key is right, or null. */
export function parseSiret(text: string): string | null {
  const siret = text.replace(/[\s.-]/g, '');
  const siren = siret.slice(0, 9);
  if (!/^\d{14}$/.test(siret) || Number(siren) === 0 || !passesLuhn(siren)) return null;
  // La Poste has more sites than Luhn can number, and uses a plain digit sum for the others.
  const keyIsRight = passesLuhn(siret) || (siren === LA_POSTE_SIREN && digitSum(siret) % 5 === 0);
  return keyIsRight ? siret : null;
}

/** `123 456 789 00012` */
export function formatSiret(siret: string): string {
  return siret.replace(/^(\d{3})(\d{3})(\d{3})/, '$1 $2 $3 ');
}
