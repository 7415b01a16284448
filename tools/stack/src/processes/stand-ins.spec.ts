import { DataFolder } from '../data-folder/data-folder';
import { NOTHING_OUTSIDE } from '../nothing-outside';
import { planStandIns } from './stand-ins';

const REAL = {
  SMTP_URL: 'smtps://me:secret@smtp.example.org',
  SMS_API_URL: 'https://sms.example.org',
  SMS_API_KEY: 'a real key',
  STRIPE_SECRET_KEY: 'another real key',
};
const plan = (env) => planStandIns(new DataFolder('unused'), env, 'http://billing.test', 8025);

describe('the stand-ins of a stack', () => {
  it('are left out when a real SMTP server and a Stripe key are set', async () => {
    expect(await plan(REAL)).toBeUndefined();
  });

  it('take the mail but not the SMS when only an SMS key is set', async () => {
    const { settings } = await plan({ ...REAL, SMTP_URL: ' ' });
    expect(Object.keys(settings)).toEqual(['SMTP_URL']);
  });

  it('take only the payments when a real SMTP server is set', async () => {
    const { settings, ownEnv } = await plan({ SMTP_URL: REAL.SMTP_URL });
    expect(Object.keys(settings)).toEqual([
      'STRIPE_API_URL',
      'STRIPE_SECRET_KEY',
      'STRIPE_WEBHOOK_SECRET',
      'STRIPE_CONNECT_WEBHOOK_SECRET',
    ]);
    expect(ownEnv.STRIPE_WEBHOOK_URL).toBe('http://billing.test/api/billing/webhooks/stripe');
  });

  it('take everything in a test, whatever its environment says', async () => {
    const { settings } = await plan({ ...REAL, ...NOTHING_OUTSIDE });
    expect(settings).toEqual({
      SMTP_URL: expect.stringMatching(/@127\.0\.0\.1:\d+$/),
      SMS_API_URL: 'http://127.0.0.1:8025',
      SMS_API_KEY: expect.stringContaining('stand-in'),
      STRIPE_API_URL: 'http://127.0.0.1:8025',
      STRIPE_SECRET_KEY: expect.stringContaining('stand-in'),
      STRIPE_WEBHOOK_SECRET: expect.stringContaining('stand-in'),
      STRIPE_CONNECT_WEBHOOK_SECRET: expect.stringContaining('stand-in'),
    });
  });
});
