import type { ImportKind } from '@belle-heure/contracts';
import type { Api } from '@belle-heure/remote-kit';

interface Export {
  /** Of the file, without its extension. */
  name: string;
  holds: string;
  yearly?: true;
  /** `year` is empty for all of them. */
  read: (api: Api, year: string) => Promise<Uint8Array>;
}

/** In the order in which they are best imported back. */
export const EXPORTS: Record<ImportKind, Export> = {
  clients: {
    name: 'clients',
    holds: 'Coordonnées, notes et consentements.',
    read: (api) => api('GET /api/booking/pro/exports/clients'),
  },
  services: {
    name: 'prestations',
    holds: 'Descriptions, prix, durées et temps de pose.',
    async read(api) {
      const { items } = await api('GET /api/booking/pro/staff');
      const staff = items.map(({ id, name }) => ({ id, name }));
      return api('POST /api/catalogue/pro/exports/services', { body: { staff } });
    },
  },
  appointments: {
    name: 'rendez-vous',
    holds: 'Passés et à venir, avec leur statut et leur prix.',
    yearly: true,
    read: (api, year) => api('GET /api/booking/pro/exports/appointments', { query: { year } }),
  },
  loyalty: {
    name: 'fidelite',
    holds: 'Le solde et l’historique de chaque carte.',
    yearly: true,
    read: (api, year) => api('GET /api/booking/pro/exports/loyalty', { query: { year } }),
  },
};
