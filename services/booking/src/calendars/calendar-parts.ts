import { CalendarKeeper } from './calendar-keeper';
import { CalendarSecrets } from './calendar-secrets';
import { CalendarsController } from './calendars.controller';
import { CalendarsService } from './calendars.service';
import { CalendarsSweep } from './calendars.sweep';
import { FeedsController } from './feeds/feeds.controller';
import { FeedsService } from './feeds/feeds.service';
import { Network } from './fetching/network';
import { ReadingTurns } from './reading-turns';

export const CALENDAR_CONTROLLERS = [CalendarsController, FeedsController];

export const CALENDAR_PROVIDERS = [
  CalendarKeeper,
  CalendarSecrets,
  CalendarsService,
  CalendarsSweep,
  FeedsService,
  Network,
  ReadingTurns,
];
