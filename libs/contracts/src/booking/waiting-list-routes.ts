import { z } from 'zod';
import { idParams } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { linkTokenSchema } from '../links/link-token';
import { ADDRESS_REFUSALS } from './home-visits';
import {
  acceptanceSchema,
  newWaitingRequestSchema,
  offerSchema,
  proWaitingRequestSchema,
  waitingRequestSchema,
} from './waiting-list';

const headers = z.object({
  'x-offer-token': linkTokenSchema.describe('The fragment of the link in an offer’s mail or SMS'),
});

const NO_SUCH_REQUEST = { 404: ['waiting_request_not_found'] };

export const waitingListRoutes = {
  joinWaitingList: route({
    method: 'POST',
    path: '/api/booking/waiting-list',
    summary: 'Ask to be offered a slot that frees up on a full day; a repeat adds nothing',
    access: 'signed-in',
    body: newWaitingRequestSchema,
    status: 201,
    response: waitingRequestSchema,
    errors: {
      404: ['service_not_found', 'staff_not_found'],
      // `slot_available` comes with the free `slots` that fit.
      409: ['slot_available', 'already_waiting', 'already_booked'],
      422: [
        'nothing_to_wait_for',
        'mixed_establishments',
        'mixed_places',
        'staff_not_eligible',
        ...ADDRESS_REFUSALS,
        'too_many_waiting_requests',
        'waiting_list_full',
        'online_booking_unavailable',
      ],
    },
  }),
  listWaitingRequests: route({
    method: 'GET',
    path: '/api/booking/waiting-list',
    summary: 'The days that the caller is waiting for, soonest first, with any open offer',
    access: 'signed-in',
    response: pageOf(waitingRequestSchema),
  }),
  withdrawWaitingRequest: route({
    method: 'DELETE',
    path: '/api/booking/waiting-list/:id',
    summary: 'Withdraw one of the caller’s requests; its open offer passes to the next in line',
    access: 'signed-in',
    params: idParams,
    errors: NO_SUCH_REQUEST,
  }),
  getOffer: route({
    method: 'GET',
    path: '/api/booking/offer',
    summary: 'The waiting-list offer that a link opens',
    access: 'public',
    headers,
    response: offerSchema,
    errors: { 404: ['link_not_found'] },
  }),
  takeOffer: route({
    method: 'POST',
    path: '/api/booking/offer/take',
    summary: 'Book the slot of an open offer, as an online booking; a repeat books nothing more',
    access: 'public',
    headers,
    body: acceptanceSchema,
    response: offerSchema,
    errors: {
      404: ['link_not_found'],
      409: ['offer_closed', 'price_changed', 'deposit_changed'],
      422: [
        ...ADDRESS_REFUSALS,
        'too_many_bookings',
        'too_many_unpaid_deposits',
        'online_booking_unavailable',
      ],
    },
  }),
  declineOffer: route({
    method: 'POST',
    path: '/api/booking/offer/decline',
    summary: 'Pass an open offer to the next in line, and keep waiting',
    access: 'public',
    headers,
    response: offerSchema,
    errors: { 404: ['link_not_found'] },
  }),
  listProWaitingRequests: route({
    method: 'GET',
    path: '/api/booking/pro/waiting-list',
    summary: 'Who waits for the coming days, by day and then in line',
    access: 'team',
    query: z.object(paging(50)),
    response: pageOf(proWaitingRequestSchema),
  }),
  removeWaitingRequest: route({
    method: 'DELETE',
    path: '/api/booking/pro/waiting-list/:id',
    summary: 'Take a request off the list; its open offer passes to the next in line',
    access: 'team',
    params: idParams,
    errors: NO_SUCH_REQUEST,
  }),
};
