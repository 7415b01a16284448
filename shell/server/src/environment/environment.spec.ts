import { SHELL_REPORT_PATH, type ProcessReport } from '@belle-heure/contracts';
import { siteContent } from '@belle-heure/site-content';
import { startShell, type ShellFixture } from '../../test/shell-fixture';
import { sampleContentWarnings } from './sample-content';

let shell: ShellFixture;
beforeAll(async () => (shell = await startShell({ APP_MODE: 'production' })));
afterAll(() => shell.stop());

describe('the environment check', () => {
  it('is a page that needs no remote, and is not indexed', async () => {
    const { status, html } = await shell.page('/env-check');

    expect(status).toBe(200);
    expect(html).toContain('<meta name="robots" content="noindex">');
    expect(html).not.toContain('introuvable');
  });

  it('warns in production of each member of the content file that is as shipped', async () => {
    const report = (await (await fetch(shell.url + SHELL_REPORT_PATH)).json()) as ProcessReport;

    expect(report.warnings).toEqual([
      expect.stringContaining(
        ': marketingFigures, companyFigures, jobOffers, pressReleases, legal, contacts.',
      ),
    ]);
  });

  it('stops warning of a member once it is replaced', () => {
    const emptied = { marketingFigures: [], companyFigures: [], jobOffers: [], pressReleases: [] };
    const legal = { ...siteContent.legal, companyName: 'Autre' };
    const content = { ...siteContent, ...emptied, legal };
    const contacts = { ...siteContent.contacts, general: 'bonjour@autre.example' };

    expect(sampleContentWarnings(content)).toEqual([expect.stringContaining(': contacts.')]);
    expect(sampleContentWarnings({ ...content, contacts })).toEqual([]);
  });

  it('gives no report to a forwarded request', async () => {
    const headers = { 'x-forwarded-for': '203.0.113.7' };

    expect((await fetch(shell.url + SHELL_REPORT_PATH, { headers })).status).toBe(404);
  });
});
