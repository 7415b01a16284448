import type { Policy, WeeklyHours } from '@belle-heure/contracts';

const WORKDAY = [{ start: '09:00', end: '18:00' }];

export const DEFAULT_HOURS: WeeklyHours = {
  monday: WORKDAY,
  tuesday: WORKDAY,
  wednesday: WORKDAY,
  thursday: WORKDAY,
  friday: WORKDAY,
  saturday: [{ start: '09:00', end: '17:00' }],
  sunday: [],
};

export const DEFAULT_POLICY: Policy = {
  stepMinutes: 30,
  noticeMinutes: 60,
  horizonDays: 90,
  instantConfirmation: false,
  requestExpiryHours: 48,
  changeCutoffHours: null,
  closedOnHolidays: false,
};
