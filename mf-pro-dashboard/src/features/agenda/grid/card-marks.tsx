import type { BookingStatus } from '@belle-heure/contracts';
import {
  Check,
  Hourglass,
  House,
  Lock,
  Repeat,
  StickyNote,
  TriangleAlert,
  UserX,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../geometry/columns';

/** A confirmed booking, the usual case, is the one without. */
const STATUS_ICONS: Partial<Record<BookingStatus, LucideIcon>> = {
  pending: Hourglass,
  completed: Check,
  no_show: UserX,
};

interface Mark {
  icon: LucideIcon;
  /** Missing where the card's name already says it. */
  label?: string;
}

export function marksOf(entry: Entry): Mark[] {
  if (entry.kind === 'block') return [{ icon: Lock, label: 'indisponible' }];
  const status = STATUS_ICONS[entry.status];
  return [
    status && { icon: status },
    entry.forced && {
      icon: TriangleAlert,
      label: entry.source === 'import' ? 'importé en chevauchement' : 'forcé',
    },
    entry.homeVisit && { icon: House, label: 'à domicile' },
    entry.seriesId !== null && { icon: Repeat, label: 'répété' },
    (entry.notes ?? entry.teamNotes) !== null && { icon: StickyNote, label: 'avec une note' },
  ].filter((mark) => !!mark);
}

export function CardMarks({ entry }: { entry: Entry }): ReactNode {
  return marksOf(entry).map(({ icon: Icon }, i) => <Icon key={i} size={13} aria-hidden />);
}
