import { randomInt } from 'node:crypto';

export const PASSWORD = 'Un-mot-de-passe-7';

/** A word that no other test and no demo text contains, since tests share one stack. */
export function uniqueWord(): string {
  return Array.from({ length: 10 }, () => 'bcdfgjklmnpqrtvwz'[randomInt(17)]).join('');
}

export interface Person {
  email: string;
  password: string;
  username: string;
  firstName: string;
  lastName: string;
  phone: string;
}

export function newPerson(): Person {
  const username = uniqueWord();
  // Open requests are capped for each phone. 01 99 00 is set aside for fiction.
  const phone = `019900${String(randomInt(10_000)).padStart(4, '0')}`;
  return {
    email: `${username}@example.com`,
    password: PASSWORD,
    username,
    firstName: 'Zoé',
    lastName: 'Lœuillet',
    phone,
  };
}
