import { CONSOLE } from './admin';
import { CONSOLE_CONTENT } from './admin-content';
import { BILLING } from './billing';
import { BOOKINGS } from './bookings';
import { CALENDARS } from './calendars';
import { CATALOGUE } from './catalogue';
import { DEPOSITS } from './deposits';
import { GATEWAY } from './gateway';
import { IDENTITY } from './identity';
import { IMPORTS } from './imports';
import { MAILED_LINKS } from './mailed-links';
import { MESSAGING } from './messaging';
import { RELEASES } from './releases';
import { SPREADSHEETS } from './spreadsheets';
import type { Table } from './table';
import { WAITING_LIST } from './waiting-list';

/** All but `WORKSPACE`. They can be played side by side, so that their waits overlap. */
export const TABLES: Table[] = [
  GATEWAY,
  IDENTITY,
  MAILED_LINKS,
  CATALOGUE,
  BOOKINGS,
  CALENDARS,
  SPREADSHEETS,
  WAITING_LIST,
  IMPORTS,
  BILLING,
  DEPOSITS,
  MESSAGING,
  CONSOLE,
  CONSOLE_CONTENT,
  RELEASES,
];
