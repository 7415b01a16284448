import { ANYONE, OK, refused, SIGNED_IN, type Outcomes } from './outcomes';
import type { Scene } from './scene';
import type { Request, Table } from './table';

/** The client and the owner. Staff do not read the salon's messages, and neither do admins. */
const ITS_TWO_SIDES: Outcomes = [401, OK, 404, OK, 404, 404, 404];
const ALL_BUT_THE_RECEIVER: Outcomes = [401, OK, OK, 'message_to_self', OK, OK, OK];

const conversation =
  (body?: object) =>
  ({ conversationId }: Scene): Request => ({ at: conversationId, body });

export const MESSAGING: Table = {
  'POST /api/messaging/conversations': [
    ALL_BUT_THE_RECEIVER,
    ({ salon }) => ({ body: { receiverId: salon.id } }),
  ],
  'POST /api/messaging/messages': [
    ALL_BUT_THE_RECEIVER,
    ({ salon }) => ({ body: { receiverId: salon.id, content: 'Êtes-vous ouverts ?' } }),
  ],
  'GET /api/messaging/unread-count': SIGNED_IN,
  'GET /api/messaging/conversations': SIGNED_IN,
  'GET /api/messaging/conversations/{id}': [ITS_TWO_SIDES, conversation()],
  'GET /api/messaging/conversations/{id}/messages': [ITS_TWO_SIDES, conversation()],
  'POST /api/messaging/conversations/{id}/read': [ITS_TWO_SIDES, conversation({})],
  'POST /api/messaging/conversations/{id}/reports': [
    ITS_TWO_SIDES,
    conversation({ reason: 'spam' }),
  ],
  'PUT /api/messaging/conversations/{id}/block': [ITS_TWO_SIDES, conversation()],
  'DELETE /api/messaging/conversations/{id}/block': [ITS_TWO_SIDES, conversation()],
  // A socket proves who it is with its first message: messaging's own tests cover that.
  'GET /api/messaging/live': refused(ANYONE, 'upgrade_required'),
  'GET /api/messaging/preferences': SIGNED_IN,
  'PATCH /api/messaging/preferences': [SIGNED_IN, () => ({ body: { reminderEmail: true } })],
  'GET /api/messaging/me/export': SIGNED_IN,
};
