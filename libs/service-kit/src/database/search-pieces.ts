import { foldText, formatPhone } from '@belle-heure/locale';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** What a row is found by: these texts folded, and a phone in both of its usual spellings. */
export function searchableText(
  texts: (string | null | undefined)[],
  phone?: string | null,
): string {
  const phones = phone ? [phone, formatPhone(phone)].map(digitsOf) : [];
  return foldText([...texts, ...phones].join(' '));
}

/** The pieces that must all be in a searchable text. A number is one piece, however it is spaced. */
export function piecesOf(search: string): string[] {
  const isNumber = /^[\d\s.()+-]+$/.test(search);
  const text = isNumber ? digitsOf(search.replace(/^(\+|00)33\s*0?/, '0')) : foldText(search);
  return text.split(' ').filter(Boolean);
}

/** Keeps the rows whose searchable text, which a trigram index should cover, has every piece. */
export function whereFound<Row extends ObjectLiteral>(
  rows: SelectQueryBuilder<Row>,
  column: string,
  search = '',
): SelectQueryBuilder<Row> {
  const pieces = piecesOf(search);
  if (search !== '' && pieces.length === 0) return rows.andWhere('FALSE');
  pieces.forEach((piece, index) => {
    rows.andWhere(`${column} LIKE :piece${index}`, { [`piece${index}`]: `%${piece}%` });
  });
  return rows;
}
