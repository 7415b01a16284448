import { DataFolder } from '../data-folder/data-folder';
import { NOTHING_OUTSIDE } from '../nothing-outside';
import { planStandIns } from './stand-ins';

const REAL = {
  SMTP_URL: 'smtps://me:secret@smtp.example.org',
  SMS_API_URL: 'https://sms.example.org',
  SMS_API_KEY: 'a real key',
};
const plan = (env) => planStandIns(new DataFolder('unused'), env, 8025);

describe('the stand-ins of a stack', () => {
  it('are left out when a real SMTP server is set', async () => {
    expect(await plan(REAL)).toBeUndefined();
  });

  it('take the mail but not the SMS when only an SMS key is set', async () => {
    const { settings } = await plan({ ...REAL, SMTP_URL: ' ' });
    expect(Object.keys(settings)).toEqual(['SMTP_URL']);
  });

  it('take everything in a test, whatever its environment says', async () => {
    const { settings } = await plan({ ...REAL, ...NOTHING_OUTSIDE });
    expect(settings).toEqual({
      SMTP_URL: expect.stringMatching(/@127\.0\.0\.1:\d+$/),
      SMS_API_URL: 'http://127.0.0.1:8025',
      SMS_API_KEY: expect.stringContaining('stand-in'),
    });
  });
});
