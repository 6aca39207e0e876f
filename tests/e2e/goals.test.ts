import { expect } from 'vitest';
import { test } from '../support/e2e';
import {
  beforeLastMove,
  card,
  continueFrozen,
  makeMove,
  passToCard,
  press,
  textOf,
} from '../support/playing';

test('a goal is told once, on the card after it, and its reward can be chosen', async ({ launch }) => {
  const { saved, move } = beforeLastMove({ game: 'bubble-shooter', seed: 17 });
  const app = await launch({ saved });
  const { page } = app;
  await continueFrozen(page);
  await makeMove(page, move);
  expect(await page.locator('.earned-goals').count()).toBe(0);
  await passToCard(page, 'You win!');
  expect(await card(page)).toMatch(/Goals? earned: .* Now yours, under Goals: the Sparkles trail/);

  await press(page, 'Lobby');
  await page.locator('.goals-button:not(.has-news)').click();
  await press(page, 'Bubble Shooter');
  expect(await textOf(page, '.goal-list')).toMatch(/Hat Trick Earned .* Constellation .* 0 \/ 300$/);
  await press(page, 'Rewards');
  await press(page, 'Sparkles');
  await page.getByRole('button', { name: 'Galaxy 35 goals' }).click({ force: true });
  await expect.poll(async () => (await app.household()).settings.map(({ name }) => name)).toContain('trail');
  expect(await page.locator('.rewards [aria-pressed=true]').allInnerTexts()).toEqual([
    'Sparkles',
    'Steel',
    'Night',
  ]);

  await app.menu('Add Player…');
  await page.getByLabel('Name').fill('Tom');
  await press(page, 'Add');
  await app.menu('Goals');
  await page.getByText('Tom has 0 of 43 goals').waitFor();
  await app.menu('Player');
  await page.getByText(/Player has [1-9]/).waitFor();
});
