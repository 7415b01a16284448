import { z } from 'zod';
import { idParams } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import {
  clientInvoiceSchema,
  invoiceDetailsSchema,
  newInvoiceSchema,
  platformInvoiceSchema,
  uploadedInvoiceSchema,
} from './invoice';
import { INVOICE_MEDIA_TYPES, INVOICE_TOO_HEAVY, MAX_INVOICE_BYTES } from './invoice-options';

const types = Object.values(INVOICE_MEDIA_TYPES);
const query = z.object(paging(10));
const NOT_FOUND = { 404: ['invoice_not_found'] };

export const invoiceRoutes = {
  listPlatformInvoices: route({
    method: 'GET',
    path: '/api/billing/pro/platform-invoices',
    summary: 'What the platform invoiced the establishment through Stripe, latest first',
    access: 'owner',
    query,
    response: pageOf(platformInvoiceSchema),
  }),
  listUploadedInvoices: route({
    method: 'GET',
    path: '/api/billing/pro/invoices',
    summary: 'The invoices that the establishment uploaded, latest first',
    access: 'owner',
    query,
    response: pageOf(uploadedInvoiceSchema),
  }),
  uploadInvoice: route({
    method: 'POST',
    path: '/api/billing/pro/invoices',
    summary: 'Store an invoice, and optionally attach it to a booking',
    access: 'owner',
    query: newInvoiceSchema,
    upload: { types, maxBytes: MAX_INVOICE_BYTES, tooLarge: INVOICE_TOO_HEAVY },
    status: 201,
    response: uploadedInvoiceSchema,
    errors: {
      404: ['booking_not_found'],
      409: ['invoice_number_taken', 'invoice_space_full'],
      422: ['unreadable_invoice'],
      429: ['too_many_uploads'],
    },
  }),
  editInvoice: route({
    method: 'PATCH',
    path: '/api/billing/pro/invoices/:id',
    summary: 'Change an uploaded invoice’s details, status or booking',
    access: 'owner',
    params: idParams,
    body: invoiceDetailsSchema.partial(),
    response: uploadedInvoiceSchema,
    errors: { 404: ['invoice_not_found', 'booking_not_found'], 409: ['invoice_number_taken'] },
  }),
  deleteInvoice: route({
    method: 'DELETE',
    path: '/api/billing/pro/invoices/:id',
    summary: 'Delete an uploaded invoice and its file',
    access: 'owner',
    params: idParams,
    errors: NOT_FOUND,
  }),
  downloadUploadedInvoice: route({
    method: 'GET',
    path: '/api/billing/pro/invoices/:id/file',
    summary: 'The file of an invoice that the establishment uploaded',
    access: 'owner',
    params: idParams,
    download: types,
    errors: NOT_FOUND,
  }),
  listClientInvoices: route({
    method: 'GET',
    path: '/api/billing/invoices',
    summary: 'The invoices attached to the caller’s bookings, latest first',
    access: 'signed-in',
    query,
    response: pageOf(clientInvoiceSchema),
  }),
  downloadClientInvoice: route({
    method: 'GET',
    path: '/api/billing/invoices/:id/file',
    summary: 'The file of an invoice attached to one of the caller’s bookings',
    access: 'signed-in',
    params: idParams,
    download: types,
    errors: NOT_FOUND,
  }),
};
