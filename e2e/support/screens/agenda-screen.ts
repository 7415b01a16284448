import { expect, type Locator, type Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
  pixelsPerMinute: number;
}

/** Spaces in French times are unbreakable. */
export const loosely = (text: string): RegExp => new RegExp(text.replaceAll(' ', '\\s'));

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export class AgendaScreen {
  readonly grid: Locator;
  /** The uppermost one. */
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    this.grid = page.getByRole('group', { name: 'Grille horaire' });
    this.dialog = page.getByRole('dialog').last();
  }

  /** `name` is a part of `mardi 9 mars, Inès`. */
  column(name: string): Locator {
    return this.grid.getByRole('group', { name });
  }

  /** `label` starts as in `Odile Roux, 9 h 00 – 9 h 30, Coupe, Confirmé`. */
  card(label: string, column = ''): Locator {
    return this.column(column).getByRole('button', { name: loosely(`^${label}`) });
  }

  async press(name: string): Promise<void> {
    await this.dialog.getByRole('button', { name, exact: true }).click();
  }

  /** Where a time such as `09:30` is in a column, once scrolled into sight. */
  async pointAt(column: string, time: string): Promise<Point> {
    await expect(this.grid).toHaveAttribute('aria-busy', 'false');
    return this.column(column).evaluate((element, minute) => {
      const style = getComputedStyle(element);
      const [first, last] = ['--first', '--last'].map((name) =>
        Number(style.getPropertyValue(name)),
      );
      const point = (): Point => {
        const { left, width, top, height } = element.getBoundingClientRect();
        const pixelsPerMinute = height / (last! - first!);
        return {
          x: left + width / 2,
          y: top + pixelsPerMinute * (minute - first!),
          pixelsPerMinute,
        };
      };
      const scroller = element.closest('[aria-busy]')!;
      const { top, bottom } = scroller.getBoundingClientRect();
      // Toasts cover the bottom.
      if (point().y < top + 60 || point().y > bottom - 240)
        scroller.scrollBy(0, point().y - top - 120);
      return point();
    }, minutesOf(time));
  }

  async pick(column: string, time: string): Promise<void> {
    const { x, y } = await this.pointAt(column, time);
    await this.page.mouse.click(x, y + 4);
  }

  async drag(
    from: [column: string, time: string],
    to: [column: string, time: string],
  ): Promise<void> {
    const { mouse } = this.page;
    const start = await this.pointAt(...from);
    await mouse.move(start.x, start.y);
    await mouse.down();
    const end = await this.pointAt(...to);
    await mouse.move(end.x, end.y, { steps: 4 });
    await mouse.up();
  }

  /** Real touch input, which Playwright offers only for taps. With `hold`, it is a long press. */
  async swipe(column: string, from: string, to: string, { hold = true } = {}): Promise<void> {
    const { x, y, pixelsPerMinute } = await this.pointAt(column, from);
    const distance = (minutesOf(to) - minutesOf(from)) * pixelsPerMinute;
    const device = await this.page.context().newCDPSession(this.page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    if (hold) await expect(this.grid.locator('[data-ghost]')).toBeVisible();
    for (const share of [0.5, 1]) {
      const point = { x, y: y + distance * share };
      await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await device.detach();
  }

  /** Fills the form of a new booking, without saving it. */
  async fill(client: string, service: string): Promise<void> {
    await this.dialog.getByRole('combobox', { name: 'Client' }).fill(client);
    await this.chooseService(service);
  }

  async chooseService(title: string, field = 'Prestation'): Promise<void> {
    const list = this.dialog.getByRole('combobox', { name: field, exact: true });
    await list.focus();
    await list.selectOption(await list.getByRole('option', { name: title }).getAttribute('value'));
  }
}
