import {
  CATEGORIES,
  DEFAULT_DURATION_MINUTES,
  DEFAULT_DYNAMIC_PRICING,
  dynamicPricingSchema,
  serviceFieldsSchema,
  type CategorySlug,
  type OwnService,
  type ServiceFields,
  type ServiceStatus,
} from '@belle-heure/contracts';
import {
  formatDuration,
  formatEurosForInput,
  parseDuration,
  parseEuros,
} from '@belle-heure/locale';
import { z } from 'zod';

/** The form as it is typed. Its fields bear the API's names, so the API's errors find them. */
export interface ServiceFormValues {
  title: string;
  description: string;
  category: CategorySlug | '';
  subTypes: string[];
  priceCents: string;
  durationMinutes: string;
  location: string;
  status: ServiceStatus;
  dynamicPricing: { enabled: boolean; discountPercentage: string; minHoursBefore: string };
}

export function formValuesOf(service?: OwnService): ServiceFormValues {
  const { enabled, discountPercentage, minHoursBefore } =
    service?.dynamicPricing ?? DEFAULT_DYNAMIC_PRICING;
  return {
    title: service?.title ?? '',
    description: service?.description ?? '',
    category: service?.category ?? '',
    subTypes: service?.subTypes ?? [],
    priceCents: service ? formatEurosForInput(service.priceCents) : '',
    durationMinutes: service ? formatDuration(service.durationMinutes) : '',
    location: service?.location ?? '',
    status: service?.status ?? 'published',
    dynamicPricing: {
      enabled,
      discountPercentage: String(discountPercentage),
      minHoursBefore: String(minHoursBefore),
    },
  };
}

const wholeNumberIn = (typed: string): number | null =>
  /^\d+$/.test(typed.trim()) ? Number(typed) : null;

function dynamicPricingOf(typed: ServiceFormValues['dynamicPricing']): unknown {
  const pricing = {
    enabled: typed.enabled,
    discountPercentage: wholeNumberIn(typed.discountPercentage),
    minHoursBefore: wholeNumberIn(typed.minHoursBefore),
  };
  // Turned off, its fields are hidden, and so must not hold up the form.
  const usable = typed.enabled || dynamicPricingSchema.safeParse(pricing).success;
  return usable ? pricing : DEFAULT_DYNAMIC_PRICING;
}

const { shape } = serviceFieldsSchema;

const typedPrice = z
  .string()
  .trim()
  .min(1, 'Veuillez saisir un prix.')
  .transform((typed): unknown => parseEuros(typed))
  .pipe(shape.priceCents);

const typedDuration = z
  .string()
  .trim()
  .transform((typed) => (typed === '' ? DEFAULT_DURATION_MINUTES : parseDuration(typed)))
  .pipe(z.number('Saisissez une durée comme 45 min ou 1 h 30.'))
  .pipe(shape.durationMinutes);

/** Reads what was typed, then applies the very rules that the API does. */
export const serviceFormSchema: z.ZodType<ServiceFields, ServiceFormValues> = z
  .custom<ServiceFormValues>()
  .transform((values): unknown => ({
    ...values,
    subTypes: values.subTypes.filter(
      (subType) => values.category && CATEGORIES[values.category].subTypes.includes(subType),
    ),
    dynamicPricing: dynamicPricingOf(values.dynamicPricing),
  }))
  .pipe(serviceFieldsSchema.extend({ priceCents: typedPrice, durationMinutes: typedDuration }));
