const FIRST_NAME = /^[\p{L}\p{M}'’ -]+$/u;

export function initialOf(lastName: string | null): string | null {
  return /\p{L}/u.exec(lastName ?? '')?.[0].toUpperCase() ?? null;
}

/**
 * `Camille D.`, or null when the first name may be something else: booking puts the username in
 * place of a missing one, and a username often spells an e-mail address.
 */
export function authorName(
  { firstName, initial }: { firstName: string; initial: string | null },
  username: string,
): string | null {
  const isName = initial !== null && firstName !== username && FIRST_NAME.test(firstName);
  return isName ? `${firstName} ${initial}.` : null;
}
