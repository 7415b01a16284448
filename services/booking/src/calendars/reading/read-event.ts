import type { Component, Property } from './components';
import {
  DAY_MS,
  type Entry,
  type Moment,
  type Observance,
  type Override,
  type Series,
} from './outline';
import { BadValue, readDuration, readMoment, readOffset, readPeriods, readRule } from './values';

export function firstOf({ properties }: Component, name: string): Property | undefined {
  return properties.get(name)?.[0];
}

const wordOf = (event: Component, name: string): string | undefined =>
  firstOf(event, name)?.value.toUpperCase();

function showAs(event: Component): Entry['showAs'] {
  if (wordOf(event, 'STATUS') === 'CANCELLED') return 'cancelled';
  const free =
    wordOf(event, 'TRANSP') === 'TRANSPARENT' ||
    wordOf(event, 'X-MICROSOFT-CDO-BUSYSTATUS') === 'FREE';
  return free ? 'free' : 'busy';
}

function readEntry(event: Component, start = firstOf(event, 'DTSTART')): Entry {
  if (!start) throw new BadValue();
  // Outlook may write an all-day event as midnight to midnight.
  const allDay = wordOf(event, 'X-MICROSOFT-CDO-ALLDAYEVENT') === 'TRUE';
  const moment = (property: Property): Moment => {
    const read = readMoment(property);
    return allDay && read.wall % DAY_MS === 0 ? { wall: read.wall, date: true } : read;
  };
  const [end, duration] = [firstOf(event, 'DTEND'), firstOf(event, 'DURATION')];
  return {
    line: event.line,
    showAs: showAs(event),
    start: moment(start),
    ...(end ? { end: moment(end) } : duration && { duration: readDuration(duration.value) }),
  };
}

export function readSeries(event: Component): Series {
  const rules =
    event.properties
      .get('RRULE')
      ?.filter(({ value }) => value)
      .map(readRule) ?? [];
  const added = readPeriods(event.properties.get('RDATE'));
  const excluded = readPeriods(event.properties.get('EXDATE')).map(({ start }) => start);
  return {
    ...readEntry(event),
    ...(rules.length > 0 && { rules }),
    ...(added.length > 0 && { added }),
    ...(excluded.length > 0 && { excluded }),
  };
}

/** One that only cancels its occurrence may give no start. */
export function readOverride(event: Component, replaces: Property): Override {
  return {
    ...readEntry(event, firstOf(event, 'DTSTART') ?? replaces),
    replaces: readMoment(replaces),
    ...(/;RANGE="?THISANDFUTURE/i.test(replaces.parameters) && { andFollowing: true }),
  };
}

/** A calendar that is published as availability alone has these in place of events. */
export function readFreeBusy({ line, properties }: Component): Series[] {
  const busy = properties
    .get('FREEBUSY')
    ?.filter(({ parameters }) => !/FBTYPE=FREE/i.test(parameters));
  return readPeriods(busy).map((period) => ({ ...period, line, showAs: 'busy' }));
}

/** Clocks change once a year in each direction. Any other rule could only be costly. */
const ZONE_RULE =
  /^((FREQ=YEARLY|(INTERVAL|COUNT|WKST|BYMONTH|BYDAY)=[\w+-]+|BYMONTHDAY=[\d,-]+)(;|$))+$/;

export function readObservance(component: Component): Observance {
  const start = firstOf(component, 'DTSTART');
  const [rule] = component.properties.get('RRULE')?.slice(0, 1).map(readRule) ?? [];
  if (!start || (rule && !ZONE_RULE.test(rule.text))) throw new BadValue();
  const others = readPeriods(component.properties.get('RDATE'));
  return {
    from: readOffset(firstOf(component, 'TZOFFSETFROM')?.value),
    to: readOffset(firstOf(component, 'TZOFFSETTO')?.value),
    onsets: [readMoment(start), ...others.map((other) => other.start)].map(({ wall }) => wall),
    ...(rule && { rule }),
  };
}
