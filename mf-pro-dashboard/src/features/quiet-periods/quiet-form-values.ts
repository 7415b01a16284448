import {
  DEFAULT_DYNAMIC_PRICING,
  quietPeriodsSchema,
  type QuietPeriod,
  type QuietPeriods,
} from '@belle-heure/contracts';
import { formatWallTime, parseWallTime, WEEKDAYS } from '@belle-heure/locale';
import { z } from 'zod';
import { wholeNumberIn } from '../forms/typed-values';

type TypedPeriod = Omit<QuietPeriod, 'discountPercentage'> & { discountPercentage: string };

export interface QuietFormValues {
  periods: TypedPeriod[];
}

export function formValuesOf({ periods }: QuietPeriods): QuietFormValues {
  return {
    periods: periods.map((period) => ({
      ...period,
      start: formatWallTime(period.start),
      end: formatWallTime(period.end),
      discountPercentage: String(period.discountPercentage),
    })),
  };
}

export const quietFormSchema: z.ZodType<QuietPeriods, QuietFormValues> = z
  .custom<QuietFormValues>()
  .transform(({ periods }): unknown => ({
    periods: periods.map((period) => ({
      ...period,
      start: parseWallTime(period.start),
      end: parseWallTime(period.end),
      discountPercentage: wholeNumberIn(period.discountPercentage),
    })),
  }))
  .pipe(quietPeriodsSchema);

/** The last one again on the next day, since quiet hours tend to repeat through the week. */
export function periodAfter(last?: TypedPeriod): TypedPeriod {
  if (last) return { ...last, weekday: WEEKDAYS[WEEKDAYS.indexOf(last.weekday) + 1] ?? 'monday' };
  const discountPercentage = String(DEFAULT_DYNAMIC_PRICING.discountPercentage);
  return { weekday: 'tuesday', start: '14 h 00', end: '16 h 00', discountPercentage };
}
