import { expect, type Locator, type Page } from '@playwright/test';
import type { Person } from '../people';

export class AuthScreen {
  readonly main: Locator;

  constructor(private readonly page: Page) {
    this.main = page.getByRole('main');
  }

  async signIn({ email, password }: Pick<Person, 'email' | 'password'>): Promise<void> {
    await this.main.getByLabel('Adresse email').fill(email);
    await this.main.getByLabel('Mot de passe').fill(password);
    await this.main.getByRole('button', { name: 'Se connecter' }).click();
  }

  /** Opens a page by way of the sign-in form. */
  async visitAs(person: Person, path: string, origin = ''): Promise<void> {
    await this.page.goto(`${origin}/auth?next=${encodeURIComponent(path)}`);
    await this.signIn(person);
    await expect(this.page).toHaveURL(origin + path);
  }

  async fillCredentials({ email, password, username }: Person): Promise<void> {
    await this.main.getByLabel('Adresse email').fill(email);
    await this.main.getByLabel('Mot de passe').fill(password);
    await this.main.getByLabel("Nom d'utilisateur").fill(username);
  }

  async fillAccount(person: Person): Promise<void> {
    await this.fillCredentials(person);
    await this.main.getByLabel('Comment nous avez-vous connus').selectOption('Bouche-à-oreille');
  }

  /** From the first step of sign-up. */
  async signUpAsClient(person: Person): Promise<void> {
    await this.main.getByRole('link', { name: /^Client/ }).click();
    await this.fillAccount(person);
    await this.main.getByRole('button', { name: 'Créer mon compte' }).click();
  }
}
