import { formatFixed } from './numbers';

/** `34,90 €`, or `28 €` for a whole amount. */
export function formatEuros(cents: number): string {
  return `${formatFixed(cents / 100, cents % 100 === 0 ? 0 : 2)}\u00a0€`;
}

/** An amount as a form field shows it: `28,50`, or `28`. */
export function formatEurosForInput(cents: number): string {
  return (cents / 100).toFixed(cents % 100 === 0 ? 0 : 2).replace('.', ',');
}

const AMOUNT = /^(\d{1,9}|\d{1,3}(?:\.\d{3})+(?=,))(?:[.,€](\d{1,2})?)?$/;

/** Cents from what people type (`28,50`, `28.5`, `1 200 €`, `28€50`), or null. */
export function parseEuros(text: string): number | null {
  const compact = text
    .replace(/\s/g, '')
    .replace(/^€|(€|euros?|eur)$/i, '')
    .replace(/^(?=[.,]\d)/, '0');
  const [, whole, fraction = ''] = AMOUNT.exec(compact) ?? [];
  if (whole === undefined) return null;
  return Number(whole.replaceAll('.', '')) * 100 + Number(fraction.padEnd(2, '0'));
}
