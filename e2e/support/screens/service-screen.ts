import type { Locator, Page } from '@playwright/test';
import type { Person } from '../people';

export class ServiceScreen {
  readonly panel: Locator;
  readonly dialog: Locator;
  readonly bookButton: Locator;

  constructor(private readonly page: Page) {
    this.panel = page.getByRole('region', { name: 'Choisissez votre créneau' });
    this.dialog = page.getByRole('dialog', { name: 'Votre rendez-vous' });
    this.bookButton = page.getByRole('button', { name: 'Réserver', exact: true });
  }

  /** `day` is as in `mardi 9 mars`. */
  day(day: string): Locator {
    return this.panel.getByRole('button', { name: new RegExp(`^${day} \\d{4}$`) });
  }

  /** `time` is as in `10 h 00`. */
  slot(time: string): Locator {
    return this.panel.getByRole('radio', { name: new RegExp(`^${time.replaceAll(' ', '\\s')}`) });
  }

  /** On a phone the tabs are below the free times, and move when those arrive. */
  async openTab(name: string): Promise<void> {
    await this.panel.getByRole('radio').first().waitFor();
    await this.page.getByRole('main').getByRole('link', { name, exact: true }).click();
  }

  /** Opens the dialog on a slot of the month that is shown. */
  async pick(day: string, time: string): Promise<void> {
    await this.day(day).click();
    await this.slot(time).check();
    await this.bookButton.click();
  }

  async fillContact({ firstName, lastName, phone }: Person): Promise<void> {
    await this.dialog.getByLabel('Prénom', { exact: true }).fill(firstName);
    await this.dialog.getByLabel('Nom', { exact: true }).fill(lastName);
    await this.dialog.getByLabel('Téléphone').fill(phone);
  }

  async confirm(): Promise<void> {
    await this.dialog.getByRole('button', { name: 'Confirmer la réservation' }).click();
  }
}

/** The cards of /bookings. */
export function bookingCards(page: Page): Locator {
  return page.getByRole('list', { name: 'Réservations' }).getByRole('listitem');
}
