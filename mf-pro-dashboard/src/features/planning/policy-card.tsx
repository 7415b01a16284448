import type { Policy } from '@belle-heure/contracts';
import { formatDuration, plural } from '@belle-heure/locale';
import { Checkbox, SelectField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { PlanningCard } from './planning-card';
import { SettingsForm } from './settings-form';

const DAY_MINUTES = 24 * 60;

function span(minutes: number): string {
  const inDays = minutes > 2 * DAY_MINUTES && minutes % DAY_MINUTES === 0;
  return inDays ? plural(minutes / DAY_MINUTES, 'jour') : formatDuration(minutes);
}

interface Rule {
  label: string;
  hint?: string;
  choices: (number | null)[];
  say: (value: number) => string;
}

const RULES = {
  stepMinutes: {
    label: 'Intervalle entre les créneaux',
    choices: [5, 10, 15, 20, 30, 45, 60, 90, 120],
    say: span,
  },
  noticeMinutes: {
    label: 'Réservation au plus tard',
    choices: [0, 15, 30, 60, 120, 240, 720, 1440, 2880, 10_080],
    say: (minutes) => (minutes === 0 ? 'À la dernière minute' : `${span(minutes)} avant`),
  },
  horizonDays: {
    label: 'Réservation au plus tôt',
    choices: [7, 14, 30, 60, 90, 120, 180, 365],
    say: (days) => `${plural(days, 'jour')} avant`,
  },
  requestExpiryHours: {
    label: 'Une demande sans réponse expire',
    hint: 'Son créneau est alors libéré, et le client prévenu.',
    choices: [1, 2, 4, 12, 24, 48, 72, 168],
    say: (hours) => `Après ${span(hours * 60)}`,
  },
  changeCutoffHours: {
    label: 'Déplacement et annulation en ligne',
    hint: 'Pour un rendez-vous confirmé. Au-delà, le client doit vous contacter.',
    choices: [null, 0, 2, 4, 12, 24, 48, 72, 168],
    say: (hours) => (hours === 0 ? 'Jusqu’au rendez-vous' : `Jusqu’à ${span(hours * 60)} avant`),
  },
} satisfies Partial<Record<keyof Policy, Rule>>;

export function PolicyCard({ policy: saved }: { policy: Policy }): ReactElement {
  const [changes, setChanges] = useState<Partial<Policy>>({});
  const policy = { ...saved, ...changes };

  function select(name: keyof typeof RULES): ReactElement {
    const { label, hint, choices, say }: Rule = RULES[name];
    // The API takes values that the list does not offer.
    const offered = [...new Set([...choices, saved[name]])].sort((a, b) => (a ?? -1) - (b ?? -1));
    return (
      <SelectField
        label={label}
        hint={hint}
        value={policy[name] ?? ''}
        onChange={({ target: { value } }) =>
          setChanges({ ...changes, [name]: value === '' ? null : Number(value) })
        }
      >
        {offered.map((value) => (
          <option key={value} value={value ?? ''}>
            {value === null ? 'Non autorisés' : say(value)}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <PlanningCard title="Règles de réservation" lead="Elles valent pour les réservations en ligne.">
      <SettingsForm read={() => ({ policy: changes })}>
        {select('stepMinutes')}
        {select('noticeMinutes')}
        {select('horizonDays')}
        <Checkbox
          label="Confirmation immédiate"
          hint="Sinon, chaque réservation est une demande, que vous acceptez ou refusez."
          checked={policy.instantConfirmation}
          onChange={({ target }) => setChanges({ ...changes, instantConfirmation: target.checked })}
        />
        {!policy.instantConfirmation && select('requestExpiryHours')}
        {select('changeCutoffHours')}
      </SettingsForm>
    </PlanningCard>
  );
}
