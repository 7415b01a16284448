export const DAY_PARTS = ['morning', 'afternoon', 'evening'] as const;
export type DayPart = (typeof DAY_PARTS)[number];

export const DAY_PART_LABELS: Record<DayPart, string> = {
  morning: 'Matin',
  afternoon: 'Après-midi',
  evening: 'Soir',
};

/** In the establishment's wall time, `end` excluded. A visit is in the part in which it starts. */
export const DAY_PART_BOUNDS: Record<DayPart, { start: string; end: string }> = {
  morning: { start: '00:00', end: '12:00' },
  afternoon: { start: '12:00', end: '18:00' },
  evening: { start: '18:00', end: '24:00' },
};

/** The part of the day that holds a wall time such as `09:30`. */
export function dayPartOf(wallTime: string): DayPart {
  return DAY_PARTS.find((part) => wallTime < DAY_PART_BOUNDS[part].end) ?? 'evening';
}
