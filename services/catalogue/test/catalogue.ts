import { catalogueRoutes, searchRoutes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { catalogueService } from '../src/definition';

export const CUT = { title: 'Coupe', description: 'Shampoing compris.', priceCents: 2800 };

export function catalogueUnderTest(settings = {}) {
  const catalogue = serviceUnderTest(catalogueService, settings);

  const setStanding = ({ providerId: id }, standing, version = 1) =>
    catalogue.receive('billing.subscription.changed', { id, version, state: { standing } });

  function signUp(owner, details = {}) {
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

  async function register(owner, details = {}) {
    await setStanding(owner, 'good');
    await signUp(owner, details);
  }

  async function openSalon(details = {}) {
    const owner = await catalogue.tokens.professional();
    await register(owner, details);
    return owner;
  }

  return {
    catalogue,
    signUp,
    setStanding,
    register,
    openSalon,
    publish: (owner, fields = {}) =>
      catalogue.ok(catalogueRoutes.createService, { as: owner, body: { ...CUT, ...fields } }),
    search: (query = {}) => catalogue.ok(searchRoutes.searchServices, { query }),
  };
}
