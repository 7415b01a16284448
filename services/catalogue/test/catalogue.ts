import { catalogueRoutes, searchRoutes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { catalogueService } from '../src/definition';

export const CUT = { title: 'Coupe', description: 'Shampoing compris.', priceCents: 2800 };

export function catalogueUnderTest(settings = {}) {
  const catalogue = serviceUnderTest(catalogueService, settings);

  function register(owner, details = {}) {
    const { providerId: id, accountId, staffId, username } = owner;
    const state = {
      owner: { accountId, staffId, username },
      name: 'Salon d’essai',
      types: ['coiffure'],
      address: { street: '1 rue de la Paix', postcode: '69002', city: 'Lyon' },
      phone: '+33199001234',
      email: 'salon@test.example',
      siret: null,
      ...details,
    };
    return catalogue.receive('identity.provider.registered', { id, version: 1, state });
  }

  async function openSalon(details = {}) {
    const owner = await catalogue.tokens.professional();
    await register(owner, details);
    return owner;
  }

  return {
    catalogue,
    register,
    openSalon,
    publish: (owner, fields = {}) =>
      catalogue.ok(catalogueRoutes.createService, { as: owner, body: { ...CUT, ...fields } }),
    search: (query = {}) => catalogue.ok(searchRoutes.searchServices, { query }),
  };
}
