import { avatarRoutes, identityRoutes, MAX_PHOTO_BYTES } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import sharp from 'sharp';
import { bearer, identityUnderTest } from '../../test/identity';
import { AvatarsService } from './avatars.service';

const routes = { ...identityRoutes, ...avatarRoutes };
const { identity, signUp } = identityUnderTest();

const REQUIRED = {
  civility: 'Mme',
  firstName: 'Zoé',
  lastName: 'Lœuillet',
  address: '8 rue d’Ivry 69004 Lyon',
  phone: '01 99 00 12 34',
};

let as, id;
beforeEach(async () => {
  const { body: session } = await signUp();
  [as, id] = [bearer(session), session.user.id];
});

const change = (body, who = as) => identity.call(routes.updateProfile, { as: who, body });
const lastEvent = async () =>
  (await identity.published('identity.account.changed', id))
    .toSorted((a, b) => a.version - b.version)
    .at(-1);

describe('a profile', () => {
  it('is complete once its five details are set, whichever comes last', async () => {
    for (const [last, value] of Object.entries(REQUIRED)) {
      const who = bearer((await signUp()).body);
      expect((await change({ ...REQUIRED, [last]: undefined }, who)).body.complete).toBe(false);
      expect((await change({ [last]: value }, who)).body.complete).toBe(true);
    }
  });

  it('keeps web addresses only, and tells other services neither those nor the home address', async () => {
    const socialLinks = { instagram: ' instagram.com/zoe ', facebook: '', twitter: null };
    const { body } = await change({ ...REQUIRED, socialLinks });
    expect(body.socialLinks).toEqual({ instagram: 'https://instagram.com/zoe' });
    expect((await change({ firstName: 'Léa' })).body).toEqual({ ...body, firstName: 'Léa' });
    expect((await lastEvent()).state).toMatchObject({ firstName: 'Léa', phone: '+33199001234' });
    expect(JSON.stringify(await lastEvent())).not.toMatch(/Ivry|instagram/);

    const refused = await change({ socialLinks: { linkedin: 'javascript:alert(1)' } });
    expect(Object.keys(refused.body.errors)).toEqual(['socialLinks.linkedin']);
    expect((await change({ socialLinks: {} })).body.socialLinks).toEqual({});
  });

  it('refuses bad input and blanks, and ignores what is not the caller’s to set', async () => {
    const fields = { ...REQUIRED, username: 'zoé.l' };
    const body = { ...fields, socialLinks: { facebook: 'facebook.com/zoe' } };
    await expectBadInputRefused(identity, routes.updateProfile, { as, body });
    const blank = await change(Object.fromEntries(Object.keys(fields).map((key) => [key, ' '])));
    expect(Object.keys(blank.body.errors).sort()).toEqual(Object.keys(fields).sort());
    const before = await identity.ok(routes.getProfile, { as });
    const others = { role: 'admin', email: 'x@test.example', avatarId: randomUUID() };
    expect((await change(others)).body).toEqual(before);
  });

  it('refuses a taken username whatever its case, offers a free one, and frees the old one', async () => {
    const other = bearer((await signUp({ data: { username: 'Camille' } })).body);
    const before = await identity.contents();
    const { status, body } = await change({ ...REQUIRED, username: ' cAMILLE ' });
    expect([status, body.errors]).toEqual([
      422,
      { username: ["Ce nom d'utilisateur est déjà pris. Veuillez en choisir un autre."] },
    ]);
    expect(await identity.contents()).toEqual(before);
    expect(body.suggestedUsername).toMatch(/^cAMILLE\d{6}$/);
    expect((await change({ username: body.suggestedUsername })).status).toBe(200);

    expect((await change({ username: 'CAMILLE' }, other)).body.username).toBe('CAMILLE');
    await change({ username: 'Camille D' }, other);
    expect((await change({ username: 'camille' })).status).toBe(200);
    const race = await Promise.all([as, other].map((who) => change({ username: 'unique' }, who)));
    expect(race.map((reply) => reply.status).sort()).toEqual([200, 422]);
  });
});

describe('an avatar', () => {
  const picture = (width = 900, height = 600) =>
    sharp({ create: { width, height, channels: 3, background: '#b9c8b0' } })
      .withExif({ IFD0: { Artist: 'Zoé' } })
      .jpeg()
      .toBuffer();
  const upload = async (file?) =>
    identity.call(routes.setAvatar, { as, file: file ?? (await picture()) });
  const download = (avatarId) => identity.call(routes.getAvatar, { params: { id: avatarId } });
  const files = () =>
    readdirSync(identity.env.FILES_DIR, { recursive: true }).filter((name) =>
      name.endsWith('.webp'),
    );
  const sweep = () => identity.running.app.get(AvatarsService).run();

  afterEach(async () => {
    await identity.call(routes.deleteAvatar, { as });
    expect(files()).toEqual([]);
  });

  it('is a square without metadata, which anyone can load and every service hears of', async () => {
    const { avatarId } = (await upload()).body;
    const { format, width, height, exif } = await sharp((await download(avatarId)).body).metadata();
    expect([format, width, height, exif]).toEqual(['webp', 256, 256, undefined]);
    expect((await lastEvent()).state.avatarId).toBe(avatarId);
    await expectBadInputRefused(identity, routes.getAvatar, { params: { id: avatarId } });

    expect((await identity.ok(routes.deleteAvatar, { as })).avatarId).toBeNull();
    expect((await download(avatarId)).status).toBe(404);
    expect((await lastEvent()).state.avatarId).toBeNull();
  });

  it('leaves one file, the one in use, after simultaneous replacements', async () => {
    await Promise.all([upload(), upload(), upload(await picture(40, 90))]);
    const { avatarId } = await identity.ok(routes.getProfile, { as });
    expect(files()).toEqual([expect.stringContaining(avatarId)]);
  });

  it('stays when what should replace it is refused', async () => {
    await upload();
    const before = await identity.contents();
    for (const [file, status, detail] of [
      [Buffer.alloc(0), 422, /^Vous devez sélectionner une image\.$/],
      [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 422, /pas une image lisible/],
      [(await picture()).subarray(0, 300), 422, /pas une image lisible/],
      [Buffer.alloc(MAX_PHOTO_BYTES + 1), 413, /trop lourde/],
    ]) {
      expect(await upload(file)).toMatchObject({
        status,
        body: { detail: expect.stringMatching(detail) },
      });
    }
    expect([await identity.contents(), files().length]).toEqual([before, 1]);
  });

  it('is erased once no account uses it, unless its upload may still be going on', async () => {
    const { avatarId } = (await upload()).body;
    await sweep();
    expect(files()).toHaveLength(1);
    await identity.sql('DELETE FROM identity.account WHERE id = $1', [id]);
    await identity.sql(`UPDATE identity.avatar SET keep_until = '2100-01-01' WHERE id = $1`, [
      avatarId,
    ]);
    await sweep();
    expect(files()).toHaveLength(1);
    await identity.sql(`UPDATE identity.avatar SET keep_until = '2000-01-01' WHERE id = $1`, [
      avatarId,
    ]);
    await sweep();
    expect([files(), await identity.sql('SELECT id FROM identity.avatar')]).toEqual([[], []]);
  });
});
