import { WORKSPACE } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SiteApi } from './support/site-api';

/** The committed document shares more of its schemas than the served one. */
function withoutReferences(text: string): unknown {
  const { schemas } = JSON.parse(text).components;
  const parse = (json: string) =>
    JSON.parse(json, (_, value) => {
      if (!value?.$ref) return value;
      const { $ref, ...own } = value;
      return { ...parse(JSON.stringify(schemas[$ref.split('/').at(-1)])), ...own };
    });
  return parse(text).paths;
}

test('the site serves the OpenAPI document that is committed', async () => {
  const served = JSON.stringify(await new SiteApi().call('GET /api/openapi.json'));
  const committed = readFileSync(join(WORKSPACE, 'interfaces/openapi.json'), 'utf8');
  expect(withoutReferences(served)).toEqual(withoutReferences(committed));
});
