import { expect, type Locator, type Page } from '@playwright/test';
import type { Person } from '../people';
import { AuthScreen } from './auth-screen';

export class MessagesScreen {
  readonly rows: Locator;
  readonly log: Locator;
  /** The text of each message, oldest first. */
  readonly texts: Locator;
  readonly draft: Locator;
  readonly sendButton: Locator;
  /** On the messages' icon, or on a phone's menu button. */
  readonly badge: Locator;

  constructor(private readonly page: Page) {
    this.rows = page.getByRole('region', { name: 'Conversations' }).getByRole('link');
    this.log = page.getByRole('log');
    this.texts = this.log.getByRole('listitem').getByRole('paragraph');
    this.draft = page.getByRole('textbox', { name: 'Votre message' });
    this.sendButton = page.getByRole('button', { name: 'Envoyer', exact: true });
    this.badge = page
      .getByRole('banner')
      .getByText(/non lus?$/)
      .filter({ visible: true });
  }

  /** Signs in, and opens any page of the site. */
  static async visit(page: Page, who: Person, path: string, origin = ''): Promise<MessagesScreen> {
    await new AuthScreen(page).visitAs(who, path, origin);
    return new MessagesScreen(page);
  }

  /** A headless browser's tabs are all visible. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  async send(text: string): Promise<void> {
    await this.draft.fill(text);
    await this.sendButton.click();
    await expect(this.draft).toHaveValue('');
  }
}
