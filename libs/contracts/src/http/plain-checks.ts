// For pages that read their address without loading zod. What passes here passes `idSchema` or `dateSchema`.

export const PLAUSIBLE_YEAR: RegExp = /^2[01]\d\d-/;

export function isId(text: string): boolean {
  return /^[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(text);
}

export function isDate(text: string): boolean {
  return PLAUSIBLE_YEAR.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}
