import type { Route } from '@belle-heure/contracts';
import type { TestRequest } from './http-client';
import type { TestService } from './test-service';

const BAD_VALUES = ['\ud83d', { a: [] }, [[]], 1e300, -0.5e3];

/** Every copy of `value` in which one leaf is replaced by one of `replacements`. */
function spoil(value: unknown, replacements: unknown[]): unknown[] {
  if (value === null || typeof value !== 'object') return replacements;
  return Object.entries(value).flatMap(([key, member]) =>
    spoil(member, replacements).map((spoilt) =>
      Object.assign(Array.isArray(value) ? [...(value as unknown[])] : { ...value }, {
        [key]: spoilt,
      }),
    ),
  );
}

/**
 * Spoils a valid request one field at a time, expecting a coded 4xx and nothing stored. The valid
 * request is then sent too, to show that the spoiling was what got the others refused.
 */
export async function expectBadInputRefused(
  service: TestService,
  route: Route,
  valid: TestRequest,
  longestText = 5000,
): Promise<void> {
  const badText = ['a\u0000b', 'x'.repeat(longestText + 1)];
  const { params = {}, query = {}, body } = valid;
  const variants = [
    ...spoil(params, [...badText, '42']).map((spoilt) => ({ params: spoilt })),
    ...spoil(query, badText).map((spoilt) => ({ query: spoilt })),
    ...(body === undefined
      ? []
      : [null, [], 'texte', ...spoil(body, [...badText, ...BAD_VALUES])]
    ).map((spoilt) => ({
      body: spoilt,
    })),
  ] as TestRequest[];
  const before = await service.contents();
  const accepted: string[] = [];
  for (const variant of variants) {
    const { status } = await service.call(route, { ...valid, ...variant });
    if (status < 400 || status >= 500) {
      accepted.push(`${status} for ${JSON.stringify(variant).replace(/x{100,}/, 'x…')}`);
    }
  }
  expect(accepted).toEqual([]);
  expect(await service.contents()).toEqual(before);
  await service.ok(route, valid);
}
