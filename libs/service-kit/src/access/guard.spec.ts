import { ACCESS_LEVELS } from '@belle-heure/contracts';
import { claimsOf, serviceUnderTest, TokenIssuer } from '@belle-heure/testing';
import { routes, sampleService } from '../../test/sample-service';

const service = serviceUnderTest(sampleService);
const { tokens } = service;
const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');

it('lets each kind of caller through to its own routes only', async () => {
  const owner = await tokens.professional();
  const callers = {
    visitor: undefined,
    pending: {
      token: await tokens.sign({ ...claimsOf({ role: 'admin' }), second_factor_due: 'verify' }),
    },
    client: await tokens.user(),
    staff: await tokens.professional(owner),
    owner,
    admin: await tokens.user({ role: 'admin' }),
  };
  const outcomes = {};
  for (const [name, as] of Object.entries(callers)) {
    const replies = await Promise.all(
      ACCESS_LEVELS.map((level) => service.call(routes[level], { as })),
    );
    outcomes[name] = replies.map(({ status }) => status);
  }
  // Columns: public, first-factor, signed-in, team, owner, admin, publisher.
  expect(outcomes).toEqual({
    visitor: [200, 401, 401, 401, 401, 401, 401],
    pending: [200, 200, 403, 403, 403, 403, 403],
    client: [200, 200, 200, 403, 403, 403, 403],
    staff: [200, 200, 200, 200, 403, 403, 403],
    owner: [200, 200, 200, 200, 200, 403, 403],
    admin: [200, 200, 200, 403, 403, 200, 403],
  });
});

it.each(['undeclared', 'outside-nest'])(
  'closes the %s route, and lists it as having no access',
  async (name) => {
    const path = `/api/sample/${name}`;
    const as = await tokens.user({ role: 'admin' });
    expect((await service.call({ ...routes.admin, path }, { as })).status).toBe(403);
    expect(service.running.routes).toContainEqual({ method: 'GET', path, access: undefined });
  },
);

it('refuses expired, altered, unsigned and wrongly signed tokens', async () => {
  const [header, claims, signature] = (await tokens.user()).token.split('.');
  const asAdmin = encode({
    ...JSON.parse(Buffer.from(claims, 'base64url').toString()),
    role: 'admin',
  });
  for (const token of [
    (await tokens.user({ role: 'user' }, new Date('2027-03-01T06:59:00Z'))).token,
    `${header}.${asAdmin}.${signature}`,
    `${encode({ alg: 'none' })}.${claims}.`,
    (await new TokenIssuer().user()).token,
    'nonsense',
  ]) {
    expect(await service.call(routes['signed-in'], { as: { token } })).toMatchObject({
      status: 401,
      code: 'bad_jwt',
    });
  }
});

it('keeps accepting tokens while identity is down, and says so if it never had the keys', async () => {
  const as = await tokens.user();
  tokens.stop();
  expect((await service.call(routes['signed-in'], { as })).status).toBe(200);
  await service.running.stop();
  await service.serve();
  expect((await service.call(routes['signed-in'], { as })).code).toBe('service_unavailable');
});
