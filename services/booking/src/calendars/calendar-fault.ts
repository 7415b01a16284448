import { ApiError } from '@belle-heure/service-kit';

/** Why a calendar could not be fetched or read, in French. It never quotes the address. */
export class CalendarFault extends ApiError {
  constructor(message: string) {
    super(422, 'unreadable_calendar', message);
  }
}
