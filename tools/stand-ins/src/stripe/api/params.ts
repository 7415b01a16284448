import type Stripe from 'stripe';
import { z } from 'zod';

export const text = z.string().min(1).max(5000);
export const integer = z
  .string()
  .regex(/^\d{1,12}$/, 'expected an integer')
  .transform(Number);
export const flag = z.enum(['true', 'false']).transform((value) => value === 'true');
export const webAddress = z.url({ protocol: /^https?$/ });

/** The empty string unsets a field. */
export const emptyable = <T>(schema: z.ZodType<T>): z.ZodType<T | null> =>
  z.preprocess((value) => (value === '' ? null : value), schema.nullable());

export const listOf = <T>(item: z.ZodType<T>, max = 100): z.ZodType<T[]> =>
  z.preprocess(
    (value): unknown => (value && typeof value === 'object' ? Object.values(value) : value),
    z.array(item).max(max),
  );

/** An object of which every field may be left out, and which has no other. */
export const someOf = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<{ -readonly [Name in keyof Shape]: z.ZodOptional<Shape[Name]> }, z.core.$strict> =>
  z.strictObject(shape).partial();

export const metadata = emptyable(
  z
    .record(z.string().max(40), z.string().max(500))
    .refine((entries) => Object.keys(entries).length <= 50, 'at most 50 keys'),
);

/** Keys are added to those there are. An empty value removes one, and null all of them. */
export function mergeMetadata(
  given: Stripe.Metadata | null | undefined,
  current?: Stripe.Metadata | null,
): Stripe.Metadata {
  if (given === null) return {};
  return Object.fromEntries(Object.entries({ ...current, ...given }).filter(([, value]) => value));
}
