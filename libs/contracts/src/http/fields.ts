import { z } from 'zod';
import { PLAUSIBLE_YEAR } from './plain-checks';

export const REQUIRED = 'Ce champ est obligatoire.';

export const idSchema = z.uuid('Identifiant invalide.').toLowerCase();
export const idParams = z.object({ id: idSchema });

// PostgreSQL refuses an offset of 16 hours, and a fraction of some hundred digits.
const PLAUSIBLE_ENDING = /:\d\d(\.\d{1,9})?(Z|[+-](0\d|1[0-5]):\d\d)$/;

/** A `YYYY-MM-DD` day in the establishment's zone. */
export const dateSchema = z.iso
  .date({ error: 'Date invalide (format attendu : AAAA-MM-JJ).', abort: true })
  .refine((date) => PLAUSIBLE_YEAR.test(date), 'Cette date est hors limites.');

/** An ISO 8601 instant with its offset. Replies always use UTC. */
export const instantSchema = z.iso
  .datetime({ offset: true, error: 'Veuillez sélectionner une date et une heure', abort: true })
  .refine(
    (instant) => PLAUSIBLE_YEAR.test(instant) && PLAUSIBLE_ENDING.test(instant),
    'Cette date est hors limites.',
  );

// Control characters, and halves of surrogate pairs: PostgreSQL stores neither NUL nor those halves.
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

function text(max: number, tidy: (typed: string) => string, missing: string): z.ZodString {
  return z
    .string(missing)
    .refine((typed) => !UNPRINTABLE.test(typed), 'Ce texte contient des caractères non autorisés.')
    .overwrite((typed) => tidy(typed.normalize('NFC')).trim())
    .max(max, `${max.toLocaleString('fr-FR')} caractères au maximum.`);
}

const collapseSpaces = (typed: string): string => typed.replace(/\s+/g, ' ');
const unifyLineBreaks = (typed: string): string => typed.replace(/\r\n?/g, '\n');

/** One line of text, possibly empty, trimmed and with its spaces collapsed. */
export function line(max: number): z.ZodString {
  return text(max, collapseSpaces, 'Un texte est attendu.');
}

export function requiredLine(max: number, missing = REQUIRED): z.ZodString {
  return text(max, collapseSpaces, missing).min(1, missing);
}

/** Text over several lines, possibly empty. */
export function paragraphs(max: number): z.ZodString {
  return text(max, unifyLineBreaks, 'Un texte est attendu.');
}

export function requiredParagraphs(max: number, missing = REQUIRED): z.ZodString {
  return text(max, unifyLineBreaks, missing).min(1, missing);
}

type Clearable<Field extends z.ZodType> = z.ZodUnion<
  [z.ZodNull, z.ZodPipe<z.ZodString, z.ZodTransform<null, string>>, Field]
>;

/** A field that may be left blank: null and blank text both become null. */
export function clearable<Field extends z.ZodType>(field: Field): Clearable<Field> {
  const blank = z.string().regex(/^\s*$/, { abort: true });
  return z.union([z.null(), blank.transform(() => null), field], {
    error: (issue) => issue.errors.at(-1)?.[0]?.message,
  });
}

export function wholeNumber(min: number, max: number, message?: string): z.ZodInt {
  const error = message ?? `Saisissez un nombre entier entre ${min} et ${max}.`;
  return z.int({ error, abort: true }).min(min, error).max(max, error);
}

export const emailSchema = requiredLine(254, 'Veuillez saisir votre adresse email.')
  .toLowerCase()
  .pipe(z.email('Veuillez saisir une adresse email valide.'));

export const MAX_PARSED_LENGTH = 500;

/** A text field that a parser turns into its standard form, or refuses with null. */
export function parsedText<Value>(
  parse: (typed: string) => Value | null,
  message: string,
): z.ZodPipe<z.ZodString, z.ZodTransform<Value, string>> {
  return z
    .string(message)
    .max(MAX_PARSED_LENGTH, message)
    .transform((typed, context): Value => {
      const value = parse(typed);
      if (value === null) context.addIssue({ code: 'custom', message });
      return value ?? z.NEVER;
    });
}
