import { PRICE_MESSAGE } from '@belle-heure/contracts';
import { parseDuration, parseEuros } from '@belle-heure/locale';
import { z } from 'zod';

// Each reads what people type, then applies the very rule that the API does.

type Rule = z.ZodType<number, number>;
type Typed = z.ZodType<number, string>;

function typed(
  parse: (text: string) => number | null,
  unreadable: string,
  rule: Rule,
  blank?: number,
): Typed {
  return z
    .string()
    .trim()
    .transform((text) => (text === '' ? blank : parse(text)))
    .pipe(z.number(unreadable))
    .pipe(rule);
}

/** Cents. `blank` is what an empty field stands for, if it may be empty. */
export function typedEuros(rule: Rule, blank?: number): Typed {
  return typed(parseEuros, PRICE_MESSAGE, rule, blank);
}

/** Minutes. */
export function typedDuration(rule: Rule, blank?: number): Typed {
  return typed(parseDuration, 'Saisissez une durée comme 45 min ou 1 h 30.', rule, blank);
}

/** Its unit may follow it: `15 %`, `10 km`, `24 h`. */
export function wholeNumberIn(text: string): number | null {
  const [, digits] = /^(\d{1,9})\s*(?:%|km|h)?$/i.exec(text.trim()) ?? [];
  return digits === undefined ? null : Number(digits);
}

export function typedWholeNumber(rule: Rule): Typed {
  return typed(wholeNumberIn, 'Saisissez un nombre entier.', rule);
}
