import type { NotificationPreference } from '@belle-heure/contracts';

export interface PreferenceGroup {
  title: string;
  note?: string;
  options: { name: NotificationPreference; label: string; hint: string }[];
}

export const ESTABLISHMENT_GROUP: PreferenceGroup = {
  title: 'Mon établissement',
  options: [
    {
      name: 'agendaEmail',
      label: 'Réservations de mes clients',
      hint: 'Un email à chaque demande, réservation, déplacement, annulation ou expiration.',
    },
  ],
};

export const PERSONAL_GROUPS: PreferenceGroup[] = [
  {
    title: 'Mes rendez-vous',
    note: 'Un email vous prévient toujours quand un rendez-vous est demandé, confirmé, déplacé ou annulé.',
    options: [
      { name: 'reminderEmail', label: 'Rappel par email', hint: '24\u00a0heures avant.' },
      {
        name: 'reminderSms',
        label: 'Rappel par SMS',
        hint: 'Au numéro de mobile donné en réservant, et jamais la nuit.',
      },
      {
        name: 'offerSms',
        label: 'Créneau libéré, par SMS',
        hint: 'Quand vous êtes sur une liste d’attente. L’email part toujours.',
      },
      {
        name: 'reviewEmail',
        label: 'Invitation à donner mon avis',
        hint: 'Un seul email, après le rendez-vous.',
      },
    ],
  },
  {
    title: 'Mes messages',
    options: [
      {
        name: 'messageEmail',
        label: 'Message non lu',
        hint: 'Un email quand un message vous attend depuis quelques minutes.',
      },
    ],
  },
];
