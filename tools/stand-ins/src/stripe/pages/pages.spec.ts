import { stripeBench } from '../../../test/stripe-bench';
import { payCheckout } from '../remote-control';

const bench = stripeBench();
const textAt = async (url: string) => (await (await fetch(url)).text()).replace(/\s+/g, ' ');
const statusOf = async (id: string) => (await bench.sdk.checkout.sessions.retrieve(id)).status;

describe('the checkout page', () => {
  it('says that it is a test, and shows the price and the customer as text', async () => {
    const page = await textAt((await bench.checkout()).url);
    for (const text of ['Mode test', 'Payer 34,90 €', 'TTC par mois', '5,82 €', '&#60;de&#62;'])
      expect(page).toContain(text);
    expect(page).toContain('href="http://site.test/retour"');
  });

  it('lets the browser follow its form back to the site', async () => {
    const { id, url } = await bench.checkout();
    const { headers } = await fetch(url);
    expect(headers.get('content-security-policy')).toContain(
      "form-action 'self' http://site.test;",
    );
    expect(await payCheckout(url)).toBe(`http://site.test/merci?session=${id}`);
  });

  it('stays open after a refusal, and charges once for two clicks', async () => {
    const { id, url } = await bench.checkout();
    expect(await payCheckout(url, 'declined')).toBeNull();
    const body = new URLSearchParams({ card: 'visa', decline: '' });
    expect(await (await fetch(url, { method: 'POST', body })).text()).toContain('a été refusée');
    expect(await statusOf(id)).toBe('open');
    await Promise.all([payCheckout(url), payCheckout(url)]);
    expect((await bench.sdk.invoices.list()).data).toHaveLength(1);
    await expect(bench.sdk.checkout.sessions.expire(id)).rejects.toThrow('complete');
  });

  it('cannot be paid once expired, on request or with time', async () => {
    const [closed, forgotten] = [await bench.checkout(), await bench.checkout()];
    await bench.sdk.checkout.sessions.expire(closed.id);
    bench.standIns.stripe.advanceClock({ hours: 24 });
    for (const { url } of [closed, forgotten]) {
      await expect(payCheckout(url)).rejects.toThrow('410');
      expect(await textAt(url)).toContain('a expiré');
    }
    expect(await bench.heard()).toEqual(['checkout.session.expired', 'checkout.session.expired']);
    expect(await textAt(`${closed.url}0`)).toContain('Page introuvable');
  });
});

describe('an invoice', () => {
  it('has a page and a PDF, with the VAT', async () => {
    const invoice_creation = { enabled: true, invoice_data: { metadata: { offer: 'city' } } };
    const bought = await bench.buy({ mode: 'payment', invoice_creation });
    const invoice = await bench.sdk.invoices.retrieve(bought.invoice, { expand: ['payments'] });
    expect(invoice).toMatchObject({
      metadata: { offer: 'city' },
      payments: { data: [{ payment: { payment_intent: bought.payment_intent } }] },
    });
    expect(await textAt(invoice.hosted_invoice_url)).toContain('Payée le 31 janvier 2027');
    const bytes = await (await fetch(invoice.invoice_pdf)).arrayBuffer();
    const pdf = Buffer.from(bytes).toString('latin1');
    expect(pdf).toContain('TVA \\(20\xa0%\\) : 4,83\xa0\x80');
    expect(pdf.slice(Number(/startxref\n(\d+)/.exec(pdf)[1]))).toMatch(/^xref/);
  });

  it('is paid on its page, which puts the subscription back in order', async () => {
    const { subscription } = await bench.buy({}, 'fails-at-renewal');
    bench.standIns.stripe.advanceClock({ days: 29 });
    const [{ hosted_invoice_url: url }] = (await bench.sdk.invoices.list({ subscription })).data;
    expect(await payCheckout(url, 'declined')).toBeNull();
    await payCheckout(url);
    expect((await bench.sdk.subscriptions.retrieve(subscription)).status).toBe('active');
  });
});
