import { expect, type Locator, type Page } from '@playwright/test';

type Upload = { name: string; mimeType: string; buffer: Buffer };

export class ImportScreen {
  readonly rows: Locator;

  constructor(private readonly page: Page) {
    this.rows = page.getByRole('list', { name: 'Lignes du fichier' }).getByRole('listitem');
  }

  /** From the tab's first page, or from an import's report. */
  async choose(kind: string, file: Upload): Promise<void> {
    const { page } = this;
    await page.getByRole('link', { name: 'Import et export' }).click();
    const chip = page.getByRole('group', { name: 'Que contient le fichier' }).getByText(kind);
    await chip.click();
    await expect(chip).toHaveAttribute('aria-current', 'page');
    await page.getByLabel('Fichier à importer').setInputFiles(file);
    await expect(this.rows.first()).toBeVisible();
  }

  async proceed(): Promise<void> {
    await this.page.getByRole('button', { name: 'Continuer' }).click();
    await expect(this.page.getByRole('button', { name: /^Importer \d/ })).toBeVisible();
  }

  async start(): Promise<void> {
    await this.page.getByRole('button', { name: /^Importer \d/ }).click();
    await expect(this.page.getByText('Import terminé.')).toBeVisible({ timeout: 60_000 });
  }

  async run(kind: string, file: Upload): Promise<void> {
    await this.choose(kind, file);
    await this.proceed();
    await this.start();
  }

  /** One of the report's figures. */
  count(label: string): Locator {
    return this.page.locator(`dt:text-is("${label}") + dd`);
  }
}
