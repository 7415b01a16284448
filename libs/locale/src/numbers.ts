// Numbers and dates are spelled without `Intl`, whose first use stops a phone for a fifth of a second.

/** `1 234,5`: rounded to `decimals`, without the zeros that would end it. */
export function formatNumber(value: number, decimals = 3): string {
  return formatFixed(value, decimals).replace(/,0*$|(,\d*[1-9])0+$/, '$1');
}

/** `1 234,50`: with exactly that many decimals. */
export function formatFixed(value: number, decimals: number): string {
  const [whole = '', fraction] = value.toFixed(decimals).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '\u202f');
  return fraction ? `${grouped},${fraction}` : grouped;
}
