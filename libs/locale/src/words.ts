import { formatNumber } from './numbers';

/** `0 avis`, `1 service`, `2 services`: French uses the singular below two. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)}\u00a0${count < 2 ? one : many}`;
}

/** Lower-case words without accents or punctuation, for comparing: `L'Haÿ-les-Roses` → `l hay les roses`. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
