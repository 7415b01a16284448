import { z } from 'zod';
import { reportProcess } from './process-report';
import { parseEnvironment, type Environment } from './settings';

const text = z.string().optional();
const schema = z.object({
  PORT: z.coerce.number().default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: text,
  STRIPE_SECRET_KEY: text,
  STRIPE_WEBHOOK_SECRET: text,
  A_NEW_SETTING: text,
});

function statusOf(env: Environment, needed?: string[]) {
  return reportProcess(schema, parseEnvironment(schema, env), env, { needed }).envStatus;
}

describe('a process’s report', () => {
  it('tells a setting that is given from one that is empty, missing or left to its default', () => {
    const env = { PORT: '80', STRIPE_SECRET_KEY: ' ' };
    expect(statusOf(env, ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'])).toMatchObject({
      PORT: { exists: true, hasValue: true, preview: '80', needed: false },
      HOST: { exists: false, hasValue: false, preview: '127.0.0.1', needed: false },
      STRIPE_SECRET_KEY: { exists: true, hasValue: false, preview: null, needed: true },
      STRIPE_WEBHOOK_SECRET: { exists: false, hasValue: false, preview: null, needed: true },
    });
  });

  it('names nothing that the process does not read', () => {
    expect(Object.keys(statusOf({ HOME: '/root' }))).toEqual(Object.keys(schema.shape).sort());
  });

  it.each([
    ['STRIPE_SECRET_KEY', 'sk_live_51Hidden', 'sk_live_…'],
    ['STRIPE_SECRET_KEY', 'rk_test_51Hidden', 'rk_test_…'],
    ['STRIPE_SECRET_KEY', 'pasted_by_mistake', '…'],
    ['STRIPE_WEBHOOK_SECRET', 'whsec_Hidden', 'whsec_…'],
    ['A_NEW_SETTING', 'https://hidden.example', '…'],
  ])('shows of %s=%s its public prefix at most', (name, value, preview) => {
    expect(statusOf({ [name]: value })[name]?.preview).toBe(preview);
  });

  it.each([
    ['https://api.example', 'https://api.example'],
    ['postgres://app:hidden@db.example:5432/site', 'postgres://db.example:5432/…'],
    ['postgres://db.example/site?password=hidden', 'postgres://db.example/…'],
    ['https://hidden@api.example', 'https://api.example/…'],
    ['https://tiles.example/hidden/{z}/{x}/{y}.png', 'https://tiles.example/…'],
    ['smtps://app:hid@den@mail.example', 'smtps://mail.example/…'],
    ['postgres://app:1234/hidden@db.example/site', 'postgres://…'],
    ['postgres://app:hid@den#x@db.example', 'postgres://…'],
    ['postgres://app:hid?den@db.example', '…'],
  ])('shows of the address %s only %s', (address, preview) => {
    expect(statusOf({ DATABASE_URL: address }).DATABASE_URL?.preview).toBe(preview);
  });
});
