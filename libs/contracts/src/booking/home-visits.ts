import { z } from 'zod';
import { addressSchema } from '../catalogue/establishment';
import { positionSchema } from '../catalogue/summaries';
import { addressInputSchema } from '../http/contact-fields';
import { clearable, idParams, paragraphs, wholeNumber } from '../http/fields';
import { route } from '../http/route';
import {
  MAX_ACCESS_NOTES_LENGTH,
  MAX_TRAVEL_FEE_CENTS,
  MAX_TRAVEL_MINUTES,
  MAX_ZONE_RADIUS_KM,
} from './home-visit-options';

export const homeVisitSettingsSchema = z.object({
  radiusKm: wholeNumber(
    1,
    MAX_ZONE_RADIUS_KM,
    `Le rayon doit être compris entre 1 et ${MAX_ZONE_RADIUS_KM} km.`,
  ).describe('As the crow flies, around the establishment’s public position'),
  travelMinutes: wholeNumber(
    0,
    MAX_TRAVEL_MINUTES,
    `Le temps de trajet doit être compris entre 0 et ${MAX_TRAVEL_MINUTES} minutes.`,
  ).describe('Kept free between a home visit and anything else'),
  feeCents: wholeNumber(
    0,
    MAX_TRAVEL_FEE_CENTS,
    `Les frais de déplacement doivent être compris entre 0 et ${MAX_TRAVEL_FEE_CENTS / 100} €.`,
  ).describe('Added once to each home visit, and never discounted'),
});
export type HomeVisitSettings = z.infer<typeof homeVisitSettingsSchema>;

const ownSettingsSchema = homeVisitSettingsSchema.extend({
  saved: z.boolean().describe('While false, these are proposals: no zone, travel or fee applies'),
});
export type OwnHomeVisitSettings = z.infer<typeof ownSettingsSchema>;

/** What a client is told before booking a visit at home. */
export const homeVisitTermsSchema = z.object({
  radiusKm: z.int().nullable().describe('Null while the establishment has set no zone'),
  feeCents: z.int().describe('Already counted in each slot’s price'),
});
export type HomeVisitTerms = z.infer<typeof homeVisitTermsSchema>;

export const homeVisitInputSchema = z.object({
  address: addressInputSchema,
  accessNotes: clearable(paragraphs(MAX_ACCESS_NOTES_LENGTH)).optional(),
});
export type HomeVisitInput = z.infer<typeof homeVisitInputSchema>;

/** A booking's place, as its client sees it. */
export const homeVisitSchema = z.object({
  address: addressSchema,
  accessNotes: z.string().nullable().describe('Null too through a mailed link'),
  feeCents: z.int().describe('Part of the total'),
});

export const proHomeVisitSchema = homeVisitSchema.extend({
  position: positionSchema.nullable().describe('Null unless the street was found'),
  travelMinutes: z.int(),
});
export type HomeVisit = z.infer<typeof proHomeVisitSchema>;

export const ADDRESS_REFUSALS = ['address_not_found', 'outside_zone'];

export const homeVisitRoutes = {
  getHomeVisitSettings: route({
    method: 'GET',
    path: '/api/booking/pro/home-visits',
    summary: 'The zone, travel time and fee of the establishment’s home visits',
    access: 'team',
    response: ownSettingsSchema,
  }),
  saveHomeVisitSettings: route({
    method: 'PUT',
    path: '/api/booking/pro/home-visits',
    summary: 'Set the zone, travel time and fee; existing bookings keep theirs',
    access: 'owner',
    body: homeVisitSettingsSchema,
    response: ownSettingsSchema,
  }),
  checkAddress: route({
    method: 'POST',
    path: '/api/booking/establishments/:id/address-check',
    summary: 'Whether a listed establishment travels to an address; nothing is stored',
    access: 'public',
    params: idParams,
    body: z.object({ address: addressInputSchema }),
    response: homeVisitTermsSchema,
    errors: { 404: ['establishment_not_found'], 422: ADDRESS_REFUSALS },
  }),
};
