import { MAX_MESSAGE_LENGTH, type Message } from '@belle-heure/contracts';
import { expect, test as unwatched } from '@playwright/test';
import { Mailbox } from './support/mailbox';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { MessagesScreen } from './support/screens/messages-screen';
import { bookingCards } from './support/screens/service-screen';
import { SiteApi, type Account } from './support/site-api';
import { startTestStack } from './support/stack';
import { test } from './support/visit';

const SEND_FAILED = "Erreur lors de l'envoi du message. Veuillez réessayer.";
const SENDS = '**/api/messaging/messages';

/** Resolves to the address of the conversation. */
async function write(api: SiteApi, from: Account, receiverId: string, content: string) {
  const sent = await api.call<Message>(
    'POST /api/messaging/messages',
    { receiverId, content },
    from,
  );
  return `/messages?conversation=${sent.conversationId}`;
}

test('a visitor contacts a salon, and the two talk live @journey', async ({
  page,
  otherPage,
  isMobile,
}) => {
  const api = new SiteApi();
  const [client, salon] = await Promise.all([api.createClient(), api.createSalon()]);
  const servicePath = `/services/${await api.publishService(salon)}`;
  const pro = await MessagesScreen.visit(otherPage, salon, '/messages');
  await expect(otherPage.getByRole('heading', { name: 'Aucune conversation' })).toBeVisible();

  const requests: string[] = [];
  let sockets = 0;
  page.on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => {
    sockets += 1;
    requests.push(socket.url());
  });
  const contact = page.getByRole('button', { name: 'Contacter le prestataire' });
  await page.goto(servicePath);
  await contact.click();
  await expect(page).toHaveURL(/\/auth\?next=/);
  expect(requests.filter((url) => url.includes('messaging'))).toEqual([]);
  await new AuthScreen(page).signIn(client);
  await expect(contact).toBeInViewport();
  await contact.click();

  const me = new MessagesScreen(page);
  const opening = /^Bonjour.*Coupe/;
  await expect(me.texts).toHaveText([opening]);
  await expect(pro.rows).toHaveText([/Bonjour.*1\smessage non lu/]);
  await expect(pro.badge).toHaveText(/^1\s/);
  await pro.rows.click();
  await expect(pro.badge).toHaveCount(0);
  await expect(me.log).toContainText('· Lu');
  await expect(me.rows).toHaveCount(isMobile ? 0 : 1);

  await pro.send('<b>Avec plaisir</b>');
  await me.draft.fill(' \n ');
  await expect(me.sendButton).toBeDisabled();
  await me.draft.fill('Merci');
  await me.draft.press(isMobile ? 'Enter' : 'Shift+Enter');
  await me.draft.pressSequentially('Zoé');
  await (isMobile ? me.sendButton.click() : me.draft.press('Enter'));
  const said = [opening, '<b>Avec plaisir</b>', /^Merci\nZoé$/];
  await expect(me.texts).toHaveText(said);
  await expect(pro.texts).toHaveText(said);
  await expect(me.draft).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole('heading', { name: salon.name }).getByRole('link').click();
  await expect(page.getByRole('heading', { name: salon.name, level: 1 })).toBeVisible();
  await contact.click();
  await expect(me.texts).toHaveText(said);
  if (isMobile) await page.getByRole('link', { name: 'Retour aux conversations' }).click();
  await expect(me.rows).toHaveText([/Vous\s: Merci/]);
  expect(sockets).toBe(1);
  expect(requests.filter((url) => url.startsWith('ws'))).toEqual([
    expect.stringMatching(/\/live$/),
  ]);
});

test('a busy inbox: the badge in two tabs, search, history, refusals, report and block', async ({
  page,
  context,
  allowStatuses,
}) => {
  const api = new SiteApi();
  const [regular, pest, salon] = await Promise.all([
    api.createClient(),
    api.createClient(),
    api.createSalon(),
  ]);
  const history = Array.from({ length: 55 }, (_, i) => `Message ${i + 1}`);
  for (const text of history) await write(api, regular, salon.id, text);
  const inbox = await MessagesScreen.visit(page, salon, '/messages');
  const secondTab = await context.newPage();
  await secondTab.goto('/about');
  // A tab behind another draws once a second, and each click waits for two frames.
  await page.bringToFront();
  const { badge } = new MessagesScreen(secondTab);
  const expectUnread = (count: number) =>
    Promise.all(
      [inbox.badge, badge].map((it) =>
        expect(it).toHaveText(count ? [new RegExp(`^${count}\\s`)] : []),
      ),
    );

  await expectUnread(55);
  await write(api, pest, salon.id, 'Achetez des abonnés');
  await expectUnread(56);
  await expect(inbox.rows).toHaveText([/Achetez/, /Message 55/]);
  await page.getByLabel('Rechercher une conversation').fill(regular.username.toUpperCase());
  await expect(inbox.rows).toHaveText([/Message 55/]);
  await inbox.rows.click();
  await expectUnread(1);
  await expect(inbox.texts).toHaveText(history.slice(5));
  await expect(inbox.texts.last()).toBeInViewport();
  await page.getByRole('button', { name: 'Voir les messages précédents' }).click();
  await expect(inbox.texts).toHaveText(history);
  await expect(inbox.log.getByText('Message 6', { exact: true })).toBeInViewport();

  await test.step('a hidden tab reads nothing', async () => {
    await inbox.setHidden(true);
    await write(api, regular, salon.id, 'Vous êtes là ?');
    await expect(inbox.texts.last()).toHaveText('Vous êtes là ?');
    await write(api, regular, salon.id, 'Allô ?');
    await expectUnread(3);
    await inbox.setHidden(false);
    await expectUnread(1);
  });

  await test.step('a refused message stays in the draft, even through a reload', async () => {
    allowStatuses(400, 422);
    const tooLong = 'a'.repeat(MAX_MESSAGE_LENGTH + 1);
    await inbox.draft.fill(tooLong);
    await inbox.sendButton.click();
    await expect(page.getByRole('alert')).toHaveText(/4\s?000/);
    await page.reload();
    await expect(inbox.draft).toHaveValue(tooLong);
  });

  await page.getByLabel('Rechercher une conversation').clear();
  await inbox.rows.filter({ hasText: 'Achetez' }).click();
  await expect(inbox.texts).toHaveText(['Achetez des abonnés']);
  await expect(inbox.draft).toHaveValue('');
  await page.getByRole('button', { name: 'Signaler' }).click();
  await page.getByRole('radio', { name: 'Publicité non sollicitée' }).check();
  await page.getByRole('button', { name: 'Envoyer le signalement' }).click();
  await expect(page.getByText('Votre signalement est enregistré.')).toBeVisible();
  await page.getByRole('button', { name: 'Bloquer' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Bloquer' }).click();
  await expect(inbox.draft).toHaveCount(0);
  await expect(write(api, pest, salon.id, 'Encore')).rejects.toThrow('conversation_blocked');
  await page.getByRole('button', { name: 'Débloquer' }).click();
  await inbox.send('Non merci');

  allowStatuses(404);
  await page.goto(`/messages?conversation=${salon.id}`);
  await expect(page.getByRole('heading', { name: 'Conversation introuvable' })).toBeVisible();
});

test('an open dashboard hears of a booking, and its mails reach the mailbox', async ({
  page,
  otherPage,
}) => {
  const api = new SiteApi();
  const [client, salon] = await Promise.all([api.createClient(), api.createSalon()]);
  const serviceId = await api.publishService(salon);
  await write(api, await api.createClient(), salon.id, 'Bonjour');
  const pro = await MessagesScreen.visit(page, salon, '/pro/dashboard?tab=bookings');
  await expect(page.getByRole('heading', { name: /^Aucune/ })).toBeVisible();
  // The count comes by the socket, so the page is now listening.
  await expect(pro.badge).toHaveCount(1);

  await api.book(client, serviceId, '2027-03-09T09:00:00Z');
  await expect(
    page.getByText(/Nouvelle réservation\s: Zoé Lœuillet, mar\. 9 mars à 10\sh/),
  ).toBeVisible();
  const mailbox = new Mailbox();
  await mailbox.mail(client.email, /Demande de rendez-vous reçue/);
  await mailbox.mail(salon.email, /Nouvelle demande/);
  await page.getByRole('button', { name: 'Confirmer' }).click();
  await page.getByRole('button', { name: 'Contacter' }).click();
  await expect(pro.texts).toHaveText([/votre réservation du mardi 9 mars/]);

  const me = await MessagesScreen.visit(otherPage, client, '/bookings');
  await bookingCards(otherPage).getByRole('button', { name: 'Contacter' }).click();
  await expect(me.texts).toHaveText([/votre réservation du mardi 9 mars/]);

  await mailbox.mail(client.email, /Rendez-vous confirmé/);
  await otherPage.goto(`${mailbox.url}/?to=${client.email}`);
  await expect(otherPage.getByRole('link', { name: /Demande de rendez-vous reçue/ })).toBeVisible();
  await otherPage.getByRole('link', { name: /Rendez-vous confirmé/ }).click();
  await expect(otherPage.frameLocator('iframe').locator('body')).toContainText(salon.name);
  await expect(otherPage.getByRole('link', { name: /Télécharger .*\.ics/ })).toBeVisible();
});

// These provoke failures, which a browser logs.
unwatched('the header and the other remotes work without mf-messaging', async ({ page }) => {
  const api = new SiteApi();
  const [client, salon] = await Promise.all([api.createClient(), api.createSalon()]);
  await page.route('**/assets/mf-messaging/**', (route) => route.abort());
  await MessagesScreen.visit(page, client, `/services/${await api.publishService(salon)}`);

  await page.getByRole('button', { name: 'Contacter le prestataire' }).click();
  await expect(page.getByText('La messagerie est momentanément indisponible.')).toBeVisible();
  await page.getByRole('link', { name: 'Messages', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/momentanément indisponible/);
  await page.getByRole('link', { name: 'Mes réservations' }).click();
  await expect(page.getByRole('heading', { name: 'Aucune réservation' })).toBeVisible();
});

unwatched(
  'no message is lost or doubled when the service restarts, or is killed',
  async ({ page, browser }) => {
    const stack = await startTestStack();
    const otherPage = await (await browser.newContext()).newPage();
    try {
      const api = new SiteApi(stack.url);
      const { messaging } = stack.processes;
      const [client, salon] = await Promise.all([api.createClient(), api.createSalon()]);
      const thread = await write(api, client, salon.id, 'Un');
      const [me, pro] = await Promise.all([
        MessagesScreen.visit(page, client, thread, stack.url),
        MessagesScreen.visit(otherPage, salon, thread, stack.url),
      ]);
      const expectThread = (...said: string[]) =>
        Promise.all(
          [me, pro].map(({ texts }) => expect(texts).toHaveText(said, { timeout: 20_000 })),
        );
      await pro.send('Deux');
      await expectThread('Un', 'Deux');
      await expect(me.rows).toHaveText([/Deux/]);

      await unwatched.step(
        'a send during a restart fails, and goes through afterwards',
        async () => {
          await messaging.stop();
          await expect(page.getByText('Connexion interrompue')).toBeVisible();
          await me.draft.fill('Trois');
          await me.sendButton.click();
          await expect(page.getByRole('alert')).toHaveText(SEND_FAILED);
          await expect(me.draft).toHaveValue('Trois');
          await page.getByRole('link', { name: 'Mes réservations' }).click();
          await expect(page.getByRole('heading', { name: 'Aucune réservation' })).toBeVisible();
          await page.goBack();
          await messaging.start();
          await me.sendButton.click();
          await expectThread('Un', 'Deux', 'Trois');
          for (const tab of [page, otherPage])
            await expect(tab.getByText('Connexion interrompue')).toBeHidden({ timeout: 20_000 });
        },
      );

      await unwatched.step('another process stores messages that nobody hears of', async () => {
        const replica = await stack.startReplica('messaging');
        const elsewhere = new SiteApi(replica.url);
        await messaging.kill();
        const ids: string[] = [];
        await page.route(SENDS, async (route) => {
          const body = route.request().postDataJSON();
          ids.push(body.id);
          await elsewhere.call('POST /api/messaging/messages', body, client);
          await route.abort();
        });
        await me.draft.fill('Quatre');
        for (const tries of [2, 4]) {
          await me.sendButton.click();
          await expect.poll(() => ids.length).toBe(tries);
          await expect(page.getByRole('alert')).toHaveText(SEND_FAILED);
        }
        expect(new Set(ids).size).toBe(1);
        await page.unroute(SENDS);
        await write(elsewhere, client, salon.id, 'Cinq');

        await otherPage.getByRole('link', { name: 'Mon espace professionnel' }).click();
        await expect(otherPage.getByRole('heading', { name: 'Tableau de bord' })).toBeVisible();
        await otherPage.goBack();
        await messaging.start();
        await expectThread('Un', 'Deux', 'Trois', 'Quatre', 'Cinq');
        await expect(me.draft).toHaveValue('');
      });
    } finally {
      await otherPage.context().close();
      await stack.stop();
    }
  },
);
