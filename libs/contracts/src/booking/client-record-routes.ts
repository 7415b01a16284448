import { z } from 'zod';
import { idParams, idSchema, line, requiredParagraphs } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { proBookingSchema } from './booking';
import {
  clientFieldsSchema,
  clientNoteSchema,
  clientRecordSchema,
  clientSummarySchema,
  consentChoiceSchema,
  duplicatePairSchema,
  newClientSchema,
} from './client-record';
import { MAX_CLIENT_NOTE_LENGTH, MAX_CLIENT_SEARCH_LENGTH } from './client-record-options';

const NOT_FOUND = { 404: ['client_not_found'] };

const noteBody = z.object({
  text: requiredParagraphs(MAX_CLIENT_NOTE_LENGTH, 'Veuillez écrire une note.'),
});

export const clientRecordRoutes = {
  listClients: route({
    method: 'GET',
    path: '/api/booking/pro/clients',
    summary: 'The client file by name, or the records that match a search, best first',
    access: 'team',
    query: z.object({
      search: line(MAX_CLIENT_SEARCH_LENGTH)
        .optional()
        .describe('Parts of a name, a phone number or an e-mail address, however typed'),
      ...paging(20),
    }),
    response: pageOf(clientSummarySchema),
  }),
  createClient: route({
    method: 'POST',
    path: '/api/booking/pro/clients',
    summary: 'Open a record; `client_exists` comes with the `clientId` of that name and phone',
    access: 'team',
    body: newClientSchema,
    status: 201,
    response: clientRecordSchema,
    errors: { 409: ['client_exists'], 422: ['too_many_clients', 'birthday_in_future'] },
  }),
  getClient: route({
    method: 'GET',
    path: '/api/booking/pro/clients/:id',
    summary: 'A client’s record',
    access: 'team',
    params: idParams,
    response: clientRecordSchema,
    errors: NOT_FOUND,
  }),
  updateClient: route({
    method: 'PATCH',
    path: '/api/booking/pro/clients/:id',
    summary: 'Change a client’s details, marketing consent or blocking',
    access: 'team',
    params: idParams,
    body: clientFieldsSchema
      .extend({
        blocked: z.boolean(),
        marketingConsent: consentChoiceSchema,
        expectedVersion: z
          .int()
          .min(1)
          .describe('The version that was on screen; a later one is refused with `client_changed`'),
      })
      .partial(),
    response: clientRecordSchema,
    errors: { ...NOT_FOUND, 409: ['client_changed'], 422: ['birthday_in_future'] },
  }),
  listClientBookings: route({
    method: 'GET',
    path: '/api/booking/pro/clients/:id/bookings',
    summary: 'A client’s bookings, latest first',
    access: 'team',
    params: idParams,
    query: z.object(paging(10)),
    response: pageOf(proBookingSchema),
    errors: NOT_FOUND,
  }),
  listClientNotes: route({
    method: 'GET',
    path: '/api/booking/pro/clients/:id/notes',
    summary: 'The private notes about a client, latest first',
    access: 'team',
    params: idParams,
    query: z.object(paging(10)),
    response: pageOf(clientNoteSchema),
    errors: NOT_FOUND,
  }),
  addClientNote: route({
    method: 'POST',
    path: '/api/booking/pro/clients/:id/notes',
    summary: 'Write a private note about a client',
    access: 'team',
    params: idParams,
    body: noteBody,
    status: 201,
    response: clientNoteSchema,
    errors: { ...NOT_FOUND, 422: ['too_many_notes'] },
  }),
  updateClientNote: route({
    method: 'PUT',
    path: '/api/booking/pro/client-notes/:id',
    summary: 'Correct a note',
    access: 'team',
    params: idParams,
    body: noteBody,
    response: clientNoteSchema,
    errors: { 404: ['note_not_found'] },
  }),
  deleteClientNote: route({
    method: 'DELETE',
    path: '/api/booking/pro/client-notes/:id',
    summary: 'Delete a note',
    access: 'team',
    params: idParams,
    errors: { 404: ['note_not_found'] },
  }),
  listDuplicateClients: route({
    method: 'GET',
    path: '/api/booking/pro/client-duplicates',
    summary: 'The pairs of records that may be one person',
    access: 'owner',
    query: z.object({
      clientId: idSchema.optional().describe('Only the pairs that hold this record'),
      ...paging(10),
    }),
    response: pageOf(duplicatePairSchema),
  }),
  markClientsDistinct: route({
    method: 'POST',
    path: '/api/booking/pro/clients/:id/distinct',
    summary: 'Say that another record is another person, so that the pair is not suggested again',
    access: 'owner',
    params: idParams,
    body: z.object({ otherId: idSchema }),
    errors: { ...NOT_FOUND, 422: ['same_client'] },
  }),
  mergeClients: route({
    method: 'POST',
    path: '/api/booking/pro/clients/:id/merge',
    summary: 'Move all that another record holds into this one, and delete the other',
    access: 'owner',
    params: idParams,
    body: z.object({
      otherId: idSchema,
      acrossAccounts: z
        .boolean()
        .default(false)
        .describe('Confirms a merge that was refused with `different_accounts`'),
    }),
    response: clientRecordSchema,
    errors: { ...NOT_FOUND, 409: ['different_accounts'], 422: ['same_client'] },
  }),
};
