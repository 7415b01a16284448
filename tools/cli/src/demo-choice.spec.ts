import { demoChoice } from './demo-choice';

describe('the demo', () => {
  it('follows the flags when there is no Stripe key', () => {
    expect(demoChoice({ demo: true })).toBe(true);
    expect(demoChoice({ demo: false })).toBe(false);
    expect(demoChoice({ demo: true, resetDemo: true }, ' ')).toBe('reset');
  });

  it('is never loaded with a Stripe key', () => {
    expect(demoChoice({ demo: true }, 'a real key')).toBe(false);
    expect(() => demoChoice({ demo: true, resetDemo: true }, 'a real key')).toThrow(
      'unset STRIPE_SECRET_KEY',
    );
  });
});
