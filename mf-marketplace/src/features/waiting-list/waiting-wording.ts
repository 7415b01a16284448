import { DAY_PART_LABELS, type WaitingRequest, type WantedServices } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titleOf({ services }: { services: WantedServices }): string {
  return services.map(({ title }) => title).join(' + ');
}

/** `samedi 3 avril, matin`. */
export function whenOf({ date, dayPart }: WaitingRequest): string {
  const day = formatDay(date, 'long');
  return dayPart ? `${day}, ${DAY_PART_LABELS[dayPart].toLowerCase()}` : day;
}
