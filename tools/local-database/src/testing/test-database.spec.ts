import { withConnection } from '../with-connection';
import { createTestDatabase } from './test-database';

it('gives each caller an empty database of its own, until it is dropped', async () => {
  const [first, second] = await Promise.all([createTestDatabase(), createTestDatabase()]);
  await withConnection(first.url, (client) => client.query('CREATE TABLE mine (id int)'));
  await expect(
    withConnection(second.url, (client) => client.query('SELECT * FROM mine')),
  ).rejects.toMatchObject({ code: '42P01' });

  await Promise.all([first.drop(), second.drop()]);
  await expect(withConnection(first.url, (client) => client.query('SELECT 1'))).rejects.toThrow();
});
