import {
  careersRoutes,
  catalogueExportRoutes,
  favouriteRoutes,
  newsletterRoutes,
  reviewRoutes,
} from '@belle-heure/contracts';
import { deadLettersOf } from '@belle-heure/service-kit';
import { openSealed, TEST_START } from '@belle-heure/testing';
import { catalogueUnderTest } from '../../test/catalogue';
import { visitsAt } from '../../test/visits';

const { catalogue, openSalon, publish } = catalogueUnderTest();
const { book, review, reviewsOf } = visitsAt(catalogue);

const exportOf = (as) => catalogue.ok(catalogueExportRoutes.exportCatalogueData, { as });

/** An account, with a subscription and a job application under its address. */
async function subscriber(emailVerified: boolean) {
  const as = await catalogue.tokens.user();
  const { accountId: id, username } = as;
  const email = `${username}@test.example`;
  const profile = { email, username, role: 'user', firstName: null, lastName: null, phone: null };
  const state = { ...profile, emailVerified, createdAt: TEST_START };
  await catalogue.receive('identity.account.changed', { id, version: 1, state });

  await catalogue.ok(newsletterRoutes.subscribeToNewsletter, { body: { email, consent: true } });
  const [{ sealedToken }] = await catalogue.publishedTo('catalogue.newsletter.requested', email);
  const token = await openSealed(sealedToken);
  await catalogue.ok(newsletterRoutes.confirmNewsletter, { body: { token } });
  const body = { name: username, email, message: 'Je postule.' };
  await catalogue.ok(careersRoutes.applyForJob, { body });
  return { as, email };
}

it.each(['before', 'after'])(
  'exports and erases all of an account, when booking’s news comes %s identity’s',
  async (order) => {
    const salon = await openSalon();
    const cut = await publish(salon);
    const { as, email } = await subscriber(true);
    const others = await review(await book(salon, [cut]), { stars: 5 });
    const visit = await book(salon, [cut], { as, name: { firstName: 'Ysaline' } });
    await review(visit, { stars: 1, comment: 'Frange ratée' });
    await catalogue.ok(favouriteRoutes.addFavourite, { as, params: { id: cut.id } });
    const body = { reason: 'fake', details: 'Sa cousine' };
    await catalogue.ok(reviewRoutes.reportReview, { as, params: { id: others.id }, body });
    await catalogue.sql('INSERT INTO pgboss.job (name, data) VALUES ($1, $2)', [
      deadLettersOf('catalogue'),
      { name: 'booking.booking.changed', data: { id: visit.id, version: 1, state: visit.state } },
    ]);

    expect(await exportOf(as)).toMatchObject({
      favourites: [{ service: 'Coupe', establishment: 'Salon d’essai' }],
      reviews: [{ author: 'Ysaline D.', comment: 'Frange ratée' }],
      reviewReports: [body],
      newsletterSubscriptions: [{ email }],
      newsletterRequests: [{ email }],
      jobApplications: [{ message: 'Je postule.' }],
    });

    const client = { accountId: null, firstName: 'X', lastName: null, phone: null, email: null };
    if (order === 'after') await catalogue.deleteAccount(as);
    await visit.tell({ status: 'completed', client }, 3);
    if (order === 'before') await catalogue.deleteAccount(as);
    await visit.tell({ status: 'completed' }, 2);

    const favourite = { as, params: { id: cut.id } };
    expect((await catalogue.call(favouriteRoutes.addFavourite, favourite)).status).toBe(401);
    expect(await reviewsOf(salon)).toMatchObject({ total: 1, rating: { count: 1, average: 5 } });
    expect(await catalogue.traces('Ysaline', 'Frange', 'cousine', as.username)).toEqual([]);
    expect(Object.values(await exportOf(as)).flat()).toEqual([]);
  },
);

it('neither shows nor erases what is filed under an address that the account never proved', async () => {
  const { as, email } = await subscriber(false);
  expect(Object.values(await exportOf(as)).flat()).toEqual([]);
  await catalogue.deleteAccount(as, false);
  expect(await catalogue.traces(email)).toEqual(
    ['job_application', 'newsletter_request', 'newsletter_subscription'].map(
      (table) => `catalogue.${table}: ${email}`,
    ),
  );
});
