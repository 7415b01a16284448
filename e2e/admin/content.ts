import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { test } from '../support/admin';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { newPerson, uniqueWord } from '../support/people';
import { SiteApi } from '../support/site-api';

const api = new SiteApi();
const REASON = 'Contraire à nos conditions.';

const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
const topDialog = (page: Page): Locator => page.getByRole('dialog').last();

async function openRow(page: Page, section: string, search: string): Promise<void> {
  await page
    .getByRole('navigation', { name: 'Administration' })
    .getByRole('link', { name: section })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(section);
  // Other tests add rows, which may push this one off the first page.
  await page.getByPlaceholder('Rechercher...').fill(search);
  await expect(page).toHaveURL(/search=/);
  await page.getByRole('rowheader').getByRole('link', { name: search }).click();
}

async function act(page: Page, label: string, reason = REASON): Promise<void> {
  await button(topDialog(page), label).click();
  await page.getByLabel('Motif').fill(reason);
  await button(topDialog(page), label).click();
  await expect(page.getByLabel('Motif')).toBeHidden();
}

test('an admin writes, publishes, edits and deletes an article', async ({
  adminPage: admin,
  page,
  allowStatuses,
}) => {
  allowStatuses(400, 404, 409);
  const word = uniqueWord().toLowerCase();
  const [title, slug] = [`Été ${word}`, `ete-${word}`];
  const form = topDialog(admin);
  await admin.goto('/admin/blog');

  await test.step('a category and a tag', async () => {
    for (const name of ['Nouvelle Catégorie', 'Nouveau Tag']) {
      await button(admin, name).click();
      await form.getByLabel('Nom').fill(word);
      await button(form, 'Créer').click();
      await expect(form).toBeHidden();
    }
  });

  await test.step('a draft, refused by its fields and then previewed', async () => {
    await button(admin, 'Nouvel Article').click();
    await form.getByLabel('Titre').fill(title);
    await expect(form.getByLabel('Slug')).toHaveValue(slug);
    await form.getByLabel('Contenu').fill('## Au soleil\n\n<b>Texte</b>');
    await form.getByLabel('Catégorie').selectOption(word);
    await form.getByRole('checkbox', { name: word }).check();
    await form.getByLabel('Image à la une').fill('pas une adresse');
    await button(form, 'Créer').click();
    await expect(form.getByLabel('Image à la une')).toBeFocused();
    await expect(form.getByLabel('Image à la une')).toHaveAccessibleDescription(
      /adresse web valide/,
    );

    const { items } = await api.call<{ items: { slug: string }[] }>(
      'GET /api/catalogue/blog/posts?category=business',
    );
    const picture = sharp({ create: { width: 400, height: 300, channels: 3, background: '#b9c' } });
    const file = { name: 'une.png', mimeType: 'image/png', buffer: await picture.png().toBuffer() };
    await form.locator('input[type=file]').setInputFiles(file);
    await expect(form.getByLabel('Image à la une')).toHaveValue(/\/api\/catalogue\/photos\//);
    await form.getByLabel('Slug').fill(items[0]!.slug);
    await button(form, 'Créer').click();
    await expect(form.getByLabel('Slug')).toHaveAccessibleDescription(/déjà utilisé/);

    await form.getByLabel('Slug').fill(slug);
    await button(form, 'Aperçu').click();
    await expect(form.getByRole('region', { name: 'Aperçu' })).toContainText('<b>Texte</b>');
    await expectAccessible(admin);
    await button(form, 'Créer').click();
    await expect(form).toBeHidden();
  });

  await test.step('on the blog once published, and as edited', async () => {
    await openRow(admin, 'Blog', title);
    await act(admin, 'Publier');
    await page.goto('/blog');
    await expect(page.getByRole('link', { name: title })).toBeVisible();
    await button(form, 'Modifier').click();
    await form.getByLabel('Contenu').fill('## À l’ombre');
    await button(form, 'Enregistrer').click();
    await expect(form.getByRole('heading', { name: 'À l’ombre' })).toBeVisible();
    await page.getByRole('link', { name: title }).click();
    await expect(page.getByRole('heading', { name: 'À l’ombre' })).toBeVisible();
    await expect(page.locator('main img[src*="/photos/"]').first()).toHaveJSProperty(
      'naturalWidth',
      400,
    );
  });

  await test.step('deleted, with its category and its tag', async () => {
    await act(admin, 'Supprimer');
    expect((await page.request.get(`/blog/${slug}`)).status()).toBe(404);
    for (const name of ['Catégories', 'Tags']) {
      await admin.getByRole('link', { name }).click();
      const row = admin.getByRole('list', { name }).getByRole('listitem').filter({ hasText: word });
      await button(row, 'Supprimer').click();
      await button(form, 'Supprimer').click();
      await expect(row).toBeHidden();
    }
  });
});

test('an admin settles reports, and erases an application and a subscriber', async ({
  adminPage: admin,
  page,
}) => {
  const mailbox = new Mailbox();
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);

  await test.step('a review leaves the salon’s page', async () => {
    const bookingId = await api.book(
      client,
      await api.publishService(salon),
      '2027-03-09T10:00:00+01:00',
    );
    await api.call(
      `PUT /api/booking/pro/bookings/${bookingId}/status`,
      { status: 'completed' },
      salon,
    );
    await expect(async () => {
      const review = { bookingId, stars: 1, comment: 'Des escrocs' };
      const { id } = await api.call<{ id: string }>('POST /api/catalogue/reviews', review, client);
      await api.call(`POST /api/catalogue/reviews/${id}/reports`, { reason: 'abusive' }, salon);
    }).toPass({ intervals: [100] });

    await openRow(admin, 'Modération', salon.name);
    await expect(topDialog(admin)).toContainText('Des escrocs');
    await act(admin, 'Retirer l’avis');
    const { slug } = await api.call<{ slug: string }>(
      `GET /api/catalogue/establishments/${salon.id}`,
    );
    await page.goto(`/etablissements/${slug}?tab=reviews`);
    await expect(page.getByText('Pas encore d’avis').first()).toBeVisible();
    expect((await mailbox.mail(client.email, /a été retiré$/)).text).toContain(REASON);
  });

  await test.step('a conversation’s report is dismissed, and the next one upheld', async () => {
    for (const decision of ['Classer sans suite', 'Avertir l’auteur']) {
      const content = `Offre ${uniqueWord()}`;
      const { conversationId: id } = await api.call<{ conversationId: string }>(
        'POST /api/messaging/messages',
        { receiverId: salon.id, content },
        client,
      );
      await api.call(`POST /api/messaging/conversations/${id}/reports`, { reason: 'spam' }, salon);
      await admin.goto(`/admin/moderation?tab=conversations&status=open&search=${salon.name}`);
      await admin.getByRole('row', { name: salon.name }).getByRole('link').click();
      await expect(topDialog(admin)).toContainText(content);
      await act(admin, decision);
    }
    expect((await mailbox.mail(client.email, /^Avertissement/)).text).toContain(REASON);
    await mailbox.mail(salon.email, /signalement a été examiné/);
  });

  await test.step('an application and a subscriber', async () => {
    const { email } = newPerson();
    await api.call('POST /api/catalogue/job-applications', {
      name: email,
      email,
      message: 'Bonjour',
    });
    await api.call('POST /api/catalogue/newsletter/subscriptions', { email, consent: true });
    const link = mailbox.link(await mailbox.mail(email, /./), /newsletter\/confirmation/);
    await api.call('POST /api/catalogue/newsletter/confirmation', {
      token: new URL(link).hash.slice(1),
    });
    for (const section of ['Candidatures', 'Newsletter']) {
      await openRow(admin, section, email);
      await act(admin, 'Supprimer');
      await expect(admin.getByRole('rowheader', { name: email })).toBeHidden();
    }
  });
});
