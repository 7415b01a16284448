import { expect, type Locator, type Page } from '@playwright/test';
import type { Person } from '../people';
import { AuthScreen } from './auth-screen';

const LYON = { postcode: '69002', city: 'Lyon' };

/** Steps 2 to 5 of a professional's sign-up, and the stand-in's payment page. */
export class ProSignUpScreen {
  readonly main: Locator;

  constructor(private readonly page: Page) {
    this.main = page.getByRole('main');
  }

  next(): Promise<void> {
    return this.main.getByRole('button', { name: 'Continuer' }).click();
  }

  choose(name: string): Promise<void> {
    return this.main.getByRole('radio', { name }).check();
  }

  async fillActivity(): Promise<void> {
    await this.main.getByRole('checkbox', { name: 'Coiffure' }).check();
    await this.main.getByLabel('Comment nous avez-vous connus').selectOption('Bouche-à-oreille');
  }

  async fillCompany(salon: string, town = LYON): Promise<void> {
    await this.main.getByLabel('Nom de l’établissement').fill(salon);
    await this.main.getByLabel('Adresse', { exact: true }).fill('12 rue Mercière');
    await this.main.getByLabel('Code postal').fill(town.postcode);
    await this.main.getByLabel('Ville').fill(town.city);
    await this.main.getByLabel('Email de l’établissement').fill('contact@salon.example');
    await this.main.getByLabel('Téléphone').fill('01 99 00 12 34');
    await this.main.getByLabel('Site web').fill('salon.example');
  }

  /** From step 2 to step 5. */
  async describe(salon: string, town = LYON): Promise<void> {
    await this.fillActivity();
    await this.next();
    await this.fillCompany(salon, town);
    await this.next();
    await this.choose('En création');
    await this.choose('Temps plein');
    await this.next();
  }

  goToPayment(): Promise<void> {
    return this.main.getByRole('button', { name: 'Passer au paiement' }).click();
  }

  /** On the payment page. */
  async pay(): Promise<void> {
    await this.page.waitForURL(/\/stripe\/checkout\//);
    await this.page.getByRole('button', { name: /^Payer/ }).click();
  }

  /** From step 2 to the dashboard. */
  async signUp(person: Person, salon: string, town = LYON): Promise<void> {
    await this.describe(salon, town);
    await new AuthScreen(this.page).fillCredentials(person);
    await this.choose('Abonnement mensuel');
    await this.goToPayment();
    await this.pay();
    await expect(this.page).toHaveURL(/\/pro\/dashboard$/);
  }
}
