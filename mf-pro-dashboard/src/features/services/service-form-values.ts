import {
  CATEGORIES,
  DEFAULT_DURATION_MINUTES,
  DEFAULT_DYNAMIC_PRICING,
  dynamicPricingSchema,
  serviceFieldsSchema,
  WAITING_MESSAGE,
  waitingFits,
  waitingSchema,
  type CategorySlug,
  type OwnService,
  type ServiceFields,
  type ServiceStatus,
} from '@belle-heure/contracts';
import { formatDuration, formatEurosForInput } from '@belle-heure/locale';
import { z } from 'zod';
import { typedDuration, typedEuros, wholeNumberIn } from '../forms/typed-values';

/** The form as it is typed. Its fields bear the API's names, so the API's errors find them. */
export interface ServiceFormValues {
  title: string;
  description: string;
  category: CategorySlug | '';
  subTypes: string[];
  priceCents: string;
  durationMinutes: string;
  cleanUpMinutes: string;
  waiting: { enabled: boolean; afterMinutes: string; minutes: string };
  staffIds: string[] | null;
  /** Null follows the category, until the box is touched. */
  atHome: boolean | null;
  location: string;
  status: ServiceStatus;
  dynamicPricing: { enabled: boolean; discountPercentage: string; minHoursBefore: string };
}

const shownDuration = (minutes?: number): string => (minutes ? formatDuration(minutes) : '');

export function formValuesOf(service?: OwnService): ServiceFormValues {
  const { enabled, discountPercentage, minHoursBefore } =
    service?.dynamicPricing ?? DEFAULT_DYNAMIC_PRICING;
  return {
    title: service?.title ?? '',
    description: service?.description ?? '',
    category: service?.category ?? '',
    subTypes: service?.subTypes ?? [],
    priceCents: service ? formatEurosForInput(service.priceCents) : '',
    durationMinutes: shownDuration(service?.durationMinutes),
    cleanUpMinutes: shownDuration(service?.cleanUpMinutes),
    waiting: {
      enabled: Boolean(service?.waiting),
      afterMinutes: shownDuration(service?.waiting?.afterMinutes),
      minutes: shownDuration(service?.waiting?.minutes),
    },
    staffIds: service?.staffIds ?? null,
    atHome: service?.atHome ?? null,
    location: service?.location ?? '',
    status: service?.status ?? 'published',
    dynamicPricing: {
      enabled,
      discountPercentage: String(discountPercentage),
      minHoursBefore: String(minHoursBefore),
    },
  };
}

export function takesPlaceAtHome(values: Pick<ServiceFormValues, 'atHome' | 'category'>): boolean {
  return values.atHome ?? values.category === 'domicile';
}

function dynamicPricingOf(typed: ServiceFormValues['dynamicPricing']): unknown {
  const pricing = {
    enabled: typed.enabled,
    discountPercentage: wholeNumberIn(typed.discountPercentage),
    minHoursBefore: wholeNumberIn(typed.minHoursBefore),
  };
  const usable = typed.enabled || dynamicPricingSchema.safeParse(pricing).success;
  return usable ? pricing : DEFAULT_DYNAMIC_PRICING;
}

/** A hidden field must neither hold up the form nor be saved unseen. */
function withoutHidden(values: ServiceFormValues): unknown {
  const atHome = takesPlaceAtHome(values);
  return {
    ...values,
    subTypes: values.subTypes.filter(
      (subType) => values.category && CATEGORIES[values.category].subTypes.includes(subType),
    ),
    waiting: values.waiting.enabled ? values.waiting : null,
    atHome,
    location: atHome ? '' : values.location,
    dynamicPricing: dynamicPricingOf(values.dynamicPricing),
  };
}

const { shape } = serviceFieldsSchema;

const timingSchema = z.object({
  durationMinutes: typedDuration(shape.durationMinutes, DEFAULT_DURATION_MINUTES),
  cleanUpMinutes: typedDuration(shape.cleanUpMinutes, 0),
  waiting: z
    .object({
      afterMinutes: typedDuration(waitingSchema.shape.afterMinutes),
      minutes: typedDuration(waitingSchema.shape.minutes),
    })
    .nullable(),
});

/** What has been typed of the visit's stages, once it is a possible visit. */
export function timingOf(values: ServiceFormValues): z.output<typeof timingSchema> | undefined {
  const { data } = timingSchema.safeParse(withoutHidden(values));
  return data && waitingFits(data) ? data : undefined;
}

const priceCents = z
  .string()
  .trim()
  .min(1, 'Veuillez saisir un prix.')
  .pipe(typedEuros(shape.priceCents));

export const serviceFormSchema: z.ZodType<ServiceFields, ServiceFormValues> = z
  .custom<ServiceFormValues>()
  .transform(withoutHidden)
  .pipe(
    serviceFieldsSchema
      .extend({ ...timingSchema.shape, priceCents })
      .refine(waitingFits, { path: ['waiting', 'minutes'], error: WAITING_MESSAGE }),
  );
