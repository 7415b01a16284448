import { deletionRoutes } from '@belle-heure/contracts';
import { factorsOf } from '../../test/factors';
import { bearer, PASSWORD } from '../../test/identity';
import { identityWithProviders, newVisitor } from '../../test/providers';

const kit = identityWithProviders();
const { identity, google, arrive, refresh } = kit;
const { later, protectedAccount } = factorsOf(kit);

const remove = (session, body) =>
  identity.call(deletionRoutes.deleteAccount, { as: bearer(session), body });

it('deletes an account that has no password after a recent sign-in, with its identity', async () => {
  const visitor = newVisitor();
  const { body: first } = await arrive(google, visitor);
  later(11 * 60);
  const { body: stale } = await refresh(first);
  expect((await remove(stale, {})).code).toBe('reauthentication_needed');

  const { body: recent } = await arrive(google, visitor);
  expect((await remove(recent, {})).status).toBe(204);
  expect(await identity.traces(first.user.id, visitor.email, visitor.sub)).toEqual([]);
  expect((await arrive(google, visitor)).body.user.id).not.toBe(first.user.id);
});

it('deletes an account that has a second factor only once it is given, with the factor', async () => {
  const { session, factor, email, pending } = await protectedAccount();
  const body = { currentPassword: PASSWORD };
  expect((await remove(await pending(), body)).code).toBe('insufficient_aal');
  expect((await remove(session, body)).status).toBe(204);
  expect(await identity.traces(session.user.id, email, factor.id)).toEqual([]);
});
