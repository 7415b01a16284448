import { remoteFor } from './registry';

const remotes = [
  { name: 'site', routes: ['/', '/services', '/services/*'] },
  { name: 'pro', routes: ['/pro/*'] },
  { name: 'agenda', routes: ['/pro/agenda/*', '/services/agenda'] },
];

describe('route claims', () => {
  it.each([
    ['/', 'site'],
    ['/services/', 'site'],
    ['/services/42/photos', 'site'],
    ['/pro/dashboard', 'pro'],
    ['/pro/agenda/week', 'agenda'],
    ['/services/agenda', 'agenda'],
  ])('gives %s to its closest claim', (path, name) => {
    expect(remoteFor(remotes, path)?.name).toBe(name);
    expect(remoteFor(remotes.toReversed(), path)?.name).toBe(name);
  });

  it.each(['/pro', '/pro/', '/professionnels', '/services-x', '/blog'])(
    'gives %s to nobody',
    (path) => expect(remoteFor(remotes, path)).toBeUndefined(),
  );
});
