import { useApi, useShell } from '@belle-heure/remote-kit';
import { useState, type ReactNode } from 'react';
import { describePlace, titleOf } from './entry-text';
import { changesOf, type Move } from './geometry/move';
import { isOutdated, useDeskWrite } from './use-desk-write';

interface MoveSaving {
  /** Drawn at their new place until the server has answered. */
  saving: Move[];
  save: (move: Move) => void;
  question: ReactNode;
}

const OUTDATED =
  'Quelqu’un d’autre vient de modifier ce créneau. L’agenda est à jour\u00a0: recommencez s’il le faut.';

export function useMoveSaving(timeZone: string): MoveSaving {
  const api = useApi();
  const { notify } = useShell();
  const { start, question } = useDeskWrite();
  const [saving, setSaving] = useState<Move[]>([]);

  function save(move: Move): void {
    const { entry, to } = move;
    const changes = changesOf(move, timeZone);
    if (!changes) return;
    setSaving((moves) => [...moves, move]);
    start({
      send({ override }) {
        const body = { ...changes, expectedVersion: entry.version, override };
        const request = { params: { id: entry.id }, body };
        return entry.kind === 'booking'
          ? api('PATCH /api/booking/pro/bookings/:id', request)
          : api('PATCH /api/booking/pro/blocks/:id', request);
      },
      onSaved: () =>
        notify({ tone: 'success', message: `${titleOf(entry)}\u00a0: ${describePlace(to)}` }),
      onFailed: (error) =>
        notify({ tone: 'error', message: isOutdated(error) ? OUTDATED : error.message }),
      onSettled: () => setSaving((moves) => moves.filter((other) => other !== move)),
    });
  }
  return { saving, save, question };
}
